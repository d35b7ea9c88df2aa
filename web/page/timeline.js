// Where the player is: the scrubber, the step's number, and how far a long wait has got.

import { byId, find, say, svg } from "./dom.js";
import { wholeNumber } from "./link.js";
import { waitingWords, notify } from "./notice.js";
import { figure, label, text } from "./text.js";

/** @import { Player } from "./player.js" */

/** Positions on the scrubber. A search with more steps shares them out. */
const NOTCHES = 100_000;

export class Timeline {
  scrubber = find("scrubber", HTMLInputElement);
  jump = find("jump", HTMLInputElement);
  #player;
  /** @type {unknown[]} What the marks were last drawn from. */
  #marked = [];

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    const { scrubber, jump } = this;
    byId("stop").addEventListener("click", () => player.stop());
    byId("measure").addEventListener("click", () => {
      void player.measure(player.measuring ? undefined : "whole");
    });
    scrubber.addEventListener("input", () => {
      const share = scrubber.valueAsNumber / Number(scrubber.max);
      notify();
      player.stopAt(player.first + Math.round(share * (player.reached - player.first)), "drag");
    });
    jump.addEventListener("focus", () => jump.select());
    jump.addEventListener("blur", () => this.draw());
    jump.addEventListener("keydown", (event) => {
      if (event.key === "Escape") jump.value = figure(player.wanted);
      if (event.key === "Escape" || event.key === "Enter") jump.blur();
    });
    // Leaving the field makes the jump, since phone keypads have no Enter.
    jump.addEventListener("change", () => {
      const step = wholeNumber(jump.value);
      const typed = jump.value.slice(0, 40);
      notify(step ? undefined : () => text.notAStep(typed));
      player.stopAt(step ?? player.wanted);
    });
  }

  draw() {
    const { reels, first, reached, last, step, wanted, frames, measuring } = this.#player;
    // An exported file ends where its range does, which need not be the end of the search.
    const total = reels[0]?.isExcerpt ? (reels[0].summary?.total ?? Infinity) : last;
    const totalWords = total < Infinity ? figure(total) : "?";

    const notches = Math.max(1, Math.min(NOTCHES, reached - first));
    const share = Math.min(1, (wanted - first) / Math.max(1, reached - first));
    this.scrubber.max = String(notches);
    this.scrubber.value = String(Math.round(share * notches));
    this.scrubber.style.setProperty("--share", String(share));
    this.scrubber.setAttribute(
      "aria-valuetext",
      frames.length > 0 ? text.position(figure(step), totalWords) : waitingWords(),
    );
    if (document.activeElement !== this.jump) this.jump.value = figure(wanted);
    this.jump.style.setProperty("--digits", String(figure(Math.max(wanted, reached)).length));
    say(byId("total"), `/ ${measuring === "whole" ? `${figure(reached)}+` : totalWords}`);
    byId("measure").hidden = last < Infinity || measuring === "glance" || this.#player.isSlow;
    say(byId("measure"), label(measuring ? "measureStop" : "measure"));
    this.#drawWait();
    this.#drawMarks();
  }

  /** Takes the place of the sentence while there is none, or it is about to be out of date. */
  #drawWait() {
    const { frames, isSlow, failure, progress, step, wanted, last } = this.#player;
    const isShown = frames.length === 0 || isSlow || Boolean(failure);
    const hasNumber = wanted !== step;
    const isSearching = isSlow && last === Infinity && progress > 1;
    const isOnItsWay = isSearching && (!hasNumber || progress < wanted);
    byId("wait").hidden = !isShown;
    byId("sentence").hidden = isShown;
    byId("stop").hidden = !isSlow;
    say(byId("wait-words"), waitingWords(failure, isOnItsWay && text.seeking(figure(progress))));
    const bar = find("wait-bar", HTMLProgressElement);
    bar.hidden = !isOnItsWay;
    if (hasNumber) bar.value = progress / wanted;
    else bar.removeAttribute("value");
    byId("views").setAttribute("aria-busy", String(isShown));
  }

  /** A mark grows with the number of solutions that share it. */
  #drawMarks() {
    const { reels, first, reached } = this.#player;
    const sources = [reached, ...reels.map((reel) => reel.summary)];
    const isSame = sources.every((source, index) => source === this.#marked[index]);
    if (isSame && sources.length === this.#marked.length) return;
    this.#marked = sources;
    const marks = reels.flatMap((reel) => reel.summary?.marks ?? []);
    const most = Math.max(1, ...marks.map(([, solutions]) => solutions));
    const lines = marks.map(([step, solutions]) => {
      const x = `${(100 * (step - first)) / Math.max(1, reached - first)}%`;
      return svg("line", { x1: x, x2: x, y1: 12, y2: 9 - (8 * solutions) / most });
    });
    find("marks", SVGSVGElement).replaceChildren(...lines);
    find("marks", SVGSVGElement).classList.toggle("few", lines.length <= 12);
  }
}
