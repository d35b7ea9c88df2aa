// Compare: the same board under three methods, racing on one timeline.

import { settings } from "./address.js";
import { BoardView, positionOf } from "./board.js";
import { byId, html, say } from "./dom.js";
import { counters } from "./state.js";
import { caption, figure, label, text } from "./text.js";

/** @import { Player } from "./player.js" */
/** @import { Reel } from "./reel.js" */
/** @import { Frame, Method } from "./types.js" */

/** @type {Method[]} */
export const METHODS = ["textbook", "forward-checking", "fewest-first"];

const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });

/**
 * What a method needs, as a share of what the textbook needs.
 * @param {Reel} reel
 * @param {Reel} baseline
 */
function saving(reel, baseline) {
  if (reel === baseline) return label("baseline");
  const [own, base] = [reel.summary, baseline.summary];
  if (!own?.counts || !base?.counts?.placements) return "";
  return text.share(
    percent.format(own.last / base.last),
    percent.format(own.counts.placements / base.counts.placements),
  );
}

class Lane {
  #board = new BoardView("names");
  #total = html("strong");
  #saving = html("p", { class: "saving" });
  #bar = html("div", { class: "bar" });
  #caption = html("p", { class: "lane-caption" });
  #counters = html("dl", { class: "counters" });

  /** @param {Method} method */
  constructor(method) {
    this.element = html(
      "section",
      { class: "panel lane" },
      html("h2", { "data-text": method }),
      html("p", { class: "idea", "data-text": `${method}-idea` }),
      html("p", { class: "total" }, this.#total, " ", html("span", { "data-text": "stepsUnit" })),
      this.#bar,
      this.#saving,
      html("div", { class: "board-box" }, this.#board.element),
      this.#counters,
      this.#caption,
    );
  }

  /**
   * @param {Frame} frame
   * @param {Reel} reel
   * @param {Player} player
   */
  draw(frame, reel, player) {
    const length = reel.last < Infinity ? reel.last : reel.reached;
    // The crossed-off squares are what the pruning methods know and the textbook does not.
    this.#board.draw(positionOf(frame, settings.shade || frame.search.method !== "textbook"));
    const isMeasured = reel.last < Infinity;
    say(this.#total, isMeasured ? figure(length) : "?");
    say(this.#saving, isMeasured ? saving(reel, player.reels[0]) : text.atLeast(figure(length)));
    // How far the engine happens to have counted says nothing about a method.
    this.#bar.style.visibility = player.last < Infinity ? "" : "hidden";
    this.#bar.style.setProperty("--length", String(length / player.reached));
    this.#bar.style.setProperty("--share", String(frame.number / length));
    say(this.#caption, caption(frame));
    this.#counters.replaceChildren(...counters(frame.counts));
  }
}

export class Compare {
  #lanes = METHODS.map((method) => new Lane(method));

  constructor() {
    byId("compare").append(...this.#lanes.map((lane) => lane.element));
  }

  /** @param {Player} player */
  draw(player) {
    if (settings.view !== "compare") return;
    player.frames.forEach((frame, index) =>
      this.#lanes[index].draw(frame, player.reels[index], player),
    );
    byId("sentence").dataset.kind = "note";
    say(byId("caption"), label("compareNote"));
  }
}
