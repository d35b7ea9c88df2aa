// The whole state of the page, kept in its address. The served page uses the query, which the
// server checks (src/bin/queens/commands/serve/query.rs). An exported file uses the fragment,
// which no web host ever sees.

import { embedded } from "./dom.js";
import { squareName, squareNamed } from "./squares.js";

/** @import { Square } from "./types.js" */

export const LARGEST_BOARD = 16;
export const SPEEDS = [0.5, 1, 2, 4, 8, 15, 30, 60, 250, 1000, 10000];

const DEFAULTS = {
  view: "watch",
  n: 4,
  queens: /** @type {Square[]} */ ([]),
  by: /** @type {"columns" | "rows"} */ ("columns"),
  all: false,
  step: embedded.recording?.summary.first ?? 1,
  page: 1,
  code: "typescript",
  shade: false,
  unfold: false,
  speed: 2,
  loop: false,
  lang: navigator.language.startsWith("zh") ? "zh" : "en",
  theme: "auto",
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Record<string, unknown[]>} */
const CHOICES = {
  view: embedded.recording ? ["watch"] : ["watch", "try", "compare", "gallery"],
  by: ["columns", "rows"],
  code: ["typescript", "python", "java", "go", "rust"],
  speed: SPEEDS,
  lang: ["en", "zh"],
  theme: ["auto", "light", "dark"],
};

export const settings = { ...DEFAULTS };

/** @type {(() => void)[]} */
const listeners = [];
let saveTimer = 0;

/**
 * A whole number from 1, typed as 1000000, 1,000,000, 1_000_000 or 1e6.
 * @param {string} typed
 */
export function wholeNumber(typed) {
  const digits = typed.normalize("NFKC").replace(/[\s_]|,(?=\d{3}\b)/g, "");
  const number = Number(digits);
  return /^\+?\d+(e\d+)?$/i.test(digits) && Number.isSafeInteger(number) && number > 0
    ? number
    : undefined;
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {unknown} `undefined` if the value is not one that this setting takes.
 */
function parseSetting(name, value) {
  if (name in CHOICES) return CHOICES[name].find((choice) => String(choice) === value);
  if (name === "queens") {
    const names = new Set(value.split(",").filter(Boolean));
    const queens = [...names].map((square) => squareNamed(square, settings.n));
    return queens.includes(undefined) ? undefined : queens;
  }
  if (name === "step" || name === "page") return wholeNumber(value);
  if (name === "n") return [wholeNumber(value)].find((size) => size && size <= LARGEST_BOARD);
  return ["0", "1"].includes(value) ? value === "1" : undefined;
}

/**
 * Takes the settings from the address.
 * @returns {[name: string, value: string][]} Those that had to be ignored.
 */
export function readAddress() {
  const { recording } = embedded;
  const given = new URLSearchParams(
    recording ? location.hash.slice(1) || recording.settings : location.search,
  );
  Object.assign(settings, DEFAULTS);
  /** @type {[string, string][]} */
  const ignored = [];
  for (const name of Object.keys(DEFAULTS)) {
    const value = given.get(name);
    if (value === null) continue;
    const parsed = parseSetting(name, value.toLowerCase());
    if (parsed === undefined) ignored.push([name, value.slice(0, 40)]);
    else Object.assign(settings, { [name]: parsed });
  }
  return ignored;
}

/**
 * The query or fragment for these settings, without those that are at their defaults.
 * @param {Partial<Settings>} changes
 */
export function addressFor(changes = {}) {
  const wanted = { ...settings, ...changes };
  /** @param {Settings[keyof Settings]} value */
  const written = (value) =>
    Array.isArray(value)
      ? value.map((queen) => squareName(queen, wanted.n)).join()
      : String(typeof value === "boolean" ? Number(value) : value);
  const names = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULTS));
  // Chinese is spelled out even where it is the default, so that a link looks the same elsewhere.
  const isNotable = (/** @type {keyof Settings} */ name) =>
    written(wanted[name]) !== written(DEFAULTS[name]) || wanted[name] === "zh";
  const query = names
    .filter(isNotable)
    .map((name) => `${name}=${written(wanted[name])}`)
    .join("&");
  return embedded.recording ? `#${query}` : query ? `?${query}` : location.pathname;
}

/** @param {"pushState" | "replaceState"} how */
function save(how) {
  clearTimeout(saveTimer);
  saveTimer = 0;
  try {
    history[how](null, "", addressFor());
  } catch {
    // A sandboxed frame may not change its address, and plays just as well without.
  }
}

/**
 * Records the step on show. Browsers refuse many changes of address in a row, so while steps
 * come fast the address follows a little later.
 * @param {number} step
 * @param {boolean} hurried
 */
export function rememberStep(step, hurried) {
  settings.step = step;
  if (hurried) saveTimer ||= window.setTimeout(() => save("replaceState"), 400);
  else save("replaceState");
}

/**
 * Changes settings and tells every listener. Another view gets its own entry in the history.
 * @param {Partial<Settings>} changes
 */
export function change(changes) {
  const isNewView = changes.view !== undefined && changes.view !== settings.view;
  if (isNewView) save("replaceState");
  Object.assign(settings, changes);
  save(isNewView ? "pushState" : "replaceState");
  announceChange();
}

export function announceChange() {
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}
