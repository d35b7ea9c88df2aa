// The page's settings: their defaults, and which of them go together.

import { embedded } from "./dom.js";
import { holds, isWholeBoard } from "./squares.js";

/** @import { Method, Square } from "./types.js" */

export const SPEEDS = embedded.choices.speed.map(Number);
export const VIEWS = ["watch", "try", "compare", "gallery", "check"];
/** Annealing takes hundreds of steps where the others take tens. */
const ANNEALING_SPEED = 8;

/** What a link means by leaving a setting out. Stored links rely on these. */
export const DEFAULTS = {
  view: "watch",
  /** It comes before the lists of squares, since their names depend on it. */
  n: 4,
  queens: /** @type {Square[]} */ ([]),
  /** Those of the queens that cannot be taken off in Try it. */
  given: /** @type {Square[]} */ ([]),
  blocked: /** @type {Square[]} */ ([]),
  by: /** @type {"columns" | "rows"} */ ("columns"),
  all: false,
  method: /** @type {Method} */ ("textbook"),
  /** The first board of a local search, unless that is random. */
  start: /** @type {Square[]} */ ([]),
  seed: 1,
  sideways: 0,
  step: 1,
  page: 1,
  code: "typescript",
  /** Whether the code and its variables show. */
  details: false,
  shade: false,
  unfold: false,
  quiz: false,
  speed: 2,
  loop: false,
  lang: "en",
  theme: "auto",
};

/** @typedef {typeof DEFAULTS} Settings */

export const NAMES = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULTS));
/** How the page looks, as against what it shows. */
export const LOOKS = NAMES.filter((name) => embedded.looks.includes(name));

/** @param {string | undefined} method */
export function isLocal(method) {
  return embedded.localMethods.some((local) => local === method);
}

/** @param {Settings} from */
export function usualSpeed(from) {
  return from.method === "annealing" ? ANNEALING_SPEED : DEFAULTS.speed;
}

/**
 * An exported page has the method of its recording.
 * @param {Settings} from
 */
export function hasQuiz(from) {
  const { recording } = embedded;
  if (!recording) return from.method === "textbook";
  return "summary" in recording && recording.search.method === "textbook";
}

/**
 * Whether a local search can begin with these settings' `start`, around the queens that are fixed.
 * @param {Settings} from
 */
export function canStart(from) {
  const board = [...from.queens, ...from.start.filter((queen) => !holds(from.queens, queen))];
  const isOnBlocked = board.some((queen) => holds(from.blocked, queen));
  return !isOnBlocked && isWholeBoard(board, { size: from.n, by: from.by });
}
