// What the board shows of a step.

import { embedded } from "./dom.js";
import { clashes, everySquare, holds, locate, openSquares, sharedLine } from "./squares.js";

/** @import { Position, Remaining } from "./board.js" */
/** @import { Frame, Search, Square } from "./types.js" */

/**
 * Whether it keeps track of the squares that each line has left.
 * @param {Search} search
 */
export function crossesOff({ method }) {
  return embedded.lookAheadMethods.includes(method);
}

/**
 * @param {Search} search
 * @param {Frame | undefined} frame Without one, only the puzzle is shown.
 * @param {boolean} shade
 * @returns {Position}
 */
export function positionOf(search, frame, shade) {
  if (!frame) return { ...search, queens: search.given };
  if (frame.step.conflicts !== undefined) return localPosition(frame);
  const { step, queens } = frame;
  const { kind, square, attackers = [], spent } = step;
  /** @type {Position} */
  const position = {
    ...search,
    queens,
    shade: shade || crossesOff(search),
    attacks: square ? attackers.map((queen) => [queen, square]) : [],
  };
  if (kind === "wrong") {
    const marks = (step.marked ?? []).map((marked) => ({ square: marked, kind: "doubt" }));
    return { ...position, marks };
  }
  position.solved = kind === "solved";
  position.marks = square ? [{ square, kind }] : [];
  // A spent line has open squares again once the queen is off, so the two never show together.
  if (crossesOff(search)) position.remaining = remainingSquares(frame);
  else if (spent !== undefined) position.spent = endsOf(spent, search);
  return position;
}

/**
 * @param {number} line
 * @param {Search} search
 * @returns {[Square, Square]}
 */
function endsOf(line, { by, size }) {
  /** @type {(place: number) => Square} */
  const at = (place) => (by === "columns" ? [place, line] : [line, place]);
  return [at(0), at(size - 1)];
}

/**
 * @param {Frame} frame
 * @returns {Remaining}
 */
export function remainingSquares({ search, queens }) {
  const open = openSquares(search.size, queens, search.forbidden);
  const lineOf = (/** @type {Square} */ square) => locate(square, search).line;
  const filled = queens.map(lineOf);
  const lines = new Map();
  for (let line = 0; line < search.size; line++) {
    if (filled.includes(line)) continue;
    lines.set(
      line,
      open.filter((square) => lineOf(square) === line),
    );
  }
  return { by: search.by, lines };
}

/**
 * @param {Frame} frame
 * @returns {Position}
 */
function localPosition(frame) {
  const { search, step, queens } = frame;
  const { kind, square, from } = step;
  const isMove = from && square && !holds([from], square);
  return {
    ...search,
    queens,
    solved: kind === "solved",
    numbers: search.method === "hill-climbing" ? outcomes(frame) : attackerCounts(frame),
    attacks: clashes(queens).map(({ first, second }) => [first, second]),
    marks: square ? [{ square, kind: isMove && kind === "stay" ? "reject" : "place" }] : [],
    arrow: isMove ? [from, square] : undefined,
  };
}

/**
 * How many queens of other lines attack a square.
 * @param {Square} square
 * @param {Frame} frame
 */
function attackersOf(square, { search, queens }) {
  const { line } = locate(square, search);
  return queens.filter((it) => locate(it, search).line !== line && sharedLine(it, square)).length;
}

/** @param {Frame} frame */
function attackerCounts(frame) {
  const { size, forbidden } = frame.search;
  return everySquare(size)
    .filter((square) => !holds(forbidden, square))
    .map((square) => ({ square, count: attackersOf(square, frame), isBest: false }));
}

/**
 * For each move that can be made, the conflicts that it would leave.
 * @param {Frame} frame
 */
function outcomes(frame) {
  const { search, step, queens } = frame;
  const conflicts = step.conflicts ?? 0;
  const movable = queens.filter((queen) => !holds(search.given, queen));
  const moves = attackerCounts(frame).flatMap(({ square, count }) => {
    const queen = movable.find((it) => locate(it, search).line === locate(square, search).line);
    if (!queen || holds([queen], square)) return [];
    return [{ square, count: conflicts - attackersOf(queen, frame) + count }];
  });
  const least = Math.min(...moves.map((move) => move.count));
  return moves.map((move) => ({ ...move, isBest: move.count === least && least < conflicts }));
}
