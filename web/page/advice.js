// "Can it be finished?" and hints, in Try it.

import { settings } from "./address.js";
import { byId } from "./dom.js";
import { positionQuery, puzzleQuery } from "./engine.js";
import { waitingWords } from "./notice.js";
import { Question } from "./question.js";
import { redraw } from "./redraw.js";
import { holds, squareName } from "./squares.js";
import { label, squareList, text } from "./text.js";

/** @import { Square, Words } from "./types.js" */

/**
 * @typedef {object} Hint
 * @property {boolean | null} possible `null` if the engine ran out of time.
 * @property {Square} [place] A square from which the board can be finished.
 * @property {Square[]} [remove] The fewest queens without which it can.
 * @property {Words} [why] Why it cannot.
 * @property {{ square: Square, kind: string }[]} [marks] The squares of that reason.
 */

/** @typedef {{ puzzle: string, keep: Square[], remove: Square[] }} Clearing */

/** @type {Record<string, string>} */
const REASON_SPRITES = { queen: "doubt", closed: "reject", open: "open", needed: "needed" };

export class Advice {
  /** @type {Question<Hint>} */
  #hint = new Question(() => requestAnimationFrame(showAdvice));
  #wantsHint = false;
  /** @type {Clearing | undefined} A hint to take queens off, which lasts while it is followed. */
  #clearing;

  constructor() {
    byId("try-ask").addEventListener("click", () => this.#ask(false));
    byId("try-hint").addEventListener("click", () => this.#ask(true));
  }

  /** Drops what no longer holds for the board on show. */
  follow() {
    const { query, answer } = this.#hint;
    if (query !== positionQuery()) {
      this.#hint.forget();
    } else if (this.#wantsHint && answer?.remove) {
      const { remove } = answer;
      const keep = settings.queens.filter((queen) => !holds(remove, queen));
      this.#clearing = { puzzle: puzzleQuery(), keep, remove };
    }
    if (this.#clearing && !isFollowed(this.#clearing)) this.#clearing = undefined;
  }

  get marks() {
    const { place, marks = [] } = this.#hint.answer ?? {};
    if (this.#clearing) return this.#leftToClear().map((square) => ({ square, kind: "doubt" }));
    if (this.#wantsHint && place) return [{ square: place, kind: "suggestion" }];
    return marks.map(({ square, kind }) => ({ square, kind: REASON_SPRITES[kind] }));
  }

  /** A reason that speaks of open squares can be followed only if the attacked ones show. */
  get needsShade() {
    return this.marks.some(({ kind }) => kind === REASON_SPRITES.needed);
  }

  get words() {
    if (this.#clearing) {
      const left = this.#leftToClear();
      return left.length > 0 ? text.hintRemove(squareList(left, settings.n)) : label("cleared");
    }
    const { query, answer, failure } = this.#hint;
    if (!query) return "";
    if (!answer) return waitingWords(failure, label("thinking"));
    if (answer.possible === null) return label("undecided");
    if (this.#wantsHint && answer.place)
      return text.hintPlace(squareName(answer.place, settings.n));
    if (answer.possible) return label("possible");
    return text.sentences(
      label(answer.remove ? "impossible" : "hopeless"),
      answer.why?.[text.language] ?? "",
    );
  }

  #leftToClear() {
    return this.#clearing?.remove.filter((queen) => holds(settings.queens, queen)) ?? [];
  }

  /** @param {boolean} wantsHint */
  #ask(wantsHint) {
    this.#wantsHint = wantsHint;
    this.#clearing = undefined;
    if (this.#hint.failure) this.#hint.forget();
    this.#hint.pose("hint", positionQuery());
    redraw();
    showAdvice();
  }
}

/**
 * Whether nothing has happened but that some of the queens to remove are gone.
 * @param {Clearing} clearing
 */
function isFollowed({ puzzle, keep, remove }) {
  const { queens } = settings;
  const keepsAll = keep.every((queen) => holds(queens, queen));
  const hasNoOthers = queens.every((queen) => holds([...keep, ...remove], queen));
  return puzzle === puzzleQuery() && keepsAll && hasNoOthers;
}

function showAdvice() {
  byId("try-answer").scrollIntoView({ block: "nearest" });
}
