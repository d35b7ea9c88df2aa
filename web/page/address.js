// The whole state of the page, kept in its address: in the query, or for an exported file in the
// fragment.

import { embedded } from "./dom.js";
import { dropUnwritten, isOwnEntry, pushAddress, replaceAddress } from "./history.js";
import { parameter, readLink, withoutLanguage, writeLink } from "./link.js";
import { DEFAULTS, LOOKS, NAMES } from "./settings.js";

/** @import { Settings } from "./settings.js" */

/** @type {(keyof Settings)[]} Once chosen, these hold for later visits too. */
const REMEMBERED = ["lang", "theme"];
/** @type {(keyof Settings)[]} A change of one of these can be undone with the browser's Back. */
const PLACES = [
  "view",
  "n",
  "by",
  "all",
  "method",
  "start",
  "seed",
  "sideways",
  "given",
  "blocked",
  "queens",
  "page",
];

export const settings = { ...DEFAULTS };

/** @type {(() => void)[]} */
const listeners = [];
/** What the newest entry of the history was made for. */
let lastMove = "";

/** Whether a link or the user has named the language, as against the browser. */
let hasLanguage = false;
/** Whether the address that was last read asked for anything but a language or a theme. */
let asksForMore = false;

export function isLanguageChosen() {
  return hasLanguage;
}

export function isPlainAddress() {
  return !asksForMore;
}

/** @param {Partial<Settings>} chosen */
function storeChoices(chosen) {
  try {
    for (const name of REMEMBERED) {
      if (name in chosen) localStorage.setItem(`queens-${name}`, parameter(settings, name));
    }
  } catch {
    // A sandboxed frame has no storage.
  }
}

function storedChoices() {
  try {
    return REMEMBERED.flatMap((name) => localStorage.getItem(`queens-${name}`) ?? []).join("&");
  } catch {
    return "";
  }
}

/**
 * What an empty address means. An exported file has settings of its own.
 * @param {string} preferences Those of the reader.
 */
function readEmptyAddress(preferences = "") {
  const { recording } = embedded;
  if (!recording) return readLink(preferences, DEFAULTS);
  const step = "summary" in recording ? recording.summary.first : 1;
  return readLink(`${preferences}&${recording.settings}`, { ...DEFAULTS, step, details: true });
}

/** What it means in this browser. */
function readerDefaults() {
  const lang = navigator.language.startsWith("zh") ? "zh" : "en";
  return readEmptyAddress(`lang=${lang}&${storedChoices()}`).read;
}

/**
 * What a link need not say to anybody.
 * @param {boolean} keepsLanguage
 */
function sharedDefaults(keepsLanguage) {
  const { read, named } = readEmptyAddress();
  return keepsLanguage && !named.includes("lang") ? withoutLanguage(read) : read;
}

/** The address, or else the settings that a saved copy of the page opens with. */
function readOpeningLink() {
  /** @type {typeof NAMES} */
  const names = embedded.recording ? ["step", ...LOOKS] : NAMES;
  const link = readLink(`${location.search}&${location.hash}`, readerDefaults(), names);
  const isEmpty = link.named.length + link.unused.length === 0;
  if (!isEmpty || isOwnEntry()) return link;
  return readLink(document.documentElement.dataset.opens ?? "", readerDefaults(), names);
}

/**
 * Takes the settings from the address.
 * @param {boolean} isReturn Back and Forward leave the looks as they are.
 * @returns {string[]} The parameters that could not be used.
 */
export function readAddress(isReturn) {
  dropUnwritten();
  const link = readOpeningLink();
  const keepsLooks = isReturn && isOwnEntry();
  const looks = Object.fromEntries(LOOKS.map((name) => [name, settings[name]]));
  Object.assign(settings, link.read, keepsLooks ? looks : {});
  const remembersLanguage = readEmptyAddress(storedChoices()).named.includes("lang");
  if (link.named.includes("lang") || remembersLanguage) hasLanguage = true;
  asksForMore = link.unused.length > 0 || link.named.some((name) => !REMEMBERED.includes(name));
  lastMove = "";
  replaceAddress(addressFor());
  for (const listener of listeners) listener();
  return link.unused;
}

/**
 * The shortest address that gives these settings, here and elsewhere.
 * @param {Partial<Settings>} changes
 */
export function addressFor(changes = {}) {
  const link = writeLink({ ...settings, ...changes }, [
    sharedDefaults(hasLanguage),
    readerDefaults(),
  ]);
  if (embedded.recording) return `${location.pathname}#${link}`;
  return link ? `?${link}` : location.pathname;
}

/**
 * The parameters that show somebody else these settings.
 * @param {Settings} shown
 * @param {boolean} keepsLanguage Otherwise the reader's browser chooses it.
 */
export function sharedLink(shown, keepsLanguage) {
  const base = sharedDefaults(keepsLanguage);
  // The theme is the reader's own affair.
  const wanted = { ...shown, theme: base.theme, lang: keepsLanguage ? shown.lang : base.lang };
  // With its size named, even a link to the very first step leads past the welcome.
  return writeLink(wanted, [embedded.recording ? base : { ...base, n: 0 }]);
}

/**
 * @param {number} step
 * @param {boolean} isPlaying
 */
export function rememberStep(step, isPlaying) {
  settings.step = step;
  replaceAddress(addressFor(), isPlaying);
}

/**
 * Changes settings and tells every listener.
 * @param {Partial<Settings>} changes
 */
export function change(changes, { isCorrection = false } = {}) {
  const before = { ...settings };
  Object.assign(settings, changes);
  storeChoices(changes);
  hasLanguage ||= "lang" in changes;
  const move = PLACES.find((name) => parameter(before, name) !== parameter(settings, name));
  // A run of queens or of pages is one entry, or it would take as many presses to get back out.
  const goesOn = move === lastMove && (move === "queens" || move === "page");
  if (move && !goesOn && !isCorrection) pushAddress(addressFor());
  else replaceAddress(addressFor());
  lastMove = move ?? lastMove;
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}
