// The four views of one step: board, tree, code and state.

import { settings } from "./address.js";
import { BoardView, positionOf } from "./board.js";
import { CodeView } from "./code.js";
import { byId, find, say } from "./dom.js";
import { drawState } from "./state.js";
import { caption, label } from "./text.js";
import { TreeView } from "./tree.js";

/** @import { Player } from "./player.js" */

export class Watch {
  #board = new BoardView("indices");
  #code = new CodeView();
  #player;
  #tree;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#tree = new TreeView((step) => player.stopAt(step));
    byId("board").append(this.#board.element);
    new ResizeObserver(() => this.draw()).observe(byId("tree"));
  }

  draw() {
    const [[reel], [frame]] = [this.#player.reels, this.#player.frames];
    if (!frame || settings.view !== "watch") return;
    const wholeSearch = reel.wholeSearch();

    const unfold = find("unfold", HTMLInputElement);
    unfold.disabled = !wholeSearch;
    unfold.parentElement?.setAttribute("title", label("unfoldHelp"));
    byId("legend-given").hidden = frame.search.given.length === 0;
    byId("legend-failed").hidden = settings.unfold && Boolean(wholeSearch);
    byId("legend-solved").hidden = byId("legend-failed").hidden || !frame.search.all;
    byId("sentence").dataset.kind = frame.step.kind;
    find("sentence-icon", SVGUseElement).setAttribute("href", `#${frame.step.kind}`);
    say(byId("caption"), caption(frame));

    this.#board.draw(positionOf(frame, settings.shade));
    this.#tree.draw(frame, settings.unfold ? wholeSearch : undefined);
    this.#code.draw(frame, settings.code);
    drawState(frame, settings.code);
  }
}
