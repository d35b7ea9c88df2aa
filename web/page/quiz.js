// Predict the next step: the learner says where the next queen goes, or which one comes off.

import { change, onChange, settings } from "./address.js";
import { lineName, objection } from "./caption.js";
import { byId, say } from "./dom.js";
import { SquareGrid } from "./grid.js";
import { keepScore, keptScore } from "./history.js";
import { waitingWords } from "./notice.js";
import { holds, locate, sharedLine, squareName } from "./squares.js";
import { figure, label, text } from "./text.js";

/** @import { Player } from "./player.js" */
/** @import { Reel } from "./reel.js" */
/** @import { Frame, Square } from "./types.js" */

/**
 * @typedef {object} Score
 * @property {string} search What it was won on.
 * @property {Record<number, boolean>} results For each step asked for, whether the first guess was right.
 */

/**
 * The steps of the other methods depend on chance, so they cannot be predicted.
 * @param {Player} player
 */
export function isQuiz({ reels }) {
  const isTextbook = reels[0]?.search.method === "textbook" && !reels[0].search.isOwn;
  return settings.quiz && settings.view === "watch" && isTextbook;
}

/**
 * The next step that places or removes a queen, or else the last, once it has arrived.
 * @param {Reel} reel
 * @param {number} step
 */
function nextChange(reel, step) {
  for (let number = step + 1; ; number++) {
    const frame = reel.frame(number);
    if (!frame || number >= reel.last || ["place", "remove"].includes(frame.step.kind))
      return frame;
  }
}

/**
 * Why a guess is not the next step.
 * @param {Square} guess
 * @param {Frame} before
 * @param {Frame} after
 */
function mistake(guess, { search, queens }, { step }) {
  const { square = guess, kind, spent } = step;
  const name = squareName(guess, search.size);
  const right = squareName(square, search.size);
  const line = kind === "place" ? locate(square, search).line : spent;
  if (line === undefined) return text.missFull(right);
  const filling = lineName(line, search);
  if (holds(search.given, guess)) return text.missGiven(name);
  if (holds(queens, guess))
    return kind === "place" ? text.missStays(name, filling) : text.missOlder(name, right);
  if (locate(guess, search).line !== line) return text.missLine(name, filling);
  const attackers = queens.filter((queen) => sharedLine(queen, guess));
  if (attackers.length > 0 || holds(search.forbidden, guess))
    return text.missUnsafe(name, objection(guess, attackers, search.size));
  const isLater = kind === "place" && locate(guess, search).place > locate(square, search).place;
  return isLater ? text.missLater(name, right) : text.missTried(name);
}

export class Quiz {
  grid = new SquareGrid("quiz", (square) => this.#answer(square));
  #player;
  /** @type {Score} */
  #score = keptScore() ?? { search: "", results: {} };
  /** @type {{ step: number, wrong?: Square, words: () => string } | undefined} */
  #verdict;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    onChange(() => isQuiz(player) && player.pause());
    byId("quiz-again").addEventListener("click", () => {
      this.#begin(this.#score.search);
      player.stopAt(player.first);
    });
    // The search for all solutions begins with the same steps, so the quiz just goes on.
    byId("quiz-on").addEventListener("click", () => {
      change({ all: true });
      this.grid.focus();
    });
  }

  /** The square of a guess that has just missed. */
  get missed() {
    return isQuiz(this.#player) ? this.#shownVerdict()?.wrong : undefined;
  }

  /** @param {import("./board.js").Position} position */
  draw(position) {
    const [reel] = this.#player.reels;
    const search = JSON.stringify({ ...reel.search, all: undefined });
    if (search !== this.#score.search) this.#begin(search);
    const isOn = isQuiz(this.#player);
    byId("quiz-switch").hidden = reel.search.method !== "textbook";
    byId("quiz").hidden = !isOn;
    this.grid.element.hidden = !isOn;
    byId("dock").classList.toggle("is-quiz", isOn);
    if (!isOn) return;
    this.grid.draw(position);
    const verdict = this.#shownVerdict();
    byId("quiz-verdict").classList.toggle("is-wrong", Boolean(verdict?.wrong));
    say(byId("quiz-verdict"), verdict?.words() ?? "");
    say(byId("quiz-question"), this.#prompt());
    byId("quiz-on").hidden = !this.#endsWithoutBacktrack();
    const results = Object.values(this.#score.results);
    const right = results.filter(Boolean);
    say(byId("quiz-score"), text.score(figure(right.length), figure(results.length)));
  }

  #prompt() {
    const { reels, step, isWaiting } = this.#player;
    if (this.#question()) return label("quizAsk");
    if (isWaiting || !nextChange(reels[0], step)) return waitingWords();
    return label(this.#endsWithoutBacktrack() ? "quizNoBacktrack" : "quizOver");
  }

  /** As on the 5×5 board, where the quiz would leave out the very thing that it teaches. */
  #endsWithoutBacktrack() {
    const { reels, frames } = this.#player;
    const [frame] = frames;
    if (!frame || frame.search.all || reels[0].isExcerpt) return false;
    return (
      frame.step.kind === "solved" && frame.counts.backtracks === 0 && frame.counts.placements > 0
    );
  }

  /** @param {string} search */
  #begin(search) {
    this.#score = { search, results: {} };
    this.#verdict = undefined;
    keepScore(this.#score);
  }

  #shownVerdict() {
    return this.#verdict?.step === this.#player.wanted ? this.#verdict : undefined;
  }

  /** The frame that is asked for. */
  #question() {
    const { reels, frames, isWaiting } = this.#player;
    const next = frames[0] && !isWaiting ? nextChange(reels[0], frames[0].number) : undefined;
    const isChange = next && ["place", "remove"].includes(next.step.kind);
    return isChange && next.number > frames[0].number ? next : undefined;
  }

  /** @param {Square} guess */
  #answer(guess) {
    const { reels, frames } = this.#player;
    const asked = this.#question();
    if (!asked) return;
    const isRight = holds([guess], asked.step.square ?? guess);
    this.#score.results[asked.number] ??= isRight;
    // A solution and the end need no guess.
    const following = [reels[0].frame(asked.number + 1), nextChange(reels[0], asked.number)];
    const ending = following.find((it) => it && ["solved", "exhausted"].includes(it.step.kind));
    const [before] = frames;
    const step = (ending ?? asked).number;
    this.#verdict = isRight
      ? { step, words: () => label("quizRight") }
      : { step, wrong: guess, words: () => mistake(guess, before, asked) };
    this.#player.stopAt(step);
  }
}
