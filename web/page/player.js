// One timeline over one reel or several. The user's moves wait in line, and are carried out in
// order as their steps arrive, so a slow engine changes when things happen and never what.

import { rememberStep, settings } from "./address.js";
import { isLocal } from "./settings.js";
import { notifyToo } from "./notice.js";
import { redraw } from "./redraw.js";
import { figure, text } from "./text.js";

/** @import { Reel } from "./reel.js" */
/** @import { Frame, Leap } from "./types.js" */

/** @typedef {{ step: number, cause?: "play" | "drag" }} StepMove */
/** @typedef {StepMove | { by: number } | { leap: Leap }} Move */

/** Stands for the last step, whichever that is. */
export const END = Number.MAX_SAFE_INTEGER;
/** After this many milliseconds, a wait is worth telling the user of. */
const SLOW = 300;
/** For how many milliseconds the steps of a search are counted without being asked. */
const GLANCE = 1200;

export class Player {
  /** @type {Reel[]} */
  reels = [];
  /** @type {Frame[]} One for each reel, once the first step has arrived. */
  frames = [];
  playing = false;
  /** @type {"glance" | "whole" | undefined} How much of the search is being counted. */
  measuring;
  /** Whether a move has been waiting for a while. */
  isSlow = false;
  /** @type {unknown} Why the last move could not be made. */
  failure;
  /** @type {Move[]} */
  #moves = [];
  #isFetching = false;
  #slowTimer = 0;
  #remembered = 0;

  get first() {
    return this.reels[0]?.first ?? 1;
  }

  /** Infinite until the end of every reel is known. */
  get last() {
    return Math.max(1, ...this.reels.map((reel) => reel.last));
  }

  /** The last step that is known to exist. */
  get reached() {
    return Math.max(1, ...this.reels.map((reel) => reel.length));
  }

  /** The last step that the engine has come to in every reel. */
  get progress() {
    const unfinished = this.reels.filter((reel) => reel.last === Infinity);
    return Math.min(this.reached, ...unfinished.map((reel) => reel.length));
  }

  /** The step on show. */
  get step() {
    return Math.max(this.first, ...this.frames.map((frame) => frame.number));
  }

  /** The step that is on its way, if its number is known, or else the one on show. */
  get wanted() {
    const [move] = this.#moves;
    if (move && "step" in move && move.step < END && move.cause !== "play") return move.step;
    return this.frames.length > 0 ? this.step : settings.step;
  }

  get isWaiting() {
    return this.#moves.length > 0;
  }

