// Reading and writing the settings in a link. Links come back from chats and keyboards with
// punctuation stuck on and in other spellings, so whatever has one clear meaning is taken.
// The names of methods, languages and so on are the engine's.

import { embedded } from "./dom.js";
import { NAMES, SPEEDS, VIEWS, canStart, hasQuiz, usualSpeed } from "./settings.js";
import { holds, squareName, squareNamed } from "./squares.js";

/** @import { Settings } from "./settings.js" */

/**
 * A whole number from 1, typed as 1000000, 1,000,000, 1_000_000 or 1e6.
 * @param {string} typed
 */
export function wholeNumber(typed) {
  const digits = typed.normalize("NFKC").replace(/[\s_]|,(?=\d{3}\b)/g, "");
  if (!/^\+?(\d+|\d+(\.\d+)?e\d+)$/i.test(digits)) return undefined;
  const number = Number(digits);
  return Number.isSafeInteger(number) && number > 0 ? number : undefined;
}

/**
 * The engine's name for a word, or for one of its aliases.
 * @param {string} setting
 * @param {string} word
 */
function choiceNamed(setting, word) {
  const joined = (/** @type {string} */ words) => words.replace(/[-_ ]/g, "");
  const isWord = (/** @type {string} */ name) => joined(name) === joined(word);
  const aliases = Object.entries(embedded.aliases[setting] ?? {});
  return embedded.choices[setting].find(isWord) ?? aliases.find(([alias]) => isWord(alias))?.[1];
}

/**
 * @param {keyof Settings} name
 * @param {string} value In lower case.
 * @returns {unknown} `undefined` if the value is not one that this setting takes.
 */
function parseSetting(name, value) {
  const count = value === "0" ? 0 : wholeNumber(value);
  switch (name) {
    case "view":
      return VIEWS.find((view) => view === value);
    case "n": {
      const size = wholeNumber(value.replace(/^(\d+) ?[x×] ?\1$/, "$1"));
      return Number(size) <= embedded.largestBoard ? size : undefined;
    }
    case "step":
    case "page":
      return wholeNumber(value);
    case "seed":
      return count;
    case "sideways":
      return Number(count) <= embedded.mostSideways ? count : undefined;
    case "speed":
      return SPEEDS.find((speed) => speed === (count ?? Number(value)));
    case "lang":
      // Without its region, as in zh-CN.
      return choiceNamed(name, value.split(/[-_]/)[0]);
  }
  if (name in embedded.choices) return choiceNamed(name, value);
  const position = choiceNamed("switch", value);
  return position === undefined ? undefined : position === "1";
}

/**
 * @param {string} list Such as `b4,d5`, in lower case.
 * @param {number} size
 */
function parseSquares(list, size) {
  const names = [...new Set(list.split(/[\s,;、]+|(?<=\d)(?=[a-z]\d)/))].filter(Boolean);
  return {
    squares: names.map((name) => squareNamed(name, size)).filter((square) => square !== undefined),
    strays: names.filter((name) => !squareNamed(name, size)),
  };
}

/** @param {string} parameters */
function tidiedPairs(parameters) {
  // Some programs escape a link a second time.
  const once = parameters
    .replace(/%3d/gi, "=")
    .replace(/%26/g, "&")
    .replace(/&(amp;)+/gi, "&");
  return [...new URLSearchParams(once)].map((pair) =>
    pair.map((part) => part.normalize("NFKC").replace(/^[\s?#]+|[\s\p{P}<>`~|]+$/gu, "")),
  );
}

/**
 * @typedef {object} Link
 * @property {Settings} read
 * @property {(keyof Settings)[]} named The settings that the link gave a value.
 * @property {string[]} unused The parameters that could not be used.
 */

/**
 * Unknown names are passed over, since mail and chat programs add their own. Of a name that is
 * given twice, the last counts.
 * @param {string} parameters Such as `n=8&step=40`.
 * @param {Settings} base
 * @param {(keyof Settings)[]} names Those that can be used here.
 */
export function readLink(parameters, base, names = NAMES) {
  const pairs = tidiedPairs(parameters);
  const read = { ...base };
  /** @type {Link} */
  const link = { read, named: [], unused: [] };
  for (const name of NAMES) {
    const values = pairs.filter((pair) => pair[0].toLowerCase() === name).map((pair) => pair[1]);
    const last = values.pop();
    if (last === undefined) continue;
    const overruled = values.filter((earlier) => earlier !== last);
    const refused = names.includes(name) ? take(link, name, last) : [last];
    link.unused.push(...[...overruled, ...refused].map((it) => `${name}=${it.slice(0, 40)}`));
  }
  read.queens = [...read.given.filter((queen) => !holds(read.queens, queen)), ...read.queens];
  if (read.start.length > 0 && !canStart(read)) {
    link.unused.push(parameter(read, "start"));
    read.start = [];
  }
  if (link.named.includes("quiz") && read.quiz && !hasQuiz(read)) {
    link.unused.push(parameter(read, "quiz"));
    read.quiz = false;
  }
  if (link.named.includes("method") && !link.named.includes("speed")) read.speed = usualSpeed(read);
  // A link that names a programming language is about the code.
  if (link.named.includes("code") && !link.named.includes("details")) read.details = true;
  return link;
}

/**
 * Gives a setting its value.
 * @param {Link} link
 * @param {keyof Settings} name
 * @param {string} value
 * @returns {string[]} What of the value could not be used.
 */
function take({ read, named }, name, value) {
  if (Array.isArray(read[name])) {
    const { squares, strays } = parseSquares(value.toLowerCase(), read.n);
    Object.assign(read, { [name]: squares });
    named.push(name);
    return strays.length > 0 ? [strays.join()] : [];
  }
  const parsed = parseSetting(name, value.toLowerCase());
  if (parsed === undefined) return [value];
  Object.assign(read, { [name]: parsed });
  named.push(name);
  return [];
}

/**
 * Such as `b4,d5`.
 * @param {import("./types.js").Square[]} squares
 * @param {number} size
 */
export function squareNames(squares, size) {
  return squares.map((square) => squareName(square, size)).join();
}

/**
 * One setting, such as `queens=b4,d5`.
 * @param {Settings} from
 * @param {keyof Settings} name
 */
export function parameter(from, name) {
  const value = from[name];
  if (Array.isArray(value)) return `${name}=${squareNames(value, from.n)}`;
  return `${name}=${typeof value === "boolean" ? Number(value) : value}`;
}

/**
 * The settings that differ from any of the bases.
 * @param {Settings} wanted
 * @param {Settings[]} bases
 */
export function writeLink(wanted, bases, names = NAMES) {
  /** @type {(name: keyof Settings) => boolean} */
  const differs = (name) => bases.some((base) => parameter(base, name) !== parameter(wanted, name));
  /** @type {(name: keyof Settings) => boolean} */
  const isNeeded = (name) => {
    if (name === "quiz" && !hasQuiz(wanted)) return false;
    const namesMethod = names.includes("method") && differs("method");
    if (name === "speed" && namesMethod) return wanted.speed !== usualSpeed(wanted);
    const isImplied = name === "details" && differs("code");
    return isImplied ? !wanted.details : differs(name);
  };
  return names
    .filter(isNeeded)
    .map((name) => parameter(wanted, name))
    .join("&");
}

/**
 * A base against which the language is always written. Otherwise English would be left out, and
 * the reader's browser would choose.
 * @param {Settings} base
 */
export function withoutLanguage(base) {
  return { ...base, lang: "" };
}
