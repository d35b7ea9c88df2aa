// The page with all its tabs, for either way of reaching the engine.

import { settings } from "./address.js";
import { Check } from "./check.js";
import { Compare, comparedMethods } from "./compare.js";
import { Download } from "./download.js";
import { reelFor, useCarrier } from "./engine.js";
import { Gallery } from "./gallery.js";
import { Player } from "./player.js";
import { Setup } from "./setup.js";
import { startPage } from "./shell.js";
import { Try } from "./try.js";
import { Welcome } from "./welcome.js";

function shownMethods() {
  if (settings.view === "watch") return [settings.method];
  if (settings.view === "compare") return comparedMethods();
  return [];
}

/** @param {import("./engine.js").Carrier} carrier */
export function startTabs(carrier) {
  useCarrier(carrier);
  const player = new Player();
  startPage(player, () => shownMethods().map(reelFor), [
    new Welcome(player),
    new Setup(),
    new Try(),
    new Compare(player),
    new Gallery(),
    new Check(),
    new Download(player),
  ]);
}
