// The four views of one step: board, tree or plot, code and state.

import { settings } from "./address.js";
import { BoardView } from "./board.js";
import { caption } from "./caption.js";
import { CodeView } from "./code.js";
import { byId, find, html, say } from "./dom.js";
import { drawBoardLegend, drawTreeLegend } from "./legend.js";
import { isLocal } from "./settings.js";
import { PlotView } from "./plot.js";
import { crossesOff, positionOf } from "./position.js";
import { Quiz } from "./quiz.js";
import { drawState } from "./variables.js";
import { label } from "./text.js";
import { TreeView } from "./tree.js";

/** @import { Player } from "./player.js" */
/** @import { Frame } from "./types.js" */

export class Watch {
  #board = new BoardView("indices");
  #code = new CodeView();
  #player;
  #tree;
  #plot;
  #quiz;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#tree = new TreeView((step) => player.stopAt(step));
    this.#plot = new PlotView((step) => player.stopAt(step));
    this.#quiz = new Quiz(player);
    const { grid } = this.#quiz;
    byId("board").append(html("div", { class: "pickable" }, this.#board.element, grid.element));
    byId("quiz-switch").addEventListener("change", () => requestAnimationFrame(() => grid.focus()));
    new ResizeObserver(() => this.draw()).observe(byId("tree"));
  }

  /** Until its step has come, it shows the search's empty board. */
  draw() {
    const [reel] = this.#player.reels;
    if (!reel || settings.view !== "watch") return;
    /** @type {Frame | undefined} */
    const frame = this.#player.frames[0];
    const wholeSearch = reel.wholeSearch();
    const unfolded = settings.unfold ? wholeSearch : undefined;

    const hasPlot = isLocal(reel.search.method);
    byId("watch").classList.toggle("is-local", hasPlot);
    byId("watch").classList.toggle("is-plain", !settings.details);
    byId("shade-switch").hidden = hasPlot || crossesOff(reel.search);
    byId("tree-empty").hidden = hasPlot || frame?.step.kind !== "start";
    say(byId("tree-title"), label(hasPlot ? "plot-title" : "tree"));
    const unfold = find("unfold", HTMLInputElement);
    unfold.disabled = !wholeSearch;
    unfold.parentElement?.setAttribute("title", label("unfoldHelp"));
    drawBoardLegend(byId("board-legend"), reel.search, frame?.counts);
    drawTreeLegend(byId("tree-legend"), reel.search, frame?.counts, Boolean(unfolded));
    byId("sentence").dataset.kind = frame?.step.kind;
    const own = frame?.step.own;
    say(byId("caption"), frame ? caption(frame) : "");

    const position = positionOf(reel.search, frame, settings.shade);
    this.#quiz.draw(position);
    const { missed } = this.#quiz;
    if (missed) position.marks?.push({ square: missed, kind: "missed" });
    this.#board.draw(position);

    const box = byId("tree");
    const plot = this.#plot.element;
    if (frame && !hasPlot) this.#tree.draw(frame, unfolded);
    else this.#tree.clear();
    if (frame && hasPlot) {
      if (!plot.isConnected) box.append(plot);
      this.#plot.draw(frame, reel.last, box);
    } else plot.remove();
    // A listing that is folded away has no lines to scroll to, so it is written afresh later.
    if (!settings.details) this.#code.draw(undefined);
    else if (own) this.#code.draw(reel.listings?.own, String(own.line), own.suspects);
    else this.#code.draw(reel.listings?.[settings.code], frame?.step.kind);
    drawState(reel.search, frame, settings.code);
  }
}
