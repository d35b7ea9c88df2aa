// The export dialog.

import { settings } from "./address.js";
import { byId, embedded, find, say } from "./dom.js";
import { searchQuery } from "./engine.js";
import { squareNames, wholeNumber, withoutLanguage, writeLink } from "./link.js";
import { DEFAULTS, LOOKS, isLocal } from "./settings.js";
import { waitingWords } from "./notice.js";
import { Question } from "./question.js";
import { redraw } from "./redraw.js";
import { saveFile, savedWords } from "./save.js";
import { figure, label, text } from "./text.js";

/** @import { Player } from "./player.js" */

/** @typedef {"html" | "svg" | "gif"} Format */
/** @typedef {{ endsAt?: number, mostSteps?: number, refusal?: string }} Refusal */

/** @type {Format[]} */
const FORMATS = ["html", "svg", "gif"];
/** How much of a long search is proposed for an animation. */
const SHORT_RUN = 100;

/**
 * A slide has one field, and the others two.
 * @param {Format} format
 */
function rangeFields(format) {
  return [...byId(`export-${format}`).querySelectorAll("input")];
}

/**
 * A slide comes in several kinds of file.
 * @param {Format} format
 */
function endingOf(format) {
  return byId(`export-${format}`).querySelector("select")?.value ?? format;
}

/**
 * The looks on show, as far as the format has them.
 * @param {Format} format
 */
function looksFor(format) {
  if (format === "html") {
    // An exported page always shows its code.
    const names = LOOKS.filter((name) => name !== "details");
    return writeLink(settings, [withoutLanguage(DEFAULTS)], names);
  }
  // A picture cannot follow its viewer's theme, and a GIF has another speed by default.
  const shown = { ...settings, theme: document.documentElement.dataset.theme ?? "light" };
  const base = { ...DEFAULTS, theme: "light", speed: format === "gif" ? 0 : settings.speed };
  // Plain LaTeX has no Chinese.
  if (endingOf(format) === "tex") shown.lang = "en";
  return writeLink(shown, [base], ["shade", "unfold", "speed", "lang", "theme"]);
}

