// The gallery: every solution, page by page, in families of turned and mirrored boards.

import { change, settings } from "./address.js";
import { BoardView } from "./board.js";
import { byId, html, say } from "./dom.js";
import { boardQuery } from "./engine.js";
import { wholeNumber } from "./link.js";
import { waitingWords, notify } from "./notice.js";
import { Question } from "./question.js";
import { figure, label, text } from "./text.js";

/** @typedef {{ number: number, members: { symmetry: string, columns: number[] }[] }} Family */
/** @typedef {{ solutions: number, families: number, pages: number }} Totals */

/**
 * @typedef {object} GalleryPage
 * @property {number} page The one asked for, or else the last.
 * @property {boolean} isLast
 * @property {boolean} hasSymmetry Whether any turn or mirror keeps the given queens in place.
 * @property {Family[]} families
 */

/** As in src/page/gallery.rs. */
const PAGE_FAMILIES = 12;

/**
 * @param {number[]} columns
 * @param {string} words
 */
function solutionFigure(columns, words) {
  const board = new BoardView("bare");
  board.draw({
    size: columns.length,
    queens: columns.map((column, row) => [row, column]),
    given: settings.queens,
    forbidden: settings.blocked,
  });
  return html("figure", {}, board.element, html("figcaption", {}, words));
}

/** @param {Family} family */
function familyCard({ number, members }) {
  const boards = members.map(({ symmetry, columns }) =>
    solutionFigure(columns, label(members.length > 1 ? symmetry : "alone")),
  );
  const size = html("small", {}, text.members(String(members.length)));
  const title = html("h2", {}, text.family(figure(number)), size);
  return html("section", { class: "panel family" }, title, html("div", {}, ...boards));
}

/** @param {GalleryPage} page */
function galleryCards({ families, hasSymmetry }) {
  if (hasSymmetry && settings.n > 1) return families.map(familyCard);
  const boards = families.map(({ number, members }) =>
    solutionFigure(members[0].columns, text.solutionNumber(figure(number))),
  );
  const card = html("section", { class: "panel family" }, html("div", {}, ...boards));
  return boards.length > 0 ? [card] : [];
}

class Pager {
  #back = html("button", { "data-text": "previousPage" });
  #on = html("button", { "data-text": "nextPage" });
  #pages = html("span", { class: "pages" });
  #field = html("input", { type: "text", inputmode: "numeric", "data-label": "page" });
  #last = Infinity;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    element.append(this.#back, this.#field, this.#pages, this.#on);
    const turn = (/** @type {number} */ page) => {
      if (page < 1 || page > this.#last) return;
      change({ page });
      scrollTo(0, 0);
    };
    this.#back.addEventListener("click", () => turn(settings.page - 1));
    this.#on.addEventListener("click", () => turn(settings.page + 1));
    this.#field.addEventListener("change", () => {
      const page = wholeNumber(this.#field.value);
      const typed = this.#field.value.slice(0, 40);
      this.#field.blur();
      turn(Math.min(this.#last, page ?? settings.page));
      if (!page) notify(() => text.notAPage(typed));
    });
  }

  /** @param {number} last Infinite if it is not known. */
  draw(last) {
    this.#last = last;
    this.element.hidden = last === 1;
    if (document.activeElement !== this.#field) this.#field.value = figure(settings.page);
    say(this.#pages, `/ ${last < Infinity ? figure(last) : "?"}`);
    this.#back.setAttribute("aria-disabled", String(settings.page === 1));
    this.#on.setAttribute("aria-disabled", String(settings.page >= last));
  }
}

export class Gallery {
  #pagers = ["pager", "pager-below"].map((id) => new Pager(byId(id)));
  /** @type {Question<GalleryPage>} */
  #page = new Question(({ page }) => {
    if (page !== settings.page) change({ page }, { isCorrection: true });
  });
  /** @type {Question<Totals>} */
  #totals = new Question();
  /** @type {unknown[]} What the cards were last drawn from. */
  #drawn = [];

  constructor() {
    byId("gallery-stop").addEventListener("click", () => {
      const page = Math.floor((this.#page.progress?.reached ?? 0) / PAGE_FAMILIES);
      change({ page: Math.max(1, page - 1) }, { isCorrection: true });
    });
  }

  draw() {
    if (this.#totals.query !== boardQuery()) this.#totals.forget();
    if (settings.view !== "gallery") return this.#page.forget();
    this.#page.pose("gallery", `${boardQuery()}&page=${Math.min(settings.page, 2 ** 31)}`);
    const { answer, progress, failure } = this.#page;
    // Counting takes a moment, and the boards come first.
    if (answer || progress) this.#totals.pose("totals", boardQuery());
    const totals = this.#totals.answer;

    say(byId("gallery-totals"), this.#summary(totals, answer));
    byId("gallery-wait").hidden = Boolean(answer);
    byId("gallery-stop").hidden = !progress;
    const listing = progress && text.listing(figure(progress.reached));
    say(byId("gallery-wait-words"), waitingWords(failure, listing));
    for (const pager of this.#pagers)
      pager.draw(totals?.pages ?? (answer?.isLast ? answer.page : Infinity));

    if (this.#drawn[0] === answer && this.#drawn[1] === text.language) return;
    this.#drawn = [answer, text.language];
    // Few boards, or boards with many squares, are drawn larger.
    const cards = answer ? galleryCards(answer) : [];
    byId("families").classList.toggle("roomy", cards.length < 2 || settings.n > 10);
    byId("families").replaceChildren(...cards);
  }

  /**
   * @param {Totals | undefined} totals
   * @param {GalleryPage | undefined} page
   */
  #summary(totals, page) {
    if (page?.families.length === 0) return label("noSolutions");
    if (this.#totals.failure) return waitingWords(this.#totals.failure);
    if (!totals) return this.#totals.isOpen ? label("counting") : "";
    const solutions = figure(totals.solutions);
    const families = figure(totals.families);
    return solutions === families ? text.total(solutions) : text.totals(solutions, families);
  }
}
