// The gallery: every solution, page by page, in families of turned and mirrored boards.

import { change, settings, wholeNumber } from "./address.js";
import { BoardView } from "./board.js";
import { byId, find, html, say } from "./dom.js";
import { ask, boardQuery } from "./engine.js";
import { report } from "./shell.js";
import { figure, label, text } from "./text.js";

/** @import { Unfinished } from "./types.js" */

/**
 * @typedef {object} GalleryPage
 * @property {number} page The one asked for, or else the last.
 * @property {boolean} isLast
 * @property {{ number: number, members: { symmetry: string, columns: number[] }[] }[]} families
 * @property {{ solutions: number, families: number, pages: number } | null} totals
 */

/** @param {GalleryPage["families"][number]} family */
function familyCard({ number, members }) {
  const boards = members.map(({ symmetry, columns }) => {
    const board = new BoardView("bare");
    board.draw({
      size: columns.length,
      queens: columns.map((column, row) => [row, column]),
      given: settings.queens,
    });
    return html("figure", {}, board.element, html("figcaption", {}, label(symmetry)));
  });
  const title = html(
    "h2",
    {},
    text.family(figure(number)),
    html("small", {}, text.members(String(members.length))),
  );
  return html("section", { class: "panel family" }, title, html("div", {}, ...boards));
}

export class Gallery {
  #field = find("page", HTMLInputElement);
  #query = "";
  /** @type {GalleryPage | undefined} */
  #shown;

  constructor() {
    const turn = (/** @type {number} */ by) => {
      if (this.#shown && (by < 0 ? settings.page > 1 : !this.#shown.isLast))
        change({ page: settings.page + by });
    };
    byId("page-back").addEventListener("click", () => turn(-1));
    byId("page-on").addEventListener("click", () => turn(1));
    this.#field.addEventListener("change", () => {
      change({ page: Math.min(2 ** 31, wholeNumber(this.#field.value) ?? settings.page) });
    });
  }

  draw() {
    const query = `${boardQuery()}&page=${settings.page}`;
    this.#field.value = figure(settings.page);
    if (query !== this.#query) return void this.#load(query);
    if (!this.#shown) return;
    const { page, isLast, families, totals } = this.#shown;
    const about = totals
      ? text.totals(figure(totals.solutions), figure(totals.families))
      : text.totalsUnknown;
    say(byId("gallery-totals"), families.length > 0 ? about : label("noSolutions"));
    say(byId("pages"), `/ ${totals ? figure(totals.pages) : "?"}`);
    byId("pager").hidden = page === 1 && isLast;
    byId("page-back").setAttribute("aria-disabled", String(page === 1));
    byId("page-on").setAttribute("aria-disabled", String(isLast));
    // Few boards, or boards with many squares, are drawn larger.
    byId("families").classList.toggle("roomy", families.length < 2 || settings.n > 10);
    byId("families").replaceChildren(...families.map(familyCard));
  }

  /** @param {string} query */
  async #load(query) {
    this.#query = query;
    try {
      while (this.#query === query && settings.view === "gallery") {
        /** @type {GalleryPage | Unfinished} */
        const answer = await ask("gallery", query);
        if (this.#query !== query) return;
        if ("reached" in answer) {
          say(byId("gallery-totals"), text.listing(figure(answer.reached)));
          byId("families").replaceChildren();
          continue;
        }
        this.#shown = answer;
        return answer.page === settings.page ? this.draw() : change({ page: answer.page });
      }
    } catch (error) {
      report(error);
    }
    this.#query = "";
  }
}
