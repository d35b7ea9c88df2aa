// The dock under the views: buttons, their keys, and the scrubber.

import { change, settings, SPEEDS, wholeNumber } from "./address.js";
import { byId, find, html, say, svg } from "./dom.js";
import { figure, label, text } from "./text.js";

/** @import { Player } from "./player.js" */

/** Positions on the scrubber. A search with more steps shares them out. */
const NOTCHES = 100_000;

/**
 * Shows a message over the page, or takes it away.
 * @param {string} message
 */
export function notify(message) {
  say(byId("notice"), message);
}

/** @param {number} by */
function changeSpeed(by) {
  change({ speed: SPEEDS[SPEEDS.indexOf(settings.speed) + by] ?? settings.speed });
}

export class Controls {
  #player;
  #scrubber = find("scrubber", HTMLInputElement);
  #jump = find("jump", HTMLInputElement);
  #speed = find("speed", HTMLSelectElement);
  /** @type {unknown[]} What the marks were last drawn from. */
  #marked = [];

  /** @type {Record<string, { keys: string[], shown: string, run: () => unknown }>} */
  #actions = {
    playOrPause: { keys: [" ", "k"], shown: "", run: () => this.#player.togglePlaying() },
    back: { keys: ["arrowleft"], shown: "←", run: () => this.#move(-1) },
    forward: { keys: ["arrowright"], shown: "→", run: () => this.#move(1) },
    reset: { keys: ["home", "r"], shown: "Home R", run: () => this.#player.stopAt(1) },
    end: { keys: ["end"], shown: "End", run: () => this.#player.stopAt(Number.MAX_SAFE_INTEGER) },
    skip: { keys: ["s"], shown: "S", run: () => this.#player.leap("skip-subtree") },
    next: { keys: ["n"], shown: "N", run: () => this.#player.leap("next-solution") },
    jump: { keys: ["g"], shown: "G", run: () => this.#jump.focus() },
    scrubber: { keys: ["t"], shown: "T", run: () => this.#scrubber.focus() },
    slower: { keys: ["-"], shown: "−", run: () => changeSpeed(-1) },
    faster: { keys: ["+", "="], shown: "+", run: () => changeSpeed(1) },
    loop: { keys: ["l"], shown: "L", run: () => change({ loop: !settings.loop }) },
    shade: { keys: ["a"], shown: "A", run: () => change({ shade: !settings.shade }) },
  };

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    for (const button of document.querySelectorAll("[data-action]")) {
      button.addEventListener("click", () => this.#run(button.getAttribute("data-action") ?? ""));
    }
    byId("measure").addEventListener("click", () => void player.toggleMeasuring());
    document.addEventListener("keydown", (event) => this.#press(event));
    this.#scrubber.addEventListener("input", () => {
      const share = this.#scrubber.valueAsNumber / Number(this.#scrubber.max);
      notify("");
      player.stopAt(player.first + Math.round(share * (player.reached - player.first)));
    });
    this.#jump.addEventListener("focus", () => this.#jump.select());
    this.#jump.addEventListener("blur", () => this.draw());
    this.#jump.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#jump.value = figure(player.step);
      if (event.key === "Enter" || event.key === "Escape") this.#scrubber.focus();
    });
    // Leaving the field makes the jump, since phone keypads have no Enter.
    this.#jump.addEventListener("change", () => this.#jumpToTyped());
    this.#speed.addEventListener("change", () => change({ speed: Number(this.#speed.value) }));
    byId("keys").append(
      ...Object.entries(this.#actions).map(([name, { shown }]) => {
        const keys = shown
          ? shown.split(" ").map((key) => html("kbd", {}, key))
          : [html("kbd", { "data-text": "space" }), html("kbd", {}, "K")];
        return html("div", {}, html("dt", {}, ...keys), html("dd", { "data-text": name }));
      }),
    );
    this.#speed.append(...SPEEDS.map((speed) => html("option", { value: speed })));
  }

  draw() {
    const { reels, first, reached, last, step, playing } = this.#player;
    const length = reels.length === 1 && reels[0].summary ? reels[0].summary.total : null;
    // An exported file ends where its range does, which need not be the end of the search.
    const total = length ?? (last < Infinity && !reels[0]?.isExcerpt ? last : null);
    const totalWords = total === null ? "?" : figure(total);

    const notches = Math.max(1, Math.min(NOTCHES, reached - first));
    const share = (step - first) / Math.max(1, reached - first);
    this.#scrubber.max = String(notches);
    this.#scrubber.value = String(Math.round(share * notches));
    this.#scrubber.setAttribute("aria-valuetext", text.position(figure(step), totalWords));
    this.#scrubber.style.setProperty("--share", String(share));
    if (document.activeElement !== this.#jump) this.#jump.value = figure(step);
    this.#jump.style.setProperty("--digits", String(figure(reached).length));
    say(byId("total"), `/ ${totalWords}`);
    byId("measure").hidden = last < Infinity || !reels.every((reel) => reel.summary);
    say(byId("measure"), label(this.#player.measuring ? "measureStop" : "measure"));
    const isBusy = this.#player.seeking || this.#player.measuring;
    say(byId("busy"), isBusy ? text.seeking(figure(reached)) : "");

    byId("play").classList.toggle("is-playing", playing);
    say(byId("play-word"), label(playing ? "pause" : "play"));
    byId("loop").setAttribute("aria-pressed", String(settings.loop));
    // A reader cannot keep up with more than a step every two seconds.
    byId("caption").setAttribute("aria-live", playing && settings.speed >= 1 ? "off" : "polite");
    for (const option of this.#speed.options)
      say(option, text.perSecond(figure(Number(option.value))));
    if (this.#speed.value !== String(settings.speed)) this.#speed.value = String(settings.speed);
    for (const button of document.querySelectorAll("[data-needs]")) {
      const isStuck = button.getAttribute("data-needs") === "past" ? step <= first : step >= last;
      // Not `disabled`, which would take the keyboard's focus away.
      button.setAttribute("aria-disabled", String(isStuck));
    }
    this.#drawMarks();
  }

  /** A mark grows with the number of solutions that share it. */
  #drawMarks() {
    const { reels, first, reached } = this.#player;
    const marks = reels[0]?.summary?.marks;
    if (this.#marked[0] === marks && this.#marked[1] === reached) return;
    this.#marked = [marks, reached];
    const most = Math.max(1, ...(marks ?? []).map(([, solutions]) => solutions));
    const lines = (marks ?? []).map(([step, solutions]) => {
      const x = `${(100 * (step - first)) / Math.max(1, reached - first)}%`;
      return svg("line", { x1: x, x2: x, y1: 12, y2: 9 - (8 * solutions) / most });
    });
    find("marks", SVGSVGElement).replaceChildren(...lines);
    find("marks", SVGSVGElement).classList.toggle("few", lines.length <= 12);
  }

  /** @param {string} name */
  #run(name) {
    notify("");
    void this.#actions[name].run();
  }

  /** @param {number} by */
  #move(by) {
    const player = this.#player;
    player.stopAt((player.seeking ? player.step : player.wanted) + by);
  }

  #jumpToTyped() {
    const step = wholeNumber(this.#jump.value);
    notify(step ? "" : text.notAStep(this.#jump.value.slice(0, 40)));
    this.#player.playing = false;
    this.#player.goTo(step ?? this.#player.step);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (byId("dock").hidden || !(target instanceof Element)) return;
    // Fields, lists and dialogs keep all their keys, and buttons their space bar.
    if (target.closest("input[type=text], select, dialog")) return;
    if (key === " " && target.closest("button, input[type=checkbox]")) return;

    const name = Object.keys(this.#actions).find((name) =>
      this.#actions[name].keys.includes(key.toLowerCase()),
    );
    if (!name) return;
    event.preventDefault();
    this.#run(name);
  }
}
