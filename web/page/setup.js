// The tabs, and the bar that chooses the board and the search.

import { addressFor, change, settings } from "./address.js";
import { byId, choose, embedded, find, html, say } from "./dom.js";
import { changeSearch } from "./lesson.js";
import { canStart, isLocal } from "./settings.js";
import { notify } from "./notice.js";
import { redraw } from "./redraw.js";
import { holds } from "./squares.js";
import { figure, label, lineWord, squareList, text } from "./text.js";

/** @import { Method } from "./types.js" */

/** Another search starts at its beginning. */
export const AFRESH = { step: 1, page: 1 };
export const EMPTY_BOARD = { ...AFRESH, queens: [], given: [], blocked: [], start: [] };

/** Short enough to read out to a class. */
export function randomSeed() {
  return 2 + Math.floor(Math.random() * 99_998);
}

/**
 * The queens of a local search's own start are on the board in Try it. Elsewhere they are not among
 * `queens`, since a search may not move those.
 * @param {string} view
 * @returns {Partial<typeof settings>}
 */
function changeOfTab(view) {
  const { queens, given } = settings;
  if (settings.start.length === 0 || view === settings.view) return { view };
  if (view === "try") {
    const start = settings.start.filter((queen) => holds(given, queen) || !holds(queens, queen));
    const fixed = queens.filter((queen) => !holds(start, queen));
    return { view, start, queens: [...fixed, ...start] };
  }
  if (settings.view !== "try") return { view };
  const fixed = queens.filter((queen) => holds(given, queen) || !holds(settings.start, queen));
  return { view, queens: fixed };
}

export class Setup {
  #size = find("size", HTMLSelectElement);
  #by = find("by", HTMLSelectElement);
  #all = find("all", HTMLSelectElement);
  #method = find("method", HTMLSelectElement);
  #family = find("family", HTMLSelectElement);
  #sideways = find("sideways", HTMLSelectElement);
  #tabs = [...byId("tabs").querySelectorAll("a")];
  /** @type {boolean | undefined} Whether the user has opened or closed the options. */
  #wantsOptions;

  constructor() {
    for (let size = 1; size <= embedded.largestBoard; size++) {
      this.#size.append(html("option", { value: size }, `${size} × ${size}`));
    }
    for (const method of embedded.choices.method) {
      const group = byId(isLocal(method) ? "local-methods" : "tree-methods");
      const words = method === "textbook" ? "backtracking" : method;
      group.append(html("option", { value: method, "data-text": words }));
    }
    this.#size.addEventListener("change", () => {
      changeSearch({ ...EMPTY_BOARD, n: Number(this.#size.value) });
    });
    for (const list of [this.#method, this.#family]) {
      list.addEventListener("change", () => {
        changeSearch({ ...AFRESH, method: /** @type {Method} */ (list.value) });
      });
    }
    this.#by.addEventListener("change", () => {
      const by = this.#by.value === "rows" ? "rows" : "columns";
      const losesStart = settings.start.length > 0 && !canStart({ ...settings, by });
      change({ ...AFRESH, by, start: losesStart ? [] : settings.start });
      if (losesStart) notify(() => text.startLost(lineWord(by === "rows" ? "row" : "column")));
    });
    this.#all.addEventListener("change", () => {
      change({ ...AFRESH, all: this.#all.value === "true" });
    });
    this.#sideways.addEventListener("change", () => {
      change({ ...AFRESH, sideways: Number(this.#sideways.value) });
    });
    byId("reseed").addEventListener("click", () => {
      change({ ...AFRESH, seed: randomSeed(), start: [] });
    });
    byId("options-switch").addEventListener("click", () => {
      this.#wantsOptions = byId("options").hidden;
      redraw();
    });
    // An option that is put back to its default must not vanish under the pointer.
    byId("options").addEventListener("input", () => (this.#wantsOptions = true));
    byId("given-clear").addEventListener("click", () => {
      this.#size.focus();
      change(EMPTY_BOARD);
    });
    for (const tab of this.#tabs) {
      tab.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        change(changeOfTab(tab.dataset.text ?? ""));
      });
    }
  }

  draw() {
    const { view } = settings;
    for (const tab of this.#tabs) {
      const name = tab.dataset.text ?? "";
      tab.href = addressFor(changeOfTab(name));
      const isCurrent = name === view && byId("welcome").hidden;
      tab.setAttribute("aria-current", isCurrent ? "page" : "false");
      byId(name).hidden = name !== view;
    }
    const hasTimeline = view === "watch" || view === "compare";
    byId("dock").hidden = !hasTimeline;
    byId("search-fields").hidden = !hasTimeline;
    byId("setup").hidden = view === "check";
    byId("export").hidden = view !== "watch";
    choose(this.#size, String(settings.n));
    this.#drawMethod();
    this.#drawOptions();
    this.#drawBoardNote(hasTimeline);
  }

  #drawMethod() {
    const { view, method } = settings;
    byId("tree-methods").setAttribute("label", label("backtracking"));
    byId("local-methods").setAttribute("label", label("localSearch"));
    choose(this.#method, method);
    choose(this.#family, isLocal(method) ? "hill-climbing" : "textbook");
    byId("method-field").hidden = view !== "watch";
    byId("family-field").hidden = view === "watch";
  }

  /** They are folded away, unless a link has set one. */
  #drawOptions() {
    const { view, by, all, method, sideways } = settings;
    const climbs = view === "watch" ? method === "hill-climbing" : isLocal(method);
    const isUnusual = by !== "columns" || (all && !isLocal(method)) || (climbs && sideways > 0);
    const isOpen = this.#wantsOptions ?? isUnusual;
    byId("options").hidden = !isOpen;
    byId("options-switch").setAttribute("aria-expanded", String(isOpen));
    choose(this.#by, by);
    choose(this.#all, String(all));
    byId("all-field").hidden = isLocal(method);
    byId("reseed").hidden = !isLocal(method);
    byId("sideways-field").hidden = !climbs;
    this.#drawSideways();
  }

  /** A link may name any number. */
  #drawSideways() {
    const list = this.#sideways;
    const limits = [...new Set([0, 10, 100, settings.sideways])].sort((a, b) => a - b);
    if ([...list.options].map((option) => option.value).join() !== limits.join()) {
      list.replaceChildren(...limits.map((limit) => html("option", { value: limit })));
    }
    for (const option of list.options)
      say(option, text.sidewaysLimit(figure(Number(option.value))));
    choose(list, String(settings.sideways));
  }

  /** @param {boolean} hasTimeline */
  #drawBoardNote(hasTimeline) {
    const { view, n, queens, blocked, start, method } = settings;
    const parts = [];
    if (queens.length > 0) parts.push(text.given(squareList(queens, n)));
    if (blocked.length > 0) parts.push(text.blocked(figure(blocked.length)));
    if (hasTimeline && isLocal(method) && start.length > 0) parts.push(label("ownStart"));
    byId("given").hidden = parts.length === 0 || view === "try";
    say(byId("given-words"), parts.join(" · "));
  }
}
