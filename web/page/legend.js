// What the marks on a board and in the tree mean. An entry shows once the search has come to such
// a mark. Its room is kept from the start, so that nothing moves.

import { settings } from "./address.js";
import { html, svg } from "./dom.js";
import { isLocal } from "./settings.js";
import { plotMark } from "./plot.js";
import { crossesOff } from "./position.js";
import { label } from "./text.js";

/** @import { Counts, Search, Square } from "./types.js" */

/**
 * @param {string} id
 * @param {import("./dom.js").Attributes} attributes
 */
const sprite = (id, attributes = {}) => svg("use", { href: `#${id}`, ...attributes });
/**
 * @param {string} classes
 * @param {number} rx
 */
const tile = (classes, rx = 8) =>
  svg("rect", { class: classes, x: -44, y: -44, width: 88, height: 88, rx });
/**
 * @param {string} classes
 * @param {(SVGElement | false)[]} shapes
 */
const group = (classes, ...shapes) => svg("g", { class: classes }, ...shapes);
const onSquare = (/** @type {SVGElement} */ shape) => group("", tile("plain"), shape);

/** @type {Record<string, [words: string, icon: () => SVGElement]>} */
const MARKS = {
  current: ["legend-current", () => tile("current")],
  reject: ["legend-rejected", () => sprite("reject", { transform: "scale(1.6)" })],
  attacker: [
    "legend-attacker",
    () => group("queen attacker", svg("circle", { r: 45 }), sprite("queen")),
  ],
  remove: ["legend-removed", () => onSquare(sprite("remove"))],
  spent: ["legendSpent", () => onSquare(svg("g", { "stroke-width": 12 }, tile("spent")))],
  given: ["legend-given", () => onSquare(group("queen given", tile("", 12), sprite("queen")))],
  forbidden: [
    "legend-forbidden",
    () => onSquare(svg("g", { transform: "scale(.7)" }, tile("forbidden"))),
  ],
  attacked: [
    "legend-attacked",
    () => onSquare(group("", tile("shaded"), svg("circle", { class: "shade-dots", r: 5 }))),
  ],
  number: ["legend-number", () => onSquare(svg("text", { class: "numeral" }, "2"))],
  outcome: ["legend-outcome", () => MARKS.number[1]()],
  best: ["legendBest", () => onSquare(group("best", tile("", 14)))],
  left: ["legendOpen", () => onSquare(group("left", svg("circle", { r: 24 })))],
  tally: ["legendTally", () => group("tally", svg("circle", { r: 48 }), svg("text", {}, "3"))],
  givenRule: ["givenRule", () => MARKS.given[1]()],
  blockedRule: ["blockedRule", () => MARKS.forbidden[1]()],
  inConflict: ["legend-attacked", () => MARKS.attacker[1]()],
  move: ["legend-move", () => onSquare(group("arrow", sprite("move")))],
  refused: ["legend-refused", () => MARKS.reject[1]()],

  restart: ["legend-restart", () => group("plot", plotMark("restart", 30))],
  stuck: ["legend-stuck", () => group("plot", plotMark("stuck", 36))],
  solution: ["legendSolution", () => group("plot", plotMark("solved", 34))],

  standing: ["legend-placed", () => group("standing", tile("body", 44))],
  rejected: [
    "legend-rejected",
    () => group("rejected", sprite("cross", { transform: "scale(1.4)" })),
  ],
  removed: ["legend-removed", () => group("removed", tile("body", 44))],
  failed: ["legend-failed", () => group("removed", sprite("failed", { y: 5 }))],
  standingFruitful: ["legend-fruitful", () => group("standing fruitful", tile("body", 15))],
  removedFruitful: ["legendLeft", () => group("removed fruitful", tile("body", 15))],
  foldedFruitful: ["legendSolved", () => group("removed fruitful", sprite("fruitful", { y: 5 }))],
};

/**
 * @type {Record<string, (counts: Counts) => boolean>} Whether a search has come to a mark. Those
 *   that are not here show from the start.
 */
