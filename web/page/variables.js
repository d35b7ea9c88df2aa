// The state view: the listing's variables, its call stack, and the counters.

import { byId, html, reveal } from "./dom.js";
import { isLocal } from "./settings.js";
import { crossesOff, remainingSquares } from "./position.js";
import { linesToFill, locate, squareName } from "./squares.js";
import { figure, label } from "./text.js";

/** @import { Counts, Frame, Search, Square } from "./types.js" */

/**
 * @param {[name: string, value: string][]} pairs
 */
export function definitions(pairs) {
  return pairs.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value)));
}

/** @type {Record<"tree" | "local", (keyof Counts)[]>} */
const COUNTERS = {
  tree: ["tries", "placements", "backtracks", "solutions"],
  local: ["tries", "moves", "sideways", "restarts"],
};

/**
 * @param {Search} search
 * @param {Counts | undefined} counts
 */
export function counters({ method }, counts) {
  const names = COUNTERS[isLocal(method) ? "local" : "tree"];
  return definitions(names.map((name) => [label(name), counts ? figure(counts[name]) : "–"]));
}

/**
 * The argument of the innermost call of `solve`.
 * @param {Frame} frame
 */
function innermostCall({ search, step }) {
  if (step.square) return locate(step.square, search).line;
  if (step.kind === "solved") return search.size;
  return step.kind === "start" ? 0 : (linesToFill(search)[0] ?? search.size);
}

/**
 * The variables that say where the search is.
 * @param {Frame} frame
 * @returns {[name: string, value: string][]}
 */
function whereabouts(frame) {
  const { search, step } = frame;
  if (crossesOff(search)) {
    const sizes = [...remainingSquares(frame).lines.values()].map((squares) => squares.length);
    return [
      ["s", step.square ? `(${step.square})` : "–"],
      [label("leftSizes"), `[${sizes.join(" ")}]`],
    ];
  }
  if (step.conflicts === undefined) {
    const outer = search.by === "columns" ? "col" : "row";
    const inner = search.by === "columns" ? "row" : "col";
    const place = step.square ? String(locate(step.square, search).place) : "–";
    return [
      [outer, String(innermostCall(frame))],
      [inner, place],
    ];
  }
  /** @type {[string, string][]} */
  const variables = [
    ["move", step.square ? `(${step.square})` : "–"],
    ["conflicts", String(step.conflicts)],
  ];
  if (step.temperature) variables.push(["temperature", step.temperature.toFixed(3)]);
  return variables;
}

/**
 * @param {Search} search
 * @param {Frame | undefined} frame
 * @param {string} language
 */
export function drawState(search, frame, language) {
  byId("counters").replaceChildren(...counters(search, frame?.counts));
  if (!frame) {
    byId("variables").replaceChildren();
    byId("stack").replaceChildren();
    return;
  }
  const { step, queens } = frame;
  if (step.own) {
    const { variables, calls } = step.own;
    byId("variables").replaceChildren(...definitions(variables));
    const isInnermost = (/** @type {number} */ index) => index === calls.length - 1 && "step";
    return drawStack(
      calls.map((call, at) => html("li", { "aria-current": isInnermost(at) }, call)),
    );
  }
  byId("variables").classList.toggle("crowded", search.size > 12);
  byId("variables").replaceChildren(
    ...definitions([
      [language === "rust" ? "N" : "n", String(search.size)],
      ...whereabouts(frame),
      ["queens", `[${queens.map((queen) => `(${queen})`).join(" ")}]`],
    ]),
  );

  const calls = crossesOff(search) ? pruningCalls(frame) : textbookCalls(frame);
  drawStack(
    calls.map(({ argument, square }, depth) =>
      html(
        "li",
        { "aria-current": depth === calls.length - 1 && "step" },
        `solve(${argument})`,
        square && html("span", {}, ` ${squareName(square, search.size)}`),
      ),
    ),
  );
}

/** @typedef {{ argument: number | string, square: Square | undefined }} Call */

/**
 * One call for each line, as far as the search has got.
 * @param {Frame} frame
 * @returns {Call[]}
 */
function textbookCalls(frame) {
  const { search, step, queens } = frame;
  const innermost = innermostCall(frame);
  const outer = [...Array(innermost).keys()].map((line) => ({
    argument: line,
    square: queens.find((queen) => locate(queen, search).line === line),
  }));
  return [...outer, { argument: innermost, square: step.square }];
}

/**
 * One call for each queen that the search has placed, and the one at work.
 * @param {Frame} frame
 * @returns {Call[]}
 */
function pruningCalls({ search, step, queens }) {
  const placed = queens.slice(search.given.length);
  const squares = step.kind === "place" ? placed : [...placed, step.square];
  return squares.map((square) => ({ argument: "left", square }));
}

/** @param {HTMLElement[]} calls */
function drawStack(calls) {
  const stack = byId("stack");
  stack.replaceChildren(...calls);
  reveal(stack, stack.scrollHeight, stack.scrollHeight);
}
