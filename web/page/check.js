// Check my output: takes what a program printed, and has the engine judge it.

import { settings } from "./address.js";
import { byId, find, html, say } from "./dom.js";
import { waitingWords } from "./notice.js";
import { Question } from "./question.js";
import { redraw } from "./redraw.js";
import { label, text } from "./text.js";
import { cardElement } from "./verdict.js";

/** As in src/bin/queens/commands/serve/http.rs. */
const MOST_MEGABYTES = 16;
/** As in src/page/verdict.rs. */
const LARGEST_CHECKED = 26;
/** Milliseconds without typing, after which the text is judged. */
const TYPING_PAUSE = 350;

export class Check {
  #text = find("check-text", HTMLTextAreaElement);
  #file = find("check-file", HTMLInputElement);
  #form = find("check-options", HTMLFormElement);
  /** @type {Question<import("./verdict.js").Report>} */
  #report = new Question();
  /** @type {Uint8Array<ArrayBuffer> | undefined} Bytes, as the engine knows the encodings. */
  #output;
  /** The name of the file that is judged in place of the text. */
  #fileName = "";
  /** The label that says why there is nothing to judge. */
  #trouble = "";
  /** Counts the changes of the output, so that a slow file cannot replace a newer one. */
  #version = 0;
  /** @type {unknown} The answer that was last drawn. */
  #drawn;

  constructor() {
    const sizes = find("check-size", HTMLSelectElement);
    for (let size = 1; size <= LARGEST_CHECKED; size++)
      sizes.append(html("option", { value: size }, `${size} × ${size}`));
    this.#form.addEventListener("input", redraw);
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#text.addEventListener("input", () => {
      const version = this.#clear();
      setTimeout(() => {
        if (version === this.#version && this.#text.value.trim())
          void this.#take(new Blob([this.#text.value]), version);
      }, TYPING_PAUSE);
    });
    byId("check-choose").addEventListener("click", () => this.#file.click());
    this.#file.addEventListener("change", () => {
      this.#takeFiles([...(this.#file.files ?? [])]);
      // The same file may be chosen again once the program is mended.
      this.#file.value = "";
    });
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
      addEventListener(type, (event) => {
        if (settings.view !== "check" || !event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") this.#takeFiles([...event.dataTransfer.files]);
      });
    }
  }

  #clear(fileName = "", trouble = "") {
    this.#output = undefined;
    this.#fileName = fileName;
    this.#trouble = trouble;
    redraw();
    return ++this.#version;
  }

  /** @param {File[]} files */
  #takeFiles(files) {
    if (files.length > 1) this.#clear("", "check-one-file");
    if (files.length !== 1) return;
    this.#text.value = "";
    void this.#take(files[0], this.#clear(files[0].name));
  }

  /**
   * @param {Blob} content
   * @param {number} version
   */
  async #take(content, version) {
    const isTooLarge = content.size > MOST_MEGABYTES * 2 ** 20;
    const bytes = isTooLarge ? undefined : await content.arrayBuffer().catch(() => undefined);
    if (version !== this.#version) return;
    if (bytes) this.#output = new Uint8Array(bytes);
    else this.#trouble = isTooLarge ? "check-too-large" : "check-no-file";
    redraw();
  }

  #query() {
    const fields = [...new FormData(this.#form)].map(([name, value]) => {
      const typed = String(value).trim();
      return [name, name === "queen" ? ([...typed][0] ?? "") : typed];
    });
    // Pasted text has no encoding of its own.
    const isUsed = (/** @type {string[]} */ [name, value]) =>
      value !== "" && (name !== "encoding" || this.#fileName !== "");
    return String(new URLSearchParams([...fields.filter(isUsed), ["lang", text.language]]));
  }

  draw() {
    if (settings.view !== "check") return;
    if (this.#output) this.#report.pose("check", this.#query(), this.#output);
    else this.#report.forget();
    const { answer, failure } = this.#report;

    say(byId("check-file-name"), this.#fileName);
    this.#text.placeholder = this.#fileName ? "" : "1 3 0 2\n2 0 3 1";
    const isAwaited = this.#fileName !== "" || this.#text.value.trim() !== "";
    const waiting = isAwaited ? waitingWords(failure, label("thinking")) : label("check-empty");
    const verdict = byId("check-verdict");
    say(verdict, this.#trouble ? label(this.#trouble) : (answer?.verdict ?? waiting));
    verdict.dataset.grade = this.#trouble ? "unreadable" : (answer?.grade ?? "");

    if (this.#drawn === answer) return;
    this.#drawn = answer;
    byId("check-report").replaceChildren(...(answer?.cards ?? []).map(cardElement));
    if (answer?.asks) find("check-reading", HTMLDetailsElement).open = true;
  }
}
