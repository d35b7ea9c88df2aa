// The buttons under the views, and their keys.

import { change, settings } from "./address.js";
import { byId, choose, find, html, say } from "./dom.js";
import { BOARD_KEYS, drawKeys } from "./keys.js";
import { SPEEDS, isLocal } from "./settings.js";
import { notify } from "./notice.js";
import { togglePlaying } from "./playback.js";
import { END } from "./player.js";
import { isQuiz } from "./quiz.js";
import { figure, label, text } from "./text.js";
import { Timeline } from "./timeline.js";

/** @import { Player } from "./player.js" */

/** @param {number} by */
function changeSpeed(by) {
  change({ speed: SPEEDS[SPEEDS.indexOf(settings.speed) + by] ?? settings.speed });
}

export class Controls {
  #player;
  #timeline;
  #speed = find("speed", HTMLSelectElement);

  /** @type {Record<string, { keys: string[], shown: string, run: (player: Player) => void }>} */
  #actions = {
    playOrPause: { keys: [" ", "k"], shown: "Space K", run: togglePlaying },
    back: { keys: ["arrowleft"], shown: "←", run: (player) => player.add({ by: -1 }) },
    forward: { keys: ["arrowright"], shown: "→", run: (player) => player.add({ by: 1 }) },
    reset: { keys: ["home", "r"], shown: "Home R", run: (player) => player.stopAt(player.first) },
    end: { keys: ["end"], shown: "End", run: (player) => player.stopAt(END) },
    skip: { keys: ["s"], shown: "S", run: (player) => player.add({ leap: "skip-subtree" }) },
    next: { keys: ["n"], shown: "N", run: (player) => player.add({ leap: "next-solution" }) },
    stop: { keys: ["escape"], shown: "Esc", run: (player) => player.stop() },
    jump: { keys: ["g"], shown: "G", run: () => this.#timeline.jump.focus() },
    scrubber: { keys: ["t"], shown: "T", run: () => this.#timeline.scrubber.focus() },
    slower: { keys: ["-"], shown: "−", run: () => changeSpeed(-1) },
    faster: { keys: ["+", "="], shown: "+", run: () => changeSpeed(1) },
    loop: { keys: ["l"], shown: "L", run: () => change({ loop: !settings.loop }) },
    shade: { keys: ["a"], shown: "A", run: () => change({ shade: !settings.shade }) },
  };

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#timeline = new Timeline(player);
    for (const button of document.querySelectorAll("[data-action]")) {
      button.addEventListener("click", () => this.#run(button.getAttribute("data-action") ?? ""));
    }
    document.addEventListener("keydown", (event) => this.#press(event));
    this.#speed.addEventListener("change", () => change({ speed: Number(this.#speed.value) }));
    this.#speed.append(...SPEEDS.map((speed) => html("option", { value: speed })));
  }

  draw() {
    const { first, last, wanted, playing } = this.#player;
    this.#timeline.draw();
    byId("play").classList.toggle("is-playing", playing);
    say(byId("play-word"), label(playing ? "pause" : "play"));
    say(byId("skip-word"), label(this.#wordsFor("skip")));
    // These two are for those who have got as far as the code. A restart is a beginner's topic.
    byId("skip").hidden = !settings.details && !isLocal(this.#method);
    byId("loop").hidden = !settings.details && !settings.loop;
    drawKeys(this.#keys());
    byId("loop").setAttribute("aria-pressed", String(settings.loop));
    // A reader cannot keep up with more than a step every two seconds.
    byId("caption").setAttribute("aria-live", playing && settings.speed >= 1 ? "off" : "polite");
    for (const option of this.#speed.options)
      say(option, text.perSecond(figure(Number(option.value))));
    choose(this.#speed, String(settings.speed));
    for (const button of document.querySelectorAll("[data-needs]")) {
      const isStuck =
        button.getAttribute("data-needs") === "past" ? wanted <= first : wanted >= last;
      // Not `disabled`, which would take the keyboard's focus away.
      button.setAttribute("aria-disabled", String(isStuck));
    }
  }

  get #method() {
    return this.#player.reels[0]?.search.method;
  }

  /** @param {string} action */
  #wordsFor(action) {
    return action === "skip" && isLocal(this.#method) ? "skipRun" : action;
  }

  /** @param {string} action */
  #applies(action) {
    if (byId("dock").hidden) return false;
    if (action === "shade") return this.#method === "textbook";
    const isForPlaying = ["playOrPause", "slower", "faster", "loop"].includes(action);
    return !(isForPlaying && isQuiz(this.#player));
  }

  /** @returns {import("./keys.js").Key[]} */
  #keys() {
    if (settings.view === "try") return [...BOARD_KEYS, ["undo", ["Ctrl", "Z"]]];
    /** @type {import("./keys.js").Key[]} */
    const own = Object.entries(this.#actions)
      .filter(([action]) => this.#applies(action))
      .map(([action, { shown }]) => [this.#wordsFor(action), shown.split(" ")]);
    return isQuiz(this.#player) ? [...BOARD_KEYS, ...own] : own;
  }

  /** @param {string} name */
  #run(name) {
    notify();
    // On a phone a button takes no focus, so a step that was typed would not count yet.
    this.#timeline.jump.blur();
    this.#actions[name].run(this.#player);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!(target instanceof Element)) return;
    // Fields, lists and dialogs keep all their keys, and buttons their space bar.
    if (target.closest("input[type=text], select, dialog")) return;
    if (key === " " && target.closest("button, input[type=checkbox]")) return;

    const name = Object.keys(this.#actions).find((name) =>
      this.#actions[name].keys.includes(key.toLowerCase()),
    );
    if (!name || !this.#applies(name)) return;
    event.preventDefault();
    // A key that is held down must not pile up moves that go on after it is let go.
    if (!(event.repeat && this.#player.isWaiting)) this.#run(name);
  }
}
