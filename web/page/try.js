// Try it: place queens by hand, see their conflicts, and ask the engine.

import { change, settings } from "./address.js";
import { Advice } from "./advice.js";
import { BoardView } from "./board.js";
import { byId, find, html, say } from "./dom.js";
import { boardQuery } from "./engine.js";
import { Exercise } from "./exercise.js";
import { SquareGrid } from "./grid.js";
import { drawPuzzleLegend } from "./legend.js";
import { changeSearch } from "./lesson.js";
import { canStart, isLocal } from "./settings.js";
import { waitingWords } from "./notice.js";
import { Question } from "./question.js";
import { redraw } from "./redraw.js";
import { AFRESH, EMPTY_BOARD } from "./setup.js";
import { clashes, holds, openSquares, squareName } from "./squares.js";
import { figure, label, lineWord, text } from "./text.js";
import { Undo } from "./undo.js";

/** @import { Square } from "./types.js" */

/** @typedef {{ total: number, squares: number[][] }} Ways */

const LISTED_CLASHES = 4;

export class Try {
  #board = new BoardView("names");
  #grid = new SquareGrid("tryTitle", toggleQueen);
  #advice = new Advice();
  #exercise = new Exercise();
  #undo = new Undo();
  /** @type {Question<Ways>} */
  #ways = new Question();

  constructor() {
    byId("try-board").append(this.#board.element, this.#grid.element);
    byId("try-ways").addEventListener("change", redraw);
    byId("try-clear").addEventListener("click", clearBoard);
    byId("try-watch").addEventListener("click", () => {
      const method = isLocal(settings.method) ? "textbook" : settings.method;
      handOver({ method, start: [] });
    });
    byId("try-repair").addEventListener("click", () => {
      const method = isLocal(settings.method) ? settings.method : "hill-climbing";
      handOver({ method, ...ownStart() });
    });
  }

  draw() {
    this.#advice.follow();
    this.#exercise.draw();
    const wantsWays = settings.view === "try" && find("try-ways", HTMLInputElement).checked;
    if (wantsWays) this.#ways.pose("ways", boardQuery());
    else this.#ways.forget();
    if (settings.view !== "try") return;

    const { n, queens, given, blocked, shade } = settings;
    const found = clashes(queens);
    const isFull = queens.length === n && found.length === 0;
    const solved = isFull && !queens.some((queen) => holds(blocked, queen));
    const position = { size: n, queens, given, forbidden: blocked, ways: this.#waysBySquare() };
    this.#grid.draw(position);
    this.#board.draw({
      ...position,
      shade: shade || this.#advice.needsShade,
      solved,
      attacks: found.map(({ first, second }) => [first, second]),
      marks: this.#advice.marks,
    });
    drawPuzzleLegend(byId("try-legend"), position);

    const progress = solved ? label("won") : text.progress(figure(queens.length), figure(n));
    say(byId("try-progress"), progress);
    byId("try-progress").classList.toggle("is-solved", solved);
    byId("try-help").hidden = solved;
    byId("try-clashes").replaceChildren(...clashSentences(found).map((it) => html("li", {}, it)));
    say(byId("try-answer"), solved ? "" : this.#advice.words);
    say(byId("try-total"), solved ? "" : this.#waysWords());
    for (const id of ["try-ask", "try-hint"]) find(id, HTMLButtonElement).disabled = solved;
    byId("try-undo").setAttribute("aria-disabled", String(!this.#undo.isPossible));

    const canRepair = ownStart() !== undefined;
    find("try-watch", HTMLButtonElement).disabled = found.length > 0;
    find("try-repair", HTMLButtonElement).disabled = !canRepair;
    say(byId("try-repair-help"), canRepair ? "" : label("repairHelp"));
  }

  /** Each square that could take a queen, with the ways to finish from there. */
  #waysBySquare() {
    const counts = this.#ways.answer?.squares;
    if (!counts) return [];
    const open = openSquares(settings.n, settings.queens, settings.blocked);
    return open.map((square) => ({ square, count: counts[square[0]][square[1]] }));
  }

  #waysWords() {
    const { query, answer, failure } = this.#ways;
    if (!query) return "";
    if (!answer) return waitingWords(failure, label("counting"));
    return text.waysLeft(figure(answer.total));
  }
}

/** @param {ReturnType<typeof clashes>} found */
function clashSentences(found) {
  const name = (/** @type {Square} */ square) => squareName(square, settings.n);
  const sentences = found
    .slice(0, LISTED_CLASHES)
    .map(({ first, second, line }) => text.clash(name(first), name(second), lineWord(line)));
  const more = found.length - LISTED_CLASHES;
  return more > 0 ? [...sentences, text.moreClashes(figure(more))] : sentences;
}

/** The settings that start a local search from this board, if it has a queen in every line. */
function ownStart() {
  const board = { queens: settings.given, start: settings.queens };
  const by = [settings.by, .../** @type {const} */ (["columns", "rows"])].find((by) =>
    canStart({ ...settings, ...board, by }),
  );
  return by && { ...board, by };
}

/** @param {Partial<typeof settings>} search */
function handOver(search) {
  changeSearch({ ...AFRESH, ...search, view: "watch" });
  scrollTo(0, 0);
  byId("play").focus({ preventScroll: true });
}

/** The puzzle itself goes only once the user's own queens have. */
function clearBoard() {
  const { queens, given } = settings;
  if (queens.length > given.length) setQueens(given);
  else change(EMPTY_BOARD);
}

/** @param {Square} square */
function toggleQueen(square) {
  const { queens, given, blocked } = settings;
  if (holds(given, square)) return;
  if (holds(queens, square)) setQueens(queens.filter((queen) => !holds([square], queen)));
  else if (!holds(blocked, square)) setQueens([...queens, square]);
}

/** @param {Square[]} queens */
function setQueens(queens) {
  change({ ...AFRESH, queens, start: [] });
}
