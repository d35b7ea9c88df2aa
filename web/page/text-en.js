// Every word of the page, in English. Numbers arrive already formatted.

/** @import { Line } from "./types.js" */

/** @typedef {(...parts: string[]) => string} Phrase */

/** @param {string[]} names */
function listed(names) {
  return names.length < 2 ? names.join() : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

/**
 * @param {string} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === "1" ? "" : "s"}`;
}

/** Words that stand alone. `data-text` and `data-label` in index.html name them. */
const englishLabels = {
  title: "N-Queens",
  views: "Views",
  watch: "Watch",
  try: "Try it",
  compare: "Compare",
  gallery: "Gallery",
  help: "How it works",
  export: "Export",
  language: "Language",
  theme: "Theme",
  auto: "Auto",
  light: "Light",
  dark: "Dark",
  setup: "The search",
  size: "Board",
  by: "Fill",
  columns: "by columns",
  rows: "by rows",
  goal: "Find",
  first: "first solution",
  all: "all solutions",
  clear: "Clear the board",

  board: "Board",
  shade: "Shade attacked squares",
  tree: "Search tree",
  unfold: "Unfold",
  unfoldHelp: "Keep finished subtrees open. For short searches only.",
  code: "Code",
  codeLanguage: "Programming language",
  state: "State",
  stack: "Call stack",
  counters: "Counters",
  tries: "Tries",
  placements: "Placements",
  backtracks: "Backtracks",
  solutions: "Solutions",
  stepsUnit: "steps",
  legendCurrent: "this step",
  legendAttacker: "attacker",
  legendRejected: "rejected",
  legendGiven: "given",
  legendStanding: "placed",
  legendFailed: "failed (steps)",
  legendSolved: "solved",
  root: "The start",

  controls: "Playback",
  reset: "Reset",
  back: "Back",
  play: "Play",
  pause: "Pause",
  playOrPause: "Play or pause",
  forward: "Forward",
  end: "Last step",
  skip: "Skip subtree",
  next: "Next solution",
  loop: "Loop",
  speed: "Speed",
  slower: "Slower",
  faster: "Faster",
  scrubber: "Timeline",
  step: "step",
  jump: "Jump to a step",
  measure: "Count the steps",
  measureStop: "Stop counting",
  unreachable: "The engine does not answer. Is “queens serve” still running?",

  tryTitle: "Your board",
  tryHelp:
    "Click or tap a square to place a queen, and again to take her off. With a keyboard, use the arrow keys and Enter.",
  ask: "Can it be finished?",
  hint: "Give me a hint",
  goOn: "Watch the search from here",
  thinking: "Thinking…",
  possible: "Yes, this position can be finished.",
  impossible: "No, no solution keeps all these queens.",
  hopeless: "This board has no solution at all.",
  undecided: "The engine ran out of time.",
  won: "Solved! No queen attacks another.",
  queen: "queen",
  attacked: "attacked",

  textbook: "Textbook backtracking",
  "forward-checking": "Forward checking",
  "fewest-first": "Fewest open squares first",
  "textbook-idea": "Tries every square in order, and learns of a dead end only on reaching it.",
  "forward-checking-idea":
    "Crosses off attacked squares, and backs up as soon as any line has none left.",
  "fewest-first-idea":
    "Crosses off too, and always fills the line that has the fewest squares left.",
  baseline: "the baseline",
  compareNote:
    "Crossing off is work that no step shows, so the queens placed are the fairer measure of pruning.",

  previousPage: "Previous",
  nextPage: "Next",
  page: "Page",
  pages: "Pages",
  noSolutions: "There is no solution to show.",
  Identity: "first of its family",
  QuarterTurn: "turned 90°",
  HalfTurn: "turned 180°",
  ThreeQuarterTurn: "turned 270°",
  Mirror: "mirrored ↔",
  Flip: "mirrored ↕",
  Transpose: "mirrored on ╲",
  AntiTranspose: "mirrored on ╱",

  exportHelp: "A slide shows the current step. A page or an animation shows these steps:",
  exportFrom: "From step",
  exportTo: "to step",
  exportHtml: "Page (HTML)",
  exportSvg: "Slide (SVG)",
  exportGif: "Animation (GIF)",
  exportLimits:
    "A page takes up to 50,000 steps, and an animation made here up to 100. In a terminal:",
  close: "Close",

  ideaTitle: "The idea",
  idea: "Put N queens on an N×N board so that no two share a row, a column or a diagonal. Every column needs exactly one queen, so fill them in turn. Try each square: reject it if a queen attacks it, and otherwise place a queen and go on. When a column has no square left, an earlier choice was wrong, so remove the last queen and try her next square. That is backtracking. One early rejection rules out every board that begins the same way.",
  costTitle: "The cost",
  cost: "The first queen has N rows to choose from, the second at most N − 1, and so on. So at most O(N!) queens are ever placed, which is why the search is said to take O(N!) time. Diagonals rule out most of them, but the growth stays steep. Only one branch is held at a time, so the depth of the call stack, and the memory, is O(N).",
  checks:
    "The code here checks a square against every queen, in O(N) time. Keeping the rows and the diagonals (row + col and row − col) that are taken in sets makes that O(1). Each step gets cheaper, but the steps stay the same. To visit fewer nodes you must prune, for instance by backing up as soon as any column has no open square.",
  keysTitle: "Keys",
  space: "Space",
};

export const english = {
  labels: englishLabels,
  list: listed,
  /** @type {Record<Line, string>} */
  lines: { row: "row", column: "column", diagonal: "diagonal" },
  /** @type {Phrase} */
  line: (kind, name) => `${kind} ${name}`,
  /** @type {Phrase} */
  start: (size, given, plan) =>
    `Start with ${given === "0" ? "an empty" : `${counted(given, "queen")} on the`} ${size}×${size} board, and fill ${plan}.`,
  plans: { columns: "the columns from the left", rows: "the rows from the top" },
  /** @type {Phrase} */
  tightest: (kind) => `the tightest ${kind} first`,
  /** @type {(square: string, reasons: string[]) => string} */
  reject: (square, reasons) =>
    `Reject ${square}: ${reasons.join(", and ") || "the puzzle forbids this square"}.`,
  /** @type {(kind: string, queens: string[]) => string} */
  reason: (kind, queens) =>
    `same ${kind} as the queen${queens.length > 1 ? "s" : ""} on ${listed(queens)}`,
  /** @type {Record<import("./types.js").Method, Phrase>} */
  place: {
    textbook: (square) => `Place a queen on ${square}: no queen attacks it.`,
    "forward-checking": (square, line) =>
      `Place a queen on ${square}: it is the next open square of ${line}.`,
    "fewest-first": (square, line) =>
      `Place a queen on ${square}: ${line} has the fewest open squares.`,
  },
  /** @type {Phrase} */
  remove: (square, line) => `Remove the queen from ${square}: ${line} has no square left to try.`,
  /** @type {Phrase} */
  removeSolved: (square) => `Remove the queen from ${square} to look for another solution.`,
  solved: "Solved: no queen attacks another.",
  /** @type {Phrase} */
  solution: (number) => `Solution ${number}: no queen attacks another.`,
  /** @type {Phrase} */
  exhausted: (count) =>
    `Nothing is left to try: there ${["0", "1"].includes(count) ? "is" : "are"} ${count === "0" ? "no solution" : counted(count, "solution")}.`,
  /** @type {Phrase} */
  contradiction: (one, other, kind) =>
    `No solution: the queens on ${one} and ${other} share a ${kind}.`,
  /** @type {Phrase} */
  misplaced: (square) => `No solution: the puzzle forbids the queen on ${square}.`,

  /** @type {Phrase} */
  boardLabel: (size, queens) =>
    `${size}×${size} board with ${queens ? `queens on ${queens}` : "no queens"}`,
  /** @type {Phrase} */
  given: (queens) => `Given: ${queens}`,
  /** @type {Phrase} */
  nodeRejected: (square, step) => `${square}, rejected at step ${step}`,
  /** @type {Phrase} */
  nodeStanding: (square, step) => `${square}, placed at step ${step}`,
  /** @type {Phrase} */
  nodeRemoved: (square, step, steps, solutions) =>
    `${square}, placed at step ${step}: ${steps} steps, ${counted(solutions, "solution")}`,
  /** @type {Phrase} */
  position: (step, total) => `step ${step} / ${total}`,
  /** @type {Phrase} */
  perSecond: (speed) => `${speed} / s`,
  /** @type {Phrase} */
  seeking: (step) => `Searching… now past step ${step}.`,
  /** @type {Phrase} */
  outOfRange: (first, last) => `Only steps ${first} to ${last} are here.`,
  /** @type {Phrase} */
  notAStep: (typed) => `“${typed}” is not a step number.`,
  /** @type {Phrase} */
  badAddress: (name, value) =>
    `The address has ${name}=${value}, which makes no sense here and is ignored.`,

  /** @type {Phrase} */
  progress: (placed, size) => `${placed} of ${counted(size, "queen")} placed.`,
  /** @type {Phrase} */
  clash: (one, other, kind) => `The queens on ${one} and ${other} share a ${kind}.`,
  /** @type {Phrase} */
  moreClashes: (count) => `And ${count} more.`,
  /** @type {Phrase} */
  hintPlace: (square) => `Try ${square}: the board can be finished from there.`,
  /** @type {Phrase} */
  hintRemove: (squares) => `This cannot be finished. Clear ${squares}, and it can.`,

  /** @type {Phrase} */
  share: (steps, placements) => `${steps} of the steps, ${placements} of the placements`,
  /** @type {Phrase} */
  atLeast: (count) => `${count} counted so far`,

  /** @type {Phrase} */
  totals: (solutions, families) =>
    `${counted(solutions, "solution")} in ${families} ${families === "1" ? "family" : "families"}. Turning or mirroring a solution gives the others of its family.`,
  totalsUnknown: "Turning or mirroring a solution gives the others of its family.",
  /** @type {Phrase} */
  family: (number) => `Family ${number}`,
  /** @type {Phrase} */
  members: (count) => counted(count, "solution"),
  /** @type {Phrase} */
  listing: (count) => `Listing… now past family ${count}.`,
};