const IS_MET = {
  current: (counts) => counts.tries > 0,
  standing: (counts) => counts.placements > 0,
  reject: (counts) => counts.tries > counts.placements,
  attacker: (counts) => counts.tries > counts.placements,
  rejected: (counts) => counts.tries > counts.placements,
  remove: (counts) => counts.backtracks > 0,
  spent: (counts) => counts.backtracks > 0,
  removed: (counts) => counts.backtracks > 0,
  failed: (counts) => counts.backtracks > 0,
  standingFruitful: (counts) => counts.solutions > 0,
  removedFruitful: (counts) => counts.solutions > 0,
  foldedFruitful: (counts) => counts.solutions > 0,
  move: (counts) => counts.tries > 0,
  refused: (counts) => counts.tries > counts.moves,
};

/** @param {string} name */
function entry(name) {
  const [words, icon] = MARKS[name];
  const picture = svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, icon());
  return html("li", {}, picture, html("span", { "data-text": words }, label(words)));
}

/**
 * @param {HTMLElement} list
 * @param {(string | false)[]} marks
 * @param {Counts} [counts] The work so far. Without it, every entry shows.
 */
function drawLegend(list, marks, counts) {
  const names = marks.filter((name) => name !== false);
  if (list.dataset.marks !== names.join()) list.replaceChildren(...names.map(entry));
  list.dataset.marks = names.join();
  names.forEach((name, index) => {
    const isToCome = counts !== undefined && name in IS_MET && !IS_MET[name](counts);
    list.children[index].classList.toggle("is-to-come", isToCome);
  });
}

/** @param {Search} search */
function marksOf(search) {
  const { method, isOwn } = search;
  if (method === "hill-climbing") return ["outcome", "best", "inConflict", "move"];
  if (isLocal(method)) return ["number", "inConflict", "move", method === "annealing" && "refused"];
  if (crossesOff(search)) return ["left", "tally", "attacked", "current", "remove"];
  return [
    settings.shade && "attacked",
    "current",
    "reject",
    "attacker",
    "remove",
    !isOwn && "spent",
  ];
}

/**
 * @param {HTMLElement} list
 * @param {Search} search
 * @param {Counts} [counts]
 */
export function drawBoardLegend(list, search, counts) {
  const clues = [search.given.length > 0 && "given", search.forbidden.length > 0 && "forbidden"];
  // Somebody's own program can show a mark that its counters know nothing of.
  drawLegend(list, [...clues, ...marksOf(search)], search.isOwn ? undefined : counts);
}

/**
 * The marks of all these searches, which are of one board.
 * @param {HTMLElement} list
 * @param {Search[]} searches
 */
export function drawSharedLegend(list, searches) {
  const [{ given, forbidden }] = searches;
  const clues = [given.length > 0 && "given", forbidden.length > 0 && "forbidden"];
  // What a number means differs from one method to the next, so each says that itself.
  const marks = searches.flatMap(marksOf).filter((it) => it !== "outcome" && it !== "number");
  drawLegend(list, [...clues, ...new Set(marks)]);
}

/**
 * @param {HTMLElement} list
 * @param {Search} search
 */
export function drawNumberLegend(list, { method }) {
  drawLegend(list, [isLocal(method) && (method === "hill-climbing" ? "outcome" : "number")]);
}

/**
 * The rules of a puzzle's clues, in whole sentences.
 * @param {HTMLElement} list
 * @param {{ given: Square[], forbidden: Square[] }} puzzle
 */
export function drawPuzzleLegend(list, { given, forbidden }) {
  drawLegend(list, [given.length > 0 && "givenRule", forbidden.length > 0 && "blockedRule"]);
}

/**
 * @param {HTMLElement} list
 * @param {Search} search
 * @param {Counts | undefined} counts
 * @param {boolean} isUnfolded
 */
export function drawTreeLegend(list, search, counts, isUnfolded) {
  if (isLocal(search.method)) return drawLegend(list, ["restart", "stuck", "solution"]);
  const marks = [
    "standing",
    !crossesOff(search) && "rejected",
    isUnfolded ? "removed" : "failed",
    "standingFruitful",
    search.all && (isUnfolded ? "removedFruitful" : "foldedFruitful"),
  ];
  drawLegend(list, marks, search.isOwn ? undefined : counts);
}
