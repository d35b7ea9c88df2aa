// The code view: a listing with the current line lit.

import { byId, html, reveal } from "./dom.js";

/** @import { Listings } from "./types.js" */

const KEYWORDS =
  "auto class const continue def fn for from func function if import in let mut new not of or package public range record return static struct type using var void while";
const TOKENS = new RegExp(
  `((?:^|(?<=  ))(?://|# ).*|(?<=; )//.*)|("[^"]*"|\\b(?:\\d+|[tT]rue|[fF]alse)\\b)|\\b(${KEYWORDS.replaceAll(" ", "|")})\\b`,
);

/** @param {string} code */
function highlighted(code) {
  // Splitting on three groups gives plain text, a comment, a literal and a keyword in turn.
  return code.split(TOKENS).map((part, index) => {
    const kind = ["", "comment", "literal", "keyword"][index % 4];
    return part && kind ? html("span", { class: kind }, part) : part;
  });
}

/** The kinds of step between whose lines a search spends its time. */
const BUSY_LINES = ["start", "exhausted", "move", "stuck"];

export class CodeView {
  #box = byId("code");
  /** @type {{ element: HTMLElement, tags: string[] }[]} */
  #lines = [];
  /** @type {Listings[string] | undefined} */
  #shown;

  /**
   * @param {Listings[string] | undefined} listing
   * @param {string | undefined} kind Of the step on show. In somebody's own code, its line.
   * @param {number[]} suspects Lines to mark, from 1.
   */
  draw(listing, kind = "", suspects = []) {
    const isNew = listing !== this.#shown;
    if (isNew) this.#write(listing);
    for (const [index, { element, tags }] of this.#lines.entries()) {
      element.classList.toggle("suspect", suspects.includes(index + 1));
      if (tags.includes(kind)) element.setAttribute("aria-current", "step");
      else element.removeAttribute("aria-current");
    }
    /** @type {(kinds: string[], below: number) => void} */
    const show = (kinds, below) => {
      const lines = this.#lines.filter(({ tags }) => kinds.some((it) => tags.includes(it)));
      if (lines.length === 0) return;
      const height = this.#lines[0].element.offsetHeight;
      const top = lines[0].element.offsetTop;
      const bottom = lines[lines.length - 1].element.offsetTop;
      reveal(this.#box, top - height / 2, bottom + below * height);
    };
    if (isNew) {
      // As much of the search as fits, so that the view has no need to move.
      this.#box.scrollTop = 0;
      show(BUSY_LINES, 2.5);
    }
    show([kind], 1.5);
  }

  /** @param {Listings[string] | undefined} listing */
  #write(listing) {
    this.#shown = listing;
    this.#lines = (listing ?? []).map(([code, tags]) => ({
      element: html("span", { class: "line" }, ...highlighted(code), "\n"),
      tags,
    }));
    this.#box.replaceChildren(html("code", {}, ...this.#lines.map((line) => line.element)));
  }
}
