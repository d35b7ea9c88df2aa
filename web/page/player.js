// One timeline over one reel or several: seeking, leaping and playing.

import { rememberStep, settings } from "./address.js";

/** @import { Reel } from "./reel.js" */
/** @import { Frame, Leap } from "./types.js" */

/** Seconds on the last step before a loop starts again. */
const LOOP_REST = 1.5;
/** Steps that follow each other within this many milliseconds count as a rush. */
const RUSH = 400;

/**
 * @typedef {object} Audience
 * @property {() => void} changed The step, the length of the search or the mode has changed.
 * @property {(first: number, last: number) => void} missed A step was asked for that is not there.
 * @property {(error: unknown) => void} failed
 */

export class Player {
  /** @type {Reel[]} */
  reels = [];
  /** @type {Frame[]} One for each reel, once the first step has arrived. */
  frames = [];
  /** The step that is on show, or on its way. */
  wanted = 1;
  playing = false;
  /** Whether the engine is taking long to reach a step. */
  seeking = false;
  measuring = false;
  #loading = false;
  /** Goes up with every move, which makes the leap before it obsolete. */
  #moves = 0;
  #shownAt = -Infinity;
  #animation = 0;
  #audience;

  /** @param {Audience} audience */
  constructor(audience) {
    this.#audience = audience;
  }

  get first() {
    return this.reels[0]?.first ?? 1;
  }

  /** Infinite until the end of every reel is known. */
  get last() {
    return Math.max(1, ...this.reels.map((reel) => reel.last));
  }

  /** The last step that is known to exist. */
  get reached() {
    return Math.max(
      1,
      ...this.reels.map((reel) => (reel.last < Infinity ? reel.last : reel.reached)),
    );
  }

  /** The step on show. */
  get step() {
    return Math.max(this.first, ...this.frames.map((frame) => frame.number));
  }

  /**
   * Shows other reels, at the step that the settings name.
   * @param {Reel[]} reels
   */
  open(reels) {
    if (reels.length === this.reels.length && reels.every((reel, i) => reel === this.reels[i])) {
      if (settings.step !== this.step && this.frames.length > 0) this.goTo(settings.step);
      return;
    }
    this.reels = reels;
    this.frames = [];
    this.playing = this.measuring = this.seeking = false;
    this.goTo(settings.step);
    void this.#measure(reels.filter((reel) => !reel.summary));
  }

  /** @param {number} step */
  goTo(step) {
    this.#moves += 1;
    this.wanted = step;
    if (!this.#loading) void this.#catchUp();
  }

  /**
   * Stops playing and goes to a step, or to the nearest that there is.
   * @param {number} step
   */
  stopAt(step) {
    this.playing = false;
    this.goTo(Math.max(this.first, Math.min(step, this.last)));
  }

  /** @param {Leap} leap */
  async leap(leap) {
    const [[reel], [frame]] = [this.reels, this.frames];
    if (!frame || frame.number >= reel.last) return;
    this.playing = false;
    const move = (this.#moves += 1);
    try {
      while (move === this.#moves) {
        const found = await reel.source.find(leap, frame);
        if (move !== this.#moves) return;
        if ("step" in found) return this.goTo(found.step);
        reel.reached = Math.max(reel.reached, found.reached);
        this.seeking = true;
        this.#audience.changed();
      }
    } catch (error) {
      this.#fail(error);
    }
  }

  togglePlaying() {
    if (this.playing) return this.stopAt(this.step);
    this.playing = true;
    this.goTo(this.step >= this.last ? this.first : this.step + 1);
    let [before, owed] = [performance.now(), 0];
    const tick = (/** @type {number} */ now) => {
      if (!this.playing) return;
      this.#animation = requestAnimationFrame(tick);
      // A hidden tab gets no ticks, and must not race to make up for them.
      const seconds = Math.max(0, Math.min(0.25, (now - before) / 1000));
      before = now;
      if (this.#loading) return;
      const atEnd = this.step >= this.last;
      if (atEnd && !settings.loop) return this.stopAt(this.last);
      owed += seconds * (atEnd ? 1 / LOOP_REST : settings.speed);
      if (owed < 1) return;
      this.goTo(atEnd ? this.first : Math.min(this.last, this.step + Math.floor(owed)));
      owed %= 1;
    };
    cancelAnimationFrame(this.#animation);
    this.#animation = requestAnimationFrame(tick);
  }

  /** Starts or stops counting the steps of a search that is too long to be measured at once. */
  async toggleMeasuring() {
    this.measuring = !this.measuring;
    this.#audience.changed();
    const unknown = () => this.reels.filter((reel) => !reel.summary?.total);
    while (this.measuring && unknown().length > 0) await this.#measure(unknown());
    this.measuring = false;
    this.#audience.changed();
  }

  /** @param {Reel[]} reels */
  async #measure(reels) {
    try {
      await Promise.all(reels.map((reel) => reel.measure().then(this.#audience.changed)));
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Shows the wanted step, which may change while its clips are loading. */
  async #catchUp() {
    this.#loading = true;
    try {
      while (!this.#show(this.wanted)) {
        const [reels, step] = [this.reels, Math.max(this.first, this.wanted)];
        const before = performance.now();
        await Promise.all(reels.map((reel) => reel.load(step)));
        this.seeking = performance.now() - before > RUSH;
        // While the scrubber is dragged, the steps on the way are worth showing too.
        if (step !== this.wanted && reels === this.reels) this.#show(step);
        else if (this.seeking) this.#audience.changed();
      }
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#loading = false;
    }
  }

  /**
   * @param {number} step
   * @returns {boolean} Whether its clips were here.
   */
  #show(step) {
    const frames = this.reels.flatMap((reel) => reel.frame(Math.max(this.first, step)) ?? []);
    if (frames.length < this.reels.length) return false;
    this.frames = frames;
    this.seeking = false;
    if (frames.length === 0) return true;
    if (step === this.wanted) this.wanted = this.step;
    rememberStep(this.step, performance.now() - this.#shownAt < RUSH);
    this.#shownAt = performance.now();
    this.#audience.changed();
    if (step !== this.step && step < Number.MAX_SAFE_INTEGER && !this.playing)
      this.#audience.missed(this.first, this.reached);
    // A failure here is reported when the clip is really needed.
    for (const reel of this.reels) {
      reel.loadAround(this.step).then(
        (isNew) => isNew && this.#audience.changed(),
        () => {},
      );
    }
    return true;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.playing = this.measuring = this.seeking = false;
    this.wanted = this.step;
    this.#audience.changed();
    this.#audience.failed(error);
  }
}
