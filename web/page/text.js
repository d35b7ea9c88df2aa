// The chosen language, and the sentence for each step (as in src/picture/caption.rs).

import { say } from "./dom.js";
import { clashes, columnName, holds, locate, sharedLine, squareName } from "./squares.js";
import { english } from "./text-en.js";
import { chinese } from "./text-zh.js";

/** @import { Frame, Search, Square } from "./types.js" */

export let text = english;

const grouping = new Intl.NumberFormat("en");

/** @param {number} number */
export function figure(number) {
  return grouping.format(number);
}

/** @param {string} key */
export function label(key) {
  return /** @type {Record<string, string>} */ (text.labels)[key];
}

/** @param {string} language */
export function setLanguage(language) {
  text = language === "zh" ? chinese : english;
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  for (const element of document.querySelectorAll("[data-text]")) {
    say(element, label(element.getAttribute("data-text") ?? ""));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const words = label(element.getAttribute("data-label") ?? "");
    const key = element.getAttribute("aria-keyshortcuts");
    element.setAttribute("aria-label", words);
    if (key) element.setAttribute("title", `${words} (${key})`);
  }
}

/**
 * @param {Square[]} squares
 * @param {number} size
 */
export function squareList(squares, size) {
  return text.list(squares.map((square) => squareName(square, size)));
}

/**
 * @param {number} line
 * @param {Search} search
 */
function lineName(line, { by, size }) {
  return by === "columns"
    ? text.line(text.lines.column, columnName(line))
    : text.line(text.lines.row, String(size - line));
}

/** @param {Frame} frame */
export function caption({ search, step, counts }) {
  const { kind, square = [0, 0], attackers = [], spent } = step;
  const name = (/** @type {Square} */ named) => squareName(named, search.size);
  switch (kind) {
    case "start": {
      const tightest = text.tightest(search.by === "rows" ? text.lines.row : text.lines.column);
      const plan = search.method === "fewest-first" ? tightest : text.plans[search.by];
      return text.start(String(search.size), String(search.given.length), plan);
    }
    case "reject": {
      const reasons = Object.entries(text.lines).flatMap(([line, word]) => {
        const queens = attackers.filter((queen) => sharedLine(queen, square) === line);
        return queens.length > 0 ? [text.reason(word, queens.map(name))] : [];
      });
      return text.reject(name(square), reasons);
    }
    case "place":
      return text.place[search.method](name(square), lineName(locate(square, search).line, search));
    case "remove":
      if (spent === undefined) return text.removeSolved(name(square));
      return text.remove(name(square), lineName(spent, search));
    case "solved":
      return search.all ? text.solution(figure(counts.solutions)) : text.solved;
    case "exhausted": {
      const [clash] = clashes(search.given);
      if (clash)
        return text.contradiction(name(clash.first), name(clash.second), text.lines[clash.line]);
      const misplaced = search.given.find((queen) => holds(search.forbidden, queen));
      return misplaced ? text.misplaced(name(misplaced)) : text.exhausted(figure(counts.solutions));
    }
  }
}
