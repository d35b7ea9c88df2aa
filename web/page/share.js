// The Share dialog: a link to this step or puzzle, or a copy of the page that opens on it.

import { isLanguageChosen, settings, sharedLink } from "./address.js";
import { byId, embedded, find, html, pageWith, say } from "./dom.js";
import { DEFAULTS } from "./settings.js";
import { redraw } from "./redraw.js";
import { saveFile, savedWords } from "./save.js";
import { clashes, holds } from "./squares.js";
import { label } from "./text.js";

/** @import { Settings } from "./settings.js" */

/** @typedef {{ name: string, shown: Settings }} Offer Its name is the key of its words. */

/** An address on the web. One of a file loses its query when it is opened from the desktop. */
const HAS_LINK = ["http:", "https:"].includes(location.protocol);
const IS_ONE_FILE = Boolean(embedded.engine ?? embedded.recording);
const IS_THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/**
 * A board to solve by hand, with nothing else of what was on show.
 * @param {string} name
 * @param {Settings["given"]} given
 * @returns {Offer}
 */
function puzzleOffer(name, given) {
  const { n, blocked, lang } = settings;
  return { name, shown: { ...DEFAULTS, view: "try", n, queens: given, given, blocked, lang } };
}

/** @returns {Offer[]} What there is to share, the most likely first. */
function offers() {
  const { view, n, queens, given, blocked } = settings;
  const asItIs = (/** @type {string} */ name) => ({ name, shown: settings });
  if (embedded.recording) return [asItIs("shareStep")];
  if (view === "check") return [asItIs("shareCheck")];
  const isPuzzle = given.length + blocked.length > 0;
  const isLegal = clashes(queens).length === 0 && !queens.some((queen) => holds(blocked, queen));
  const puzzles = [];
  if (isPuzzle || queens.length === 0) puzzles.push(puzzleOffer("sharePuzzle", given));
  if (isLegal && queens.length > given.length && queens.length < n) {
    puzzles.push(puzzleOffer("shareAsGiven", queens));
  }
  if (view !== "try") return [asItIs(view === "gallery" ? "sharePage" : "shareStep"), ...puzzles];
  return isPuzzle ? [...puzzles, asItIs("shareBoard")] : [asItIs("shareBoard"), ...puzzles];
}

export class Share {
  #dialog = find("share-dialog", HTMLDialogElement);
  #link = find("share-link", HTMLInputElement);
  #keepsLanguage = find("share-language", HTMLInputElement);
  /** @type {Offer | undefined} */
  #chosen;
  #status = "";

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    byId("share").addEventListener("click", () => {
      player.pause();
      this.#open();
    });
    byId("share-close").addEventListener("click", () => this.#dialog.close());
    byId("share-copy").addEventListener("click", () => this.#copy());
    byId("share-save").addEventListener("click", ({ detail }) => {
      if (detail < 2) this.#save();
    });
    this.#link.addEventListener("focus", () => this.#link.select());
    this.#dialog.addEventListener("change", () => this.#report(""));
    this.#dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      byId(HAS_LINK ? "share-copy" : "share-save").click();
    });
    // A frame in a notebook has no address, and may save nothing.
    byId("share").hidden = location.protocol === "about:";
    byId("share-link-row").hidden = !HAS_LINK;
    byId("share-save").hidden = !IS_ONE_FILE;
    byId("share-save").classList.toggle("primary", !HAS_LINK);
  }

  draw() {
    if (!this.#dialog.open) return;
    const address = this.#address();
    if (this.#link.value !== address) this.#link.value = address;
    say(byId("share-note"), note());
    say(byId("share-status"), this.#status);
  }

  #open() {
    const all = offers();
    this.#chosen = all[0];
    const kinds = byId("share-kinds");
    const hasChoice = all.length > 1;
    kinds.setAttribute("role", hasChoice ? "radiogroup" : "group");
    if (hasChoice) kinds.replaceChildren(...all.map((offer) => this.#choice(offer)));
    else kinds.replaceChildren(label(all[0].name));
    this.#keepsLanguage.checked = isLanguageChosen();
    this.#dialog.showModal();
    this.#report("");
  }

  /** @param {Offer} offer */
  #choice(offer) {
    const button = html("input", { type: "radio", name: "share", checked: offer === this.#chosen });
    button.addEventListener("change", () => (this.#chosen = offer));
    return html("label", {}, button, label(offer.name));
  }

  #parameters() {
    return sharedLink(this.#chosen?.shown ?? settings, this.#keepsLanguage.checked);
  }

  #address() {
    const [page] = location.href.split(/[?#]/);
    return `${page}${embedded.recording ? "#" : "?"}${this.#parameters()}`;
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#address());
      this.#report(label("shareCopied"));
    } catch {
      // Only a page that came by HTTPS or from this computer may write to the clipboard.
      this.#link.focus();
      this.#report(label("shareCopyByHand"));
    }
  }

  #save() {
    const { view, n, step } = this.#chosen?.shown ?? settings;
    const place = { watch: `step-${step}`, try: "puzzle" }[view] ?? view;
    const name = embedded.recording ? `queens-${place}.html` : `queens-${n}-${place}.html`;
    saveFile(new Blob([pageWith(this.#parameters())], { type: "text/html" }), name);
    this.#report(savedWords(name));
  }

  /** @param {string} words */
  #report(words) {
    this.#status = words;
    redraw();
  }
}

/** Who can open what is shared. */
function note() {
  if (!HAS_LINK) return label("shareFileNote");
  return IS_THIS_COMPUTER ? label("shareLocalNote") : "";
}
