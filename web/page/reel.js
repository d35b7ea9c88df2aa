// The steps of one search, fetched clip by clip. Every decision in them is the engine's: this
// file only does the bookkeeping that turns them into frames.

import { embedded } from "./dom.js";
import { holds } from "./squares.js";

/** @import { Clip, Frame, Leap, Listings, Moment, Search, Source, Square, Step, Summary, TreeNode, WireStep, Words } from "./types.js" */

export const CLIP_STEPS = embedded.clipSteps;
const KEPT_CLIPS = 24;
export const HISTORY = embedded.historySteps;

/**
 * A step as the views take it.
 * @param {WireStep} sent
 * @param {Words[]} sentences
 * @returns {Step}
 */
export function unpackedStep({ row, column, sentence, ...rest }, sentences) {
  /** @type {Square | undefined} */
  const square = row === undefined || column === undefined ? undefined : [row, column];
  return { ...rest, square, sentence: sentences[sentence] };
}

/**
 * @param {import("./types.js").WireClip} sent
 * @returns {Clip}
 */
export function unpackedClip({ steps, sentences, ...rest }) {
  return { ...rest, steps: steps.map((step) => unpackedStep(step, sentences)) };
}

/**
 * Applies a step to a tree whose finished subtrees are collapsed.
 * @param {TreeNode[]} tree
 * @param {Step} step
 * @param {number} number
 */
export function grow(tree, { kind, square, queens, own }, number) {
  const last = tree.at(-1);
  if (own && queens && kind !== "wrong") {
    regrow(tree, queens, number);
  } else if (kind === "solved") {
    for (const node of tree) if (node.fate === "standing") node.solutions += 1;
  } else if (kind === "remove") {
    tree.length = tree.findLastIndex((node) => node.fate === "standing") + 1;
    const queen = tree[tree.length - 1];
    queen.fate = "removed";
    queen.steps = number - queen.step + 1;
  } else if (square && (kind === "place" || kind === "reject")) {
    const depth = last ? last.depth + Number(last.fate === "standing") : 0;
    const fate = kind === "place" ? "standing" : "rejected";
    tree.push({ square, depth, step: number, fate, steps: 1, solutions: 0 });
  }
}

/**
 * Makes these queens the tree's branch. Somebody's own program may change any of them at once.
 * @param {TreeNode[]} tree
 * @param {Square[]} queens
 * @param {number} number
 */
function regrow(tree, queens, number) {
  const standing = tree.filter((node) => node.fate === "standing");
  const differs = standing.findIndex(
    (node, at) => !queens[at] || !holds([queens[at]], node.square),
  );
  const kept = differs < 0 ? standing.length : differs;
  for (let count = standing.length; count > kept; count--) grow(tree, { kind: "remove" }, number);
  for (const square of queens.slice(kept)) {
    // Each square has one slot in its level, and a search that jumps about comes back to it.
    const depth = tree.filter((node) => node.fate === "standing").length;
    const old = tree.findIndex((node) => node.depth === depth && holds([square], node.square));
    if (old >= 0) tree.splice(old, 1);
    grow(tree, { kind: "place", square }, number);
  }
}

/**
 * Applies a step to the board, the tree and the counters.
 * @param {Moment} now
 * @param {Step} step
 * @param {number} number
 */
export function advance(now, step, number) {
  const { kind, square = [0, 0], from = square, conflicts } = step;
  const { counts, history, queens } = now;
  grow(now.tree, step, number);
  if (kind === "place") now.queens = [...queens, square];
  if (kind === "remove") now.queens = queens.slice(0, -1);
  if (kind === "move") now.queens = queens.map((queen) => (holds([from], queen) ? square : queen));
  // A wrong step shows the position that it is about, and changes nothing.
  if (step.queens && kind !== "wrong") now.queens = step.queens;
  counts.tries += Number(["reject", "place", "move", "stay", "jump"].includes(kind));
  counts.placements += Number(kind === "place");
  counts.backtracks += Number(kind === "remove");
  counts.solutions += Number(kind === "solved");
  counts.moves += Number(kind === "move");
  counts.sideways += Number(kind === "move" && conflicts === history.at(-1)?.[1]);
  counts.restarts += Number(kind === "restart");
  if (conflicts !== undefined) history.push([kind, conflicts]);
}

export class Reel {
  /** @type {Summary | undefined} */
  summary;
  /** @type {Listings | undefined} Every clip brings the same ones. */
  listings;
  /** The last step that can be shown, once that is known. */
  last = Infinity;
  /** The search has at least this many steps. */
  #reached = 1;
  /** @type {Promise<void> | undefined} */
  #measuring;
  /** @type {Map<number, Clip>} */
  #clips = new Map();
  /** @type {Map<number, Promise<void>>} */
  #requests = new Map();

