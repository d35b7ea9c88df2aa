// The shapes that the engine sends (src/page/reel.rs), and those made of them.

/** @typedef {[row: number, column: number]} Square Both from 0, with row 0 on top. */
/** @typedef {"row" | "column" | "diagonal"} Line */
/** @typedef {"hill-climbing" | "min-conflicts" | "annealing"} LocalMethod */
/** @typedef {"textbook" | "forward-checking" | "fewest-first" | LocalMethod} Method */

/** @typedef {{ name: string, by: "columns" | "rows", deed: string, advice: string }} Cause */

/**
 * @typedef {object} Search
 * @property {number} size
 * @property {Square[]} given The queens that the search may not move, the user's among them.
 * @property {Square[]} forbidden
 * @property {"columns" | "rows"} by
 * @property {boolean} all
 * @property {Method} method
 * @property {boolean} [isOwn] Whether somebody's own program made it.
 */

/**
 * @typedef {object} Step
 * @property {"start" | "reject" | "place" | "remove" | "solved" | "exhausted"
 *   | "move" | "stay" | "stuck" | "restart" | "give-up" | "jump" | "note" | "wrong"} kind
 * @property {Square} [square]
 * @property {Square[]} [attackers]
 * @property {number} [spent] For a removal, the column or row that has nothing left to try.
 * @property {number} [conflicts] This and the rest are for a local search.
 * @property {Square} [from]
 * @property {number} [temperature]
 * @property {Square[]} [queens] After a restart.
 * @property {Words} [sentence]
 * @property {Square[]} [marked] The squares that a wrong step is about.
 * @property {OwnStep} [own] In somebody's own program.
 */

/** @typedef {Record<string, string>} Words A sentence, by language. */

/**
 * A step as it is sent: a line of `queens trace --format jsonl`, and the index of its sentence.
 * @typedef {Omit<Step, "square" | "sentence"> & { row?: number, column?: number, sentence: number }} WireStep
 * @typedef {Omit<Clip, "steps"> & { steps: WireStep[], sentences: Words[] }} WireClip
 * @typedef {Omit<Recording, "clips"> & { clips: WireClip[], sentences: Words[] }} WireRecording
 */

/**
 * @typedef {object} OwnStep
 * @property {number} line From 1.
 * @property {number[]} suspects The lines to look at.
 * @property {[name: string, value: string][]} variables
 * @property {string[]} calls The outermost first.
 */

/**
 * @typedef {object} Program One run of somebody's own program, from src/debug/replay.rs.
 * @property {number} size
 * @property {Search["by"]} by
 * @property {string[]} source
 * @property {number | null} wrong The number of the wrong step.
 * @property {number[]} suspects
 * @property {Words[]} summary
 * @property {Words} button
 * @property {Words[]} sentences Steps name these, and the texts, by their index.
 * @property {string[]} texts
 * @property {(WireStep & { line: number, variables: number[][], calls: number[] })[]} steps
 */

/** @typedef {Pick<Frame, "queens" | "tree" | "history" | "counts">} Moment What steps change. */

/**
 * @typedef {Record<"tries" | "placements" | "backtracks" | "solutions" | "moves" | "sideways"
 *   | "restarts", number>} Counts
 */

/** @typedef {[kind: string, conflicts: number][]} History The last steps of a local search. */
/** @typedef {Record<string, [code: string, tags: string[]][]>} Listings By language. */

/**
 * @typedef {object} TreeNode A square that the search has tried.
 * @property {Square} square
 * @property {number} depth
 * @property {number} step The step that tried it.
 * @property {"rejected" | "standing" | "removed"} fate
 * @property {number} steps Once it is removed, the size of its subtree.
 * @property {number} solutions
 */

/**
 * @typedef {object} Clip A run of steps, and the state just after the first of them.
 * @property {number} first
 * @property {Counts} counts
 * @property {Square[]} queens
 * @property {TreeNode[]} tree
 * @property {History} history
 * @property {Step[]} steps
 * @property {Listings} listings
 * @property {boolean} ends Whether the search ends with this clip.
 */

/**
 * @typedef {object} Summary What the scrubber shows.
 * @property {number} first
 * @property {number} last
 * @property {number | null} total The length of the whole search, if it is known.
 * @property {Counts | null} counts The work of the whole search, if it is known.
 * @property {"solved" | "exhausted" | "give-up" | null} [ending] How it ends, if that is known.
 * @property {[step: number, solutions: number][]} marks
 */

/**
 * @typedef {object} Unfinished The engine's turn is over, and it can be asked again.
 * @property {number} reached
 * @property {number} [drawn] The share of an animation that is done.
 */

/** @typedef {"next-solution" | "skip-subtree"} Leap */

/**
 * @typedef {object} Source Where steps come from: the engine, or an exported file's own data.
 * @property {(first: number) => Promise<Clip | Unfinished>} clip
 * @property {() => Promise<Summary>} summary
 * @property {(leap: Leap, from: Frame) => Promise<{ step: number } | Unfinished>} find
 */

/**
 * @typedef {object} Frame All that the views show of one step.
 * @property {Search} search
 * @property {number} number
 * @property {Step} step
 * @property {Square[]} queens The puzzle's own, then the search's, oldest first; or line by line.
 * @property {TreeNode[]} tree With finished subtrees collapsed, in the order of the steps.
 * @property {History} history
 * @property {Counts} counts
 */

/** @typedef {{ search: Search, summary: Summary, clips: Clip[], listings: Listings, settings: string }} Recording */

/**
 * @typedef {object} Embedded What src/page/files.rs puts in the page.
 * @property {Record<string, Record<string, string>>} phrases By language and name.
 * @property {Record<string, string[]>} choices The engine's names for each option, in order.
 * @property {Record<string, Record<string, string>>} aliases By option, other words for them.
 * @property {Method[]} localMethods
 * @property {Method[]} lookAheadMethods
 * @property {string[]} looks The settings that say how the page looks.
 * @property {number} largestBoard
 * @property {number} mostSideways
 * @property {number} clipSteps In every clip but the last.
 * @property {number} historySteps How many steps of a local search are plotted.
 * @property {{ html: number, gif: number }} mostSteps Of an export.
 * @property {WireRecording | { program: Program, settings: string }} [recording] In an exported file.
 * @property {string} [worker] The Web Worker's script, in the page that needs no server.
 * @property {string} [engine] Two WebAssembly modules: see `startEngine` in the worker.
 */

export {};