export class Download {
  #dialog = find("export-dialog", HTMLDialogElement);
  #player;
  /** @type {Format} The one that the user last turned to. */
  #format = "html";
  /** @type {Question<Blob | Refusal>} */
  #file = new Question((answer) => {
    if (answer instanceof Blob) saveFile(answer, this.#name);
  });
  #name = "";

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    byId("export").addEventListener("click", () => this.#open());
    byId("export-close").addEventListener("click", () => this.#dialog.close());
    byId("export-stop").addEventListener("click", () => this.#reset());
    this.#dialog.addEventListener("close", () => this.#reset());
    for (const format of FORMATS) {
      const row = byId(`export-${format}`);
      row.addEventListener("input", () => this.#reset(format));
      row.addEventListener("keydown", (event) => {
        const isInField = !(event.target instanceof HTMLButtonElement);
        if (event.key !== "Enter" || event.repeat || !isInField) return;
        event.preventDefault();
        row.querySelector("button")?.click();
      });
      row.querySelector("button")?.addEventListener("click", ({ detail }) => {
        // A quick file is there before the second click of a double click.
        if (detail < 2 && !this.#file.isOpen) this.#make(format);
      });
    }
  }

  draw() {
    if (!this.#dialog.open) return;
    const { isOpen, progress, answer } = this.#file;
    const range = this.#range();
    const problem = typeof range === "string" ? range : this.#refusal();
    const describe = progress?.drawn === undefined ? text.seeking : text.drawing;
    const work = waitingWords(undefined, progress && describe(figure(progress.reached)));
    const outcome = answer ? savedWords(this.#name) : "";
    say(byId("export-status"), problem || (isOpen ? work : outcome));
    byId("export-status").classList.toggle("is-problem", Boolean(problem));
    byId("export-stop").hidden = !isOpen;
    const bar = find("export-bar", HTMLProgressElement);
    bar.hidden = !isOpen;
    if (progress?.drawn === undefined) bar.removeAttribute("value");
    else bar.value = progress.drawn;
    for (const button of byId("export-formats").querySelectorAll("button"))
      button.setAttribute("aria-disabled", String(isOpen));
    say(
      byId("export-limits"),
      text.exportLimits(...[embedded.mostSteps.html, embedded.mostSteps.gif].map(figure)),
    );
    byId("export-terminal").hidden = typeof range === "string";
    if (typeof range !== "string") say(byId("export-command"), this.#command(range.join("..")));
  }

  /** Proposes for each format the whole search if that fits, or else a run from the step on show. */
  #open() {
    this.#player.pause();
    const { last, wanted } = this.#player;
    /** @type {(most: number, run: number) => number[]} */
    const proposal = (most, run) =>
      last <= most ? [1, last] : [wanted, Math.min(last, wanted + run - 1)];
    const { html, gif } = embedded.mostSteps;
    const ranges = { html: proposal(html, html), svg: [wanted], gif: proposal(gif, SHORT_RUN) };
    for (const format of FORMATS)
      rangeFields(format).forEach((field, end) => (field.value = String(ranges[format][end])));
    this.#dialog.showModal();
    this.#reset("html");
  }

  #reset(format = this.#format) {
    this.#format = format;
    this.#file.forget();
    redraw();
  }

  /** @returns {number[] | string} The steps that were typed, or what is wrong with them. */
  #range() {
    const typed = rangeFields(this.#format).map((field) => field.value.trim().slice(0, 40));
    const bad = typed.find((step) => !wholeNumber(step));
    if (bad !== undefined) return bad ? text.notAStep(bad) : label("exportEmpty");
    const range = typed.map((step) => wholeNumber(step) ?? 1);
    if (range[0] > range[range.length - 1]) return label("exportBackwards");
    return range;
  }

  #refusal() {
    const { answer, failure } = this.#file;
    if (failure) return waitingWords(failure);
    if (!answer || answer instanceof Blob) return "";
    if (answer.endsAt) return text.outOfRange("1", figure(answer.endsAt));
    if (!answer.mostSteps) return waitingWords(answer.refusal);
    const first = Number(this.#range()[0]);
    return text.tooLong(...[answer.mostSteps, first, first + answer.mostSteps - 1].map(figure));
  }

  /** @param {string} steps */
  #command(steps) {
    const { n, queens, blocked, by, all, method, seed, sideways, start } = settings;
    const looks = looksFor(this.#format);
    const words = [`queens trace ${n}`];
    if (queens.length > 0) words.push(`--place ${squareNames(queens, n)}`);
    if (blocked.length > 0) words.push(`--block ${squareNames(blocked, n)}`);
    if (by !== DEFAULTS.by) words.push(`--by ${by}`);
    if (method !== DEFAULTS.method) words.push(`--method ${method}`);
    if (isLocal(method)) {
      words.push(`--seed ${seed}`);
      if (start.length > 0) words.push(`--start ${squareNames(start, n)}`);
    } else if (all) {
      words.push("--all");
    }
    if (method === "hill-climbing" && sideways > 0) words.push(`--sideways ${sideways}`);
    if (looks) words.push(`--settings "${looks}"`);
    words.push(`--steps ${steps} --output search.${endingOf(this.#format)}`);
    return words.join(" ");
  }

  /** @param {Format} format */
  #make(format) {
    this.#reset(format);
    const range = this.#range();
    if (typeof range === "string") return;
    const last = Math.min(range[range.length - 1], this.#player.last);
    this.#name = `queens-${settings.n}-step-${[...new Set([range[0], last])].join("-")}.${endingOf(format)}`;
    const wish = `format=${endingOf(format)}&steps=${range.join("..")}`;
    this.#file.pose(
      "export",
      `${searchQuery(settings.method)}&${wish}&looks=${encodeURIComponent(looksFor(format))}`,
    );
    redraw();
  }
}
