// Runs each listing as the page shows it. It must print the engine's solutions, and pass through
// its lit lines in the order of the engine's steps.

import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import ts from "typescript";
import { fitListing, LANGUAGES } from "../page/listing.js";
import { trace, web } from "./fixtures.js";

/** @import { Search } from "../page/types.js" */

/** @type {Record<string, { run: string, report: (kind: string) => string }>} */
const TOOLS = {
  typescript: {
    run: "node queens.mjs",
    report: (kind) => `console.log("${kind} " + row + " " + col);`,
  },
  python: { run: "python3 queens.py", report: (kind) => `print("${kind}", row, col)` },
  java: {
    run: "javac -Xlint -Werror Queens.java && java Queens",
    report: (kind) => `System.out.println("${kind} " + row + " " + col);`,
  },
  go: { run: "go run queens.go", report: (kind) => `fmt.Println("${kind}", row, col)` },
  rust: {
    run: "rustc -D warnings --edition 2024 queens.rs && ./queens",
    report: (kind) => `println!("${kind} {row} {col}");`,
  },
};

/** @type {Search} */
const PLAIN = { size: 8, given: [], forbidden: [], by: "columns", all: false, method: "textbook" };

/** @type {[string, Search][]} */
const SEARCHES = [
  ["8", PLAIN],
  [
    "7 --all --by rows --place b5 --block a7,g6",
    {
      ...PLAIN,
      size: 7,
      all: true,
      by: "rows",
      given: [[2, 1]],
      forbidden: [
        [0, 0],
        [1, 6],
      ],
    },
  ],
];

/**
 * What a listing with reports should print, with each solution as its numbers alone.
 * @param {string} words
 * @param {Search} search
 */
function expectedLines(words, search) {
  const queens = [...search.given];
  return trace(`${words} --format jsonl`)
    .trim()
    .split("\n")
    .flatMap((line) => {
      const { kind, row, column } = JSON.parse(line);
      if (kind === "place") queens.push([row, column]);
      if (kind === "remove") queens.pop();
      if (kind === "solved") return [queens.join()];
      return row === undefined ? [] : [`${kind} ${row} ${column}`];
    });
}

for (const [name, language] of Object.entries(LANGUAGES)) {
  for (const [words, search] of SEARCHES) {
    test(`${name} agrees with \`queens trace ${words}\``, () => {
      const { run, report } = TOOLS[name];
      const lines = fitListing(
        readFileSync(join(web, "listings", language.file), "utf8"),
        language,
        search,
      );
      for (const kind of ["start", "reject", "place", "remove", "solved", "exhausted"]) {
        expect(lines.filter((line) => line.tag === kind)).toHaveLength(1);
      }
      const reporting = lines.map(({ code, tag }) => {
        if (!["reject", "place", "remove"].includes(tag)) return code;
        if (code.endsWith(") continue;"))
          return code.replace("continue;", `{ ${report(tag)} continue; }`);
        return `${/^\s*/.exec(code)}${report(tag)}\n${code}`;
      });
      const [cwd, program] = [test.info().outputPath(), reporting.join("\n")];
      mkdirSync(cwd, { recursive: true });
      if (name === "typescript")
        writeFileSync(
          join(cwd, "queens.mjs"),
          ts.transpile(program, { target: ts.ScriptTarget.ES2022 }),
        );
      else writeFileSync(join(cwd, language.file), program);

      const printed = execSync(run, { cwd, encoding: "utf8" }).trim().split("\n");
      const plain = printed.map((line) =>
        line.startsWith("[") ? line.match(/\d+/g)?.join() : line,
      );
      expect(plain).toEqual(expectedLines(words, search));
      expect(printed.some((line) => line.startsWith("["))).toBe(true);
    });
  }
}