  /**
   * Shows these reels, at the step that the settings name.
   * @param {Reel[]} reels
   */
  open(reels) {
    if (reels.length === this.reels.length && reels.every((reel, i) => reel === this.reels[i])) {
      if (reels.length > 0 && settings.step !== this.#remembered) this.stopAt(settings.step);
      return;
    }
    this.reels = reels;
    this.frames = [];
    this.measuring = undefined;
    this.#dropMoves();
    if (reels.length === 0) return;
    this.goTo({ step: settings.step });
    // A race needs its outcome, and a local search soon succeeds or gives up.
    const isShortRace = reels.length > 1 && isLocal(reels[0].search.method);
    void this.measure(isShortRace ? "whole" : "glance");
  }

  /**
   * Makes a move at once, in place of any that are waiting.
   * @param {StepMove} move
   */
  goTo(move) {
    this.#moves = [move];
    this.#advance();
  }

  /**
   * @param {number} step
   * @param {StepMove["cause"]} [cause]
   */
  stopAt(step, cause) {
    this.playing = false;
    this.goTo({ step, cause });
  }

  /**
   * Stops playing, and makes a move from wherever those before it lead.
   * @param {Move} move
   */
  add(move) {
    this.pause();
    if (!this.isWaiting && this.frames.length === 0) this.#moves.push({ step: settings.step });
    this.#moves.push(move);
    this.#advance();
  }

  pause() {
    if (!this.playing) return;
    this.playing = false;
    this.#moves = this.#moves.filter((move) => !("step" in move && move.cause === "play"));
    this.#advance();
  }

  /** Gives up waiting. With nothing on show, the step that the engine has come to is shown. */
  stop() {
    this.stopAt(this.frames.length > 0 ? this.step : Math.min(this.progress, this.wanted));
  }

  /** @param {Player["measuring"]} extent `undefined` stops the counting. */
  async measure(extent) {
    const reels = this.reels;
    const unmeasured = () => reels.filter((reel) => !reel.isMeasured);
    let until = Infinity;
    this.measuring = extent;
    redraw();
    while (unmeasured().length > 0 && extent && performance.now() < until) {
      try {
        await Promise.all(unmeasured().map((reel) => reel.measure()));
      } catch {
        // The button to count the steps stays, and a broken engine is reported by the next move.
        break;
      }
      if (reels !== this.reels || extent !== this.measuring) return redraw();
      if (extent === "glance") until = Math.min(until, performance.now() + GLANCE);
      redraw();
    }
    if (reels === this.reels) this.measuring = undefined;
    redraw();
  }

  /** Makes as many moves as it can with the steps that are here, and asks for what is missing. */
  #advance() {
    this.failure = undefined;
    while (this.isWaiting) {
      const [move] = this.#moves;
      if ("by" in move) {
        this.#moves[0] = { step: Math.max(this.first, Math.min(this.step + move.by, this.last)) };
      } else if ("leap" in move && this.step >= this.last) {
        this.#moves[0] = { step: this.last };
      } else if ("step" in move && this.#show(move.step)) {
        this.#moves.shift();
        this.#arrive(move);
      } else {
        if (!this.#isFetching) void this.#fetch(move);
        break;
      }
    }
    this.#report();
  }

  #report() {
    if (this.isWaiting) {
      this.#slowTimer ||= window.setTimeout(() => {
        this.isSlow = true;
        redraw();
      }, SLOW);
    } else {
      clearTimeout(this.#slowTimer);
      this.#slowTimer = 0;
      this.isSlow = false;
    }
    if (this.wanted !== settings.step || !this.playing) rememberStep(this.wanted, this.playing);
    this.#remembered = settings.step;
    redraw();
  }

  /**
   * One request, which in a long search may only get closer.
   * @param {StepMove | { leap: Leap }} move
   */
  async #fetch(move) {
    const reels = this.reels;
    this.#isFetching = true;
    try {
      if ("step" in move) {
        await Promise.all(reels.map((reel) => reel.load(move.step)));
        // While the timeline is dragged, the steps on the way are worth showing too.
        const [next] = reels === this.reels ? this.#moves : [];
        if (next && "step" in next && next.cause === "drag") this.#show(move.step);
      } else {
        const step = await this.#landing(move.leap);
        if (step && this.#moves[0] === move) this.#moves[0] = { step };
      }
    } catch (failure) {
      if (reels !== this.reels) return;
      this.failure = failure;
      this.#dropMoves();
      return this.#report();
    }
    if (reels !== this.reels) return;
    this.#isFetching = false;
    this.#advance();
  }

  /**
   * Where a leap lands. Of searches side by side, the one that gets there first decides.
   * @param {Leap} leap
   * @returns {Promise<number | undefined>} Nothing while the engine is still on its way.
   */
  async #landing(leap) {
    const { step, frames } = this;
    const landings = await Promise.all(
      this.reels.map((reel, lane) => (step < reel.last ? reel.find(leap, frames[lane]) : step)),
    );
    if (landings.includes(undefined)) return undefined;
    const ahead = landings.map(Number).filter((landing) => landing > step);
    return ahead.length > 0 ? Math.min(...ahead) : step;
  }

  #dropMoves() {
    this.playing = false;
    this.#moves = [];
    this.#isFetching = false;
  }

  /**
   * @param {number} step
   * @returns {boolean} Whether its clips were here.
   */
  #show(step) {
    const frames = this.reels.flatMap((reel) => reel.frame(step) ?? []);
    if (frames.length === this.reels.length) this.frames = frames;
    return frames.length === this.reels.length;
  }

  /** @param {StepMove} move */
  #arrive(move) {
    this.#warnOfRange(move);
    const isEndKnown = this.last < Infinity;
    const isMeasured = this.reels.every((reel) => reel.isMeasured);
    if (isEndKnown && !isMeasured && !this.measuring) void this.measure("glance");
    this.#loadNeighbours();
  }

  /** @param {StepMove} move */
  #warnOfRange({ step, cause }) {
    const first = figure(this.first);
    const last = figure(this.reached);
    const isTyped = step < END && !cause;
    if (isTyped && step !== this.step) {
      notifyToo(() => text.outOfRange(first, last));
    } else if (this.step === this.last && this.reels[0].isCutShort) {
      notifyToo(() => text.cutShort(last));
    }
  }

  #loadNeighbours() {
    // A failure here is reported when the clip is really needed.
    for (const reel of this.reels) {
      reel.loadAround(this.step).then(
        (isNew) => isNew && redraw(),
        () => {},
      );
    }
  }
}