  /**
   * @param {Search} search
   * @param {Source} source
   * @param {Summary} [excerpt] For a source that has only these steps.
   */
  constructor(search, source, excerpt) {
    this.search = search;
    this.source = source;
    this.summary = excerpt;
    this.isExcerpt = excerpt !== undefined;
    /** Whether the search goes on after the last step here. */
    this.isCutShort = excerpt !== undefined && excerpt.last !== excerpt.total;
    this.first = excerpt?.first ?? 1;
    this.last = excerpt?.last ?? Infinity;
  }

  /** The last step that is known to be here. */
  get length() {
    return this.last < Infinity ? this.last : this.#reached;
  }

  get isMeasured() {
    return this.isExcerpt || Boolean(this.summary?.total);
  }

  /** Asks for the length of the search and its solutions. A long one needs several calls. */
  measure() {
    const note = (/** @type {Summary} */ summary) => {
      this.summary = summary;
      this.#reached = Math.max(this.#reached, summary.last);
      this.last = summary.total ?? this.last;
    };
    return (this.#measuring ??= this.source
      .summary()
      .then(note)
      .finally(() => (this.#measuring = undefined)));
  }

  /**
   * @param {Leap} leap
   * @param {Frame} from
   * @returns {Promise<number | undefined>} The step, unless the engine has only got closer to it.
   */
  async find(leap, from) {
    const found = await this.source.find(leap, from);
    if ("step" in found) return found.step;
    this.#reached = Math.max(this.#reached, found.reached);
  }

  /**
   * The frame of a step, or of the nearest that there is, if its clip is here.
   * @param {number} wanted
   * @returns {Frame | undefined}
   */
  frame(wanted) {
    const number = this.#clamp(wanted);
    const clip = this.#clips.get(this.#clipStart(number));
    if (!clip) return undefined;
    const now = {
      tree: clip.tree.map((node) => ({ ...node })),
      counts: { ...clip.counts },
      history: [...clip.history],
      queens: clip.queens,
    };
    for (let index = 1; index <= number - clip.first; index++) {
      advance(now, clip.steps[index], clip.first + index);
    }
    const step = clip.steps[number - clip.first];
    return {
      ...now,
      search: this.search,
      number,
      step,
      queens: step.queens ?? now.queens,
      history: now.history.slice(-HISTORY),
    };
  }

  /**
   * Asks once for the clip of a step. In a long search that may only get closer to it.
   * @param {number} wanted
   * @returns {Promise<boolean>} Whether it had to ask.
   */
  async load(wanted) {
    const start = this.#clipStart(this.#clamp(wanted));
    if (this.#clips.has(start)) return false;
    const pending = this.#requests.get(start);
    const request = pending ?? this.#fetch(start).finally(() => this.#requests.delete(start));
    this.#requests.set(start, request);
    await request;
    return !pending;
  }

  /**
   * Loads the clips on both sides of a step, so that playing never has to wait.
   * @param {number} step
   * @returns {Promise<boolean>} Whether it had to ask.
   */
  async loadAround(step) {
    const sides = [CLIP_STEPS, -CLIP_STEPS].map((side) => this.#clamp(step) + side);
    return (await Promise.all(sides.map((side) => this.load(side)))).includes(true);
  }

  /** Every step of the search, if it has no more than two clips and they are here. */
  wholeSearch() {
    const clips = [1, 1 + CLIP_STEPS].flatMap((start) => this.#clips.get(start) ?? []);
    const isWhole = clips[0]?.first === 1 && clips.at(-1)?.ends;
    const steps = isWhole ? clips.flatMap((clip) => clip.steps) : undefined;
    // A program that changes several queens at once has no tree to unfold.
    return steps?.some((step) => step.own && step.queens && step.kind !== "wrong")
      ? undefined
      : steps;
  }

  /** @param {number} step */
  #clamp(step) {
    return Math.max(this.first, Math.min(step, this.last));
  }

  /** @param {number} step */
  #clipStart(step) {
    return step - ((step - this.first) % CLIP_STEPS);
  }

  /** @param {number} start */
  async #fetch(start) {
    const clip = await this.source.clip(start);
    const reached = "reached" in clip ? clip.reached : clip.first + clip.steps.length - 1;
    this.#reached = Math.max(this.#reached, reached);
    if ("reached" in clip) return;
    this.listings ??= clip.listings;
    if (clip.ends) this.last = reached;
    // Asked for a step beyond the end, the engine sends the last step instead.
    if (clip.first === start) this.#clips.set(start, clip);
    if (this.#clips.size > KEPT_CLIPS) this.#clips.delete([...this.#clips.keys()][0]);
  }
}
