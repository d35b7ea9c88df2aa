// The page's words in English, besides those of the catalogue in src/phrases. Numbers arrive already formatted.

/** @typedef {(...parts: string[]) => string} Phrase */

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
  legendSpent: "nothing left to try",
  legendLeft: "removed after a solution",
  legendSolved: "solved (steps)",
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
  stop: "Stop",
  loading: "Loading…",
  noAnswer: "This could not be loaded yet.",
  unreachable:
    "The server does not answer. Is “queens serve” still running? The page keeps trying.",

  tryTitle: "Your board",
  tryHelp: "Click or tap a square to place a queen, and again to take her off.",
  ask: "Can it be finished?",
  hint: "Give me a hint",
  undo: "Undo",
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
  compareHelp: "The same step of three searches.",
  baseline: "the baseline",
  compareNote:
    "A bar shows the length of its search. Crossing off is work that no step shows, so the queens placed are the fairer measure of pruning.",

  method: "Method",
  methods: "Methods",
  backtracking: "Backtracking",
  localSearch: "Local search",
  "hill-climbing": "Hill climbing",
  "min-conflicts": "Min-conflicts",
  annealing: "Annealing",
  sidewaysMoves: "Sideways moves in a row",
  reseed: "New random start",
  moves: "Moves",
  sideways: "Sideways",
  restarts: "Restarts",
  skipRun: "Next restart",
  legendSolution: "solution",
  compareLocalNote:
    "All three start from the same board. A step of hill climbing weighs every square, one of min-conflicts a single line, and one of annealing a single square.",
  localIdea:
    "Local search starts instead with a queen in every column, and moves one at a time to remove conflicts: pairs of queens that attack each other. It can get stuck in a local minimum, where no move helps. Sideways moves, some worse moves and fresh starts get it out. It is often quick, but cannot prove that there is no solution.",

  quiz: "Predict the next step",
  quizAsk: "Pick the square of the next queen, or the queen that comes off.",
  quizRight: "Right!",
  quizOver: "Nothing is left to predict.",
  quizAgain: "Start again",

  newPuzzle: "New puzzle",
  puzzleKind: "Kind of puzzle",
  "kind-queens": "with given queens",
  "kind-blocked": "with blocked squares",
  easy: "Easy: some row or column always has only one open square.",
  medium: "Medium: cross off squares whose queen would leave a row or column no square.",
  hard: "Hard: try a square, and follow the forced moves until they fail.",
  expert: "Expert: you will have to try a square while trying another.",
  exportKind: "Kind of picture",

  previousPage: "Previous",
  nextPage: "Next",
  page: "Page",
  pages: "Pages",
  noSolutions: "There is no solution to show.",
  ways: "Show how many ways remain",
  counting: "Counting…",
  alone: "the same when turned or mirrored",
  Identity: "first of its family",
  QuarterTurn: "turned 90°",
  HalfTurn: "turned 180°",
  ThreeQuarterTurn: "turned 270°",
  Mirror: "mirrored ↔",
  Flip: "mirrored ↕",
  Transpose: "mirrored on ╲",
  AntiTranspose: "mirrored on ╱",

  exportHelp: "Each file takes the language, theme and shading that are on show.",
  exportStep: "Step",
  exportFrom: "From step",
  exportTo: "to step",
  exportHtml: "Page (HTML)",
  exportSvg: "Slide",
  exportGif: "Animation (GIF)",
  exportEmpty: "Type the number of a step.",
  exportBackwards: "The first step comes after the last.",
  exportTerminal: "The same in a terminal:",
  close: "Close",

  share: "Share",
  options: "Options",
  details: "Show the code",
  welcomeTitle: "The N-Queens puzzle",
  welcomePuzzle: "Can you put N queens on an N×N chessboard so that none attacks another?",
  welcomeMoves: "A queen attacks along her row, column and diagonals.",
  welcomeAttack: "So no two queens may stand on the same line.",
  welcomeSolved: "Five queens, and all are safe. That is a solution.",
  welcomeWatch: "Watch a computer solve it",
  welcomeTry: "Solve it myself",
  treeEmpty:
    "Press Play. Each square that the search tries will appear here, as a branch of a tree.",
  ownStart: "From your own board",
  badStart:
    "A start needs one queen in every column (or row, if rows are filled), on no blocked square.",
  badQuiz: "Only textbook backtracking has a quiz.",
  cannotStart:
    "This page could not start its search here. A course site or a notebook may forbid that: download the file, and open it in an up-to-date browser.",
  legendBest: "best move",
  legendOpen: "open",
  legendTally: "open squares in this line",
  leftSizes: "sizes of left",
  conflictsAxis: "conflicts",
  stepAxis: "step",
  gaveUp: "Gave up",
  stepsToNone: "steps to show that there is no solution",
  givenRule: "Given queen: she is part of the puzzle, and stays.",
  blockedRule: "Blocked square: no queen may stand here, but attacks pass over it.",
  cleared: "Good. Now the board can be finished.",
  puzzleTitle: "A puzzle with one solution",
  difficulty: "Difficulty",
  "difficulty-easy": "Easy",
  "difficulty-medium": "Medium",
  "difficulty-hard": "Hard",
  "difficulty-expert": "Expert",
  makingPuzzle: "Making a puzzle… A move on this board cancels that.",
  puzzleMade: "Here is a new puzzle. Undo brings back the last board.",
  handOverTitle: "Let the computer go on",
  repair: "Repair it by local search",
  repairHelp: "Local search needs a queen in every column. They may attack each other.",
  quizNoBacktrack: "No queen had to come off yet. Go on, and one will.",
  quizOn: "Go on",
  chooseSquare: "Choose a square of the board",
  pickSquare: "Pick that square",
  shareWhat: "What to share",
  shareStep: "This step of the search",
  shareBoard: "This board, with my queens on it",
  sharePage: "This page of solutions",
  shareCheck: "This tab, without my output",
  sharePuzzle: "This puzzle, without the answer",
  shareAsGiven: "A puzzle with these queens given",
  shareLanguage: "Open in English for everyone",
  shareLink: "Link",
  shareCopy: "Copy link",
  shareCopied: "The link is copied.",
  shareCopyByHand: "The browser would not copy it. The link is selected, so copy it yourself.",
  shareSave: "Save a copy to send",
  shareFileNote:
    "This page is a file, so a link to it would not work for others. Send them a copy: it opens on what you chose here, and needs no internet.",
  shareLocalNote:
    "This link works only on this computer. For others, send a file: use Export in Watch, or Share in queens.html.",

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
  /** @type {Record<string, Phrase>} What each tab is for. */
  goals: {
    watch: (size) =>
      `Watch a computer place ${counted(size, "queen")} so that no two share a row, column or diagonal.`,
    try: (size) =>
      `Place ${counted(size, "queen")} so that no two share a row, column or diagonal.`,
    compare: (size) =>
      `Three methods race to place ${counted(size, "queen")}. Which needs the fewest steps?`,
    gallery: (size) => `Every way to place ${counted(size, "queen")} so that none attacks another.`,
    check: () => "Wrote your own solver? Find out whether its output is right, and if not, why.",
  },
  /** @type {Phrase} */
  sentences: (...sentences) => sentences.join(" "),
  /** @type {Phrase} */
  squaresLeft: (lines) => `. Squares left in ${lines}`,
  /** @type {Phrase} */
  boardSizes: (largest) => `The page has boards from 1×1 to ${largest}×${largest}.`,
  /** @type {Phrase} */
  stepsInAll: (scores) => `Steps in all: ${scores}`,
  /** @type {Phrase} */
  gaveUpAfter: (steps) => `no solution found in ${steps} steps`,
  /** @type {Phrase} */
  perhapsSaved: (name) =>
    `If ${name} is not among your downloads, the site around this page forbids saving. Download the page itself, and open it in your browser.`,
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
  badAddress: (parameters) =>
    `Part of the link could not be used, and was left out: ${parameters}.`,
  /** @type {Phrase} */
  takesOneOf: (name, choices) => `The choices for “${name}” are ${choices}.`,
  /** @type {Phrase} */
  startLost: (line) =>
    `Your own board does not have a queen in every ${line}, so local search now starts from a random one. The browser's Back button brings yours back.`,
  /** @type {Phrase} */
  failed: (reason) => `The engine failed (${reason}). Try again, or reload the page.`,
  /** @type {Phrase} */
  excerpt: (first, last) => `This file holds only steps ${first} to ${last} of the search.`,
  /** @type {Phrase} */
  cutShort: (last) =>
    `This file ends here, at step ${last}. The search goes on, but its later steps and solutions are not in the file.`,
  /** @type {Phrase} */
  exportLimits: (page, animation) =>
    `A page holds up to ${page} steps. An animation holds up to ${animation}, and shows at most 50 a second.`,
  /** @type {Phrase} */
  tooLong: (most, first, last) => `That is more than ${most} steps. Try ${first} to ${last}.`,
  /** @type {Phrase} */
  drawing: (step) => `Drawing… now at step ${step}.`,
  /** @type {Phrase} */
  saved: (name) => `Saved as ${name}.`,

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

  /** @type {Record<import("./types.js").Method, Phrase>} */
  ideas: {
    textbook: () => "Tries every square in order, and learns of a dead end only on reaching it.",
    "hill-climbing": () => "Makes the best of all moves, and starts afresh when none helps.",
    "min-conflicts": (line) => `Moves a random attacked queen to the safest square of her ${line}.`,
    annealing: () => "Tries random moves, and takes a worse one less and less often.",
    "forward-checking": (line) =>
      `Crosses off attacked squares, and backs up as soon as any empty ${line} has none left.`,
    "fewest-first": (line) =>
      `Crosses off too, and always fills the ${line} that has the fewest squares left.`,
  },
  /** @type {Phrase} */
  share: (steps, placements) => `${steps} of the steps, ${placements} of the placements`,
  /** @type {Phrase} */
  atLeast: (count) => `${count} counted so far`,

  /** @type {Phrase} */
  blocked: (count) => counted(count, "blocked square"),
  /** @type {Phrase} */
  sidewaysLimit: (most) => (most === "0" ? "no sideways moves" : `up to ${most} sideways`),
  /** @type {Phrase} */
  restartsInAll: (count) => `${counted(count, "restart")} in all`,
  /** @type {Phrase} */
  plotLabel: (before, first, now, step) =>
    `Conflicts: ${before} at step ${first}, and ${now} at step ${step}`,

  /** @type {Phrase} */
  score: (right, asked) => `Score: ${right} of ${asked}`,
  /** @type {Phrase} */
  missFull: (right) => `No: the board was full, so the newest queen, on ${right}, had to come off.`,
  /** @type {Phrase} */
  missGiven: (square) => `Not ${square}: a given queen never comes off.`,
  /** @type {Phrase} */
  missStays: (square, line) =>
    `Not ${square}: ${line} still had a safe square, so no queen came off.`,
  /** @type {Phrase} */
  missOlder: (square, right) =>
    `Not ${square}: only the newest queen comes off, and that was ${right}.`,
  /** @type {Phrase} */
  missLine: (square, line) => `Not ${square}: the search was filling ${line}.`,
  /** @type {Phrase} */
  missUnsafe: (square, objection) => `Not ${square}: ${objection}.`,
  /** @type {Phrase} */
  missLater: (square, right) => `Not ${square}: it is safe, but ${right} comes first.`,
  /** @type {Phrase} */
  missTried: (square) => `Not ${square}: the search had tried it already, with these same queens.`,

  /** @type {Phrase} */
  exercise: (difficulty) => `There is exactly one solution. ${difficulty}`,

  /** @type {Phrase} */
  totals: (solutions, families) =>
    `${counted(solutions, "solution")} in ${families} ${families === "1" ? "family" : "families"}. Turning or mirroring a solution gives the others of its family.`,
  /** @type {Phrase} */
  waysLeft: (ways) => `${counted(ways, "way")} to finish`,
  /** @type {Phrase} */
  total: (solutions) => `${counted(solutions, "solution")}.`,
  /** @type {Phrase} */
  solutionNumber: (number) => `Solution ${number}`,
  /** @type {Phrase} */
  notAPage: (typed) => `“${typed}” is not a page number.`,
  /** @type {Phrase} */
  family: (number) => `Family ${number}`,
  /** @type {Phrase} */
  members: (count) => counted(count, "solution"),
  /** @type {Phrase} */
  listing: (count) => `Listing… now past family ${count}.`,
};
