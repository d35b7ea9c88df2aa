// The programs in web/listings, fitted to the search on show.
//
// A comment such as `// @place` tags its line, or the next one if it stands alone. The name of a
// kind of step marks the line to light. `@size`, `@all`, `@queens` and `@forbidden` mark the
// settings. `@given` and `@forbids` mark lines that only some puzzles need.

/** @import { Search, Square } from "./types.js" */

/**
 * @typedef {object} Language
 * @property {string} file
 * @property {string} size The name of that variable.
 * @property {RegExp} emptyList Matches the spot between the brackets.
 * @property {(square: Square) => string} square
 */

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  typescript: {
    file: "queens.ts",
    size: "n",
    emptyList: /(?<== \[)/,
    square: ([row, col]) => `{ row: ${row}, col: ${col} }`,
  },
  python: {
    file: "queens.py",
    size: "n",
    emptyList: /(?<== \[)/,
    square: ([row, col]) => `Square(${row}, ${col})`,
  },
  java: {
    file: "Queens.java",
    size: "n",
    emptyList: /(?<=List\.of\()/,
    square: ([row, col]) => `new Square(${row}, ${col})`,
  },
  go: {
    file: "queens.go",
    size: "n",
    emptyList: /(?<=square\{)/,
    square: ([row, col]) => `{${row}, ${col}}`,
  },
  rust: {
    file: "queens.rs",
    size: "N",
    emptyList: /(?<=[&!]\[)(?=\])/,
    square: ([row, col]) => `Square { row: ${row}, col: ${col} }`,
  },
};

/** A row and a column side by side, which keep their order, or else one of them alone. */
const ROW_OR_COLUMN = /\brow(?:: \w+)?[,;] (?:int )?col\b|^ +(?:row|col): \w+,$|\b(row|col)\b/g;

/**
 * @param {string} source
 * @param {Language} language
 * @param {Search} search
 * @returns {{ code: string, tag: string }[]} The lines of a program that makes this search.
 */
export function fitListing(source, language, search) {
  /** @type {(code: string, squares: Square[]) => string} */
  const withList = (code, squares) =>
    code.replace(language.emptyList, squares.map(language.square).join(", "));
  /** @type {Record<string, (code: string) => string | false>} */
  const fittings = {
    size: (code) => code.replace("= 4", `= ${search.size}`),
    all: (code) => (search.all ? code.replace("false", "true").replace("False", "True") : code),
    queens: (code) => withList(code, search.given),
    forbidden: (code) => search.forbidden.length > 0 && withList(code, search.forbidden),
    given: (code) => search.given.length > 0 && code,
    forbids: (code) => search.forbidden.length > 0 && code,
  };
  const lines = source
    .replaceAll("\r", "")
    .replace(/^ *(\/\/ @\w+)\n(.*)/gm, "$2 $1")
    .trimEnd()
    .split("\n");
  return lines.flatMap((line) => {
    const [, written = line, tag = ""] = /^(.*?) +(?:\/\/|#) @(\w+)$/.exec(line) ?? [];
    const turned = written.replace(ROW_OR_COLUMN, (found, alone) =>
      alone && search.by === "rows" ? (alone === "row" ? "col" : "row") : found,
    );
    const code = tag in fittings ? fittings[tag](turned) : turned;
    return code === false ? [] : [{ code, tag }];
  });
}
