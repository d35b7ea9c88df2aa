// The export dialog.

import { addressFor, settings, wholeNumber } from "./address.js";
import { byId, find, html, say } from "./dom.js";
import { request, searchQuery } from "./engine.js";
import { squareName } from "./squares.js";
import { label } from "./text.js";

/** @import { Player } from "./player.js" */

/** The longest page that the engine exports. */
const PAGE_STEPS = 50_000;

/** The settings that an exported page opens with, where they are not the defaults. */
function looks() {
  const kept = ["code", "shade", "unfold", "speed", "loop", "lang", "theme"];
  const parameters = addressFor().slice(1).split("&");
  return parameters.filter((parameter) => kept.includes(parameter.split("=")[0])).join("&");
}

export class Download {
  #from = find("export-from", HTMLInputElement);
  #to = find("export-to", HTMLInputElement);

  constructor() {
    for (const field of [this.#from, this.#to])
      field.addEventListener("input", () => this.#showCommand());
    for (const button of byId("export-formats").querySelectorAll("button")) {
      button.addEventListener("click", () => void this.#save(button.value));
    }
    byId("export-close").addEventListener("click", () =>
      find("export-dialog", HTMLDialogElement).close(),
    );
  }

  /** @param {Player} player */
  open(player) {
    player.stopAt(player.step);
    const first = player.last <= PAGE_STEPS ? 1 : player.step;
    this.#from.value = String(first);
    this.#to.value = String(Math.min(player.reached, first + PAGE_STEPS - 1));
    this.#showCommand();
    find("export-dialog", HTMLDialogElement).showModal();
  }

  #steps() {
    return [this.#from, this.#to].map((field) => wholeNumber(field.value) ?? "?").join("..");
  }

  #showCommand() {
    const { n, queens, by, all } = settings;
    const words = [
      `queens trace ${n}`,
      queens.length > 0 && `--place ${queens.map((queen) => squareName(queen, n)).join()}`,
      by === "rows" && "--by rows",
      all && "--all",
      looks() && `--settings "${looks()}"`,
      `--steps ${this.#steps()} --output queens.html`,
    ];
    say(byId("export-command"), words.filter(Boolean).join(" "));
    say(byId("export-status"), "");
  }

  /** @param {string} format */
  async #save(format) {
    const steps = format === "svg" ? String(settings.step) : this.#steps();
    say(byId("export-status"), label("thinking"));
    try {
      const response = await request(
        "export",
        `${searchQuery()}&format=${format}&steps=${steps}&${looks()}`,
      );
      const href = URL.createObjectURL(await response.blob());
      html("a", {
        href,
        download: `queens-${settings.n}-step-${steps.replace("..", "-")}.${format}`,
      }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      say(byId("export-status"), "");
    } catch (error) {
      say(
        byId("export-status"),
        error instanceof TypeError ? label("unreachable") : /** @type {Error} */ (error).message,
      );
    }
  }
}
