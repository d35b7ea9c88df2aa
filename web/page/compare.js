// Compare: the same board under three methods, racing on one timeline.

import { settings } from "./address.js";
import { BoardView } from "./board.js";
import { caption } from "./caption.js";
import { byId, embedded, html, say } from "./dom.js";
import { drawNumberLegend, drawSharedLegend } from "./legend.js";
import { isLocal } from "./settings.js";
import { PlotView } from "./plot.js";
import { positionOf } from "./position.js";
import { counters } from "./variables.js";
import { figure, label, lineWord, text } from "./text.js";

/** @import { Player } from "./player.js" */
/** @import { Reel } from "./reel.js" */
/** @import { Frame, Method } from "./types.js" */

/** The family of the method in the settings. */
export function comparedMethods() {
  const methods = /** @type {Method[]} */ (embedded.choices.method);
  return methods.filter((method) => isLocal(method) === isLocal(settings.method));
}

const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });

/**
 * What a method needs, as a share of what the textbook needs.
 * @param {Reel} reel
 * @param {Reel} baseline
 */
function saving(reel, baseline) {
  if (isLocal(reel.search.method)) return "";
  if (reel === baseline) return label("baseline");
  const own = reel.summary;
  const base = baseline.summary;
  if (!own?.counts || !base?.counts?.placements) return "";
  return text.share(
    percent.format(own.last / base.last),
    percent.format(own.counts.placements / base.counts.placements),
  );
}

/**
 * What a search came to. Only one that has its answer gets a number that can be compared.
 * @param {Reel} reel
 * @param {Reel} baseline
 * @returns {{ total: string, unit: string, remark: string }}
 */
function outcome(reel, baseline) {
  const steps = figure(reel.length);
  const unit = label("stepsUnit");
  const { ending, counts } = reel.summary ?? {};
  if (!ending || !counts) {
    return { total: "?", unit, remark: reel.length > 1 ? text.atLeast(steps) : "" };
  }
  if (ending === "give-up")
    return { total: label("gaveUp"), unit: "", remark: text.gaveUpAfter(steps) };
  if (counts.solutions === 0) {
    return { total: steps, unit: label("stepsToNone"), remark: saving(reel, baseline) };
  }
  const restarts = text.restartsInAll(figure(counts.restarts));
  return {
    total: steps,
    unit,
    remark: isLocal(reel.search.method) ? restarts : saving(reel, baseline),
  };
}

/** @param {Player} player */
function longestAnswered({ reels }) {
  const answered = reels.filter((reel) => reel.summary?.ending !== "give-up");
  return Math.max(1, ...answered.map((reel) => reel.length));
}

/**
 * Every total in one line, as a small screen shows only one lane at a time.
 * @param {Reel[]} reels
 */
function scoreboard(reels) {
  if (!reels.every((reel) => reel.summary?.ending)) return label("compareHelp");
  const scores = reels.map(
    (reel) => `${label(reel.search.method)} – ${outcome(reel, reels[0]).total}`,
  );
  return text.stepsInAll(scores.join(" · "));
}

class Lane {
  #board = new BoardView("names");
  #title = html("h2");
  #plotBox = html("div", { class: "lane-plot" });
  #plot;
  #idea = html("p", { class: "idea" });
  #total = html("strong");
  #unit = html("span");
  #saving = html("p", { class: "saving" });
  #bar = html("div", { class: "bar" });
  #caption = html("p", { class: "lane-caption" });
  #legend = html("ul", { class: "legend" });
  #counters = html("dl", { class: "counters" });

  /** @param {Player} player */
  constructor(player) {
    this.#plot = new PlotView((step) => player.stopAt(step));
    this.#plotBox.append(this.#plot.element);
    this.element = html(
      "section",
      { class: "panel lane" },
      this.#title,
      this.#idea,
      html("p", { class: "total" }, this.#total, " ", this.#unit),
      this.#bar,
      this.#saving,
      html(
        "div",
        { class: "lane-pictures" },
        html("div", { class: "board-box" }, this.#board.element),
        this.#plotBox,
      ),
      this.#legend,
      this.#counters,
      this.#caption,
    );
  }

  /**
   * @param {Frame | undefined} frame
   * @param {Reel} reel
   * @param {Player} player
   */
  draw(frame, reel, player) {
    const { search, length } = reel;
    say(this.#title, label(search.method));
    say(this.#idea, text.ideas[search.method](lineWord(search.by === "rows" ? "row" : "column")));
    this.#board.draw(positionOf(search, frame, settings.shade));
    drawNumberLegend(this.#legend, search);
    const { total, unit, remark } = outcome(reel, player.reels[0]);
    say(this.#total, total);
    say(this.#unit, unit);
    say(this.#saving, remark);
    const hasGivenUp = reel.summary?.ending === "give-up";
    this.element.classList.toggle("gave-up", hasGivenUp);
    // How far the engine happens to have counted says nothing about a method.
    const hasBar = player.last < Infinity && !hasGivenUp;
    this.#bar.style.visibility = hasBar ? "" : "hidden";
    this.#bar.style.setProperty("--length", String(Math.min(1, length / longestAnswered(player))));
    this.#bar.style.setProperty("--share", String((frame?.number ?? 0) / length));
    say(this.#caption, frame ? caption(frame) : "");
    this.#counters.replaceChildren(...counters(search, frame?.counts));
    this.#plotBox.hidden = !isLocal(search.method);
    if (frame && !this.#plotBox.hidden) this.#plot.draw(frame, reel.last, this.#plotBox);
    else this.#plot.element.replaceChildren();
  }
}

export class Compare {
  #lanes;
  #player;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#lanes = comparedMethods().map(() => new Lane(player));
    byId("lanes").append(...this.#lanes.map((lane) => lane.element));
  }

  draw() {
    if (settings.view !== "compare") return;
    const { reels, frames } = this.#player;
    reels.forEach((reel, index) => this.#lanes[index].draw(frames[index], reel, this.#player));
    drawSharedLegend(
      byId("compare-legend"),
      reels.map((reel) => reel.search),
    );
    say(byId("compare-note"), label(isLocal(settings.method) ? "compareLocalNote" : "compareNote"));
    byId("sentence").dataset.kind = "note";
    say(byId("caption"), scoreboard(reels));
  }
}
