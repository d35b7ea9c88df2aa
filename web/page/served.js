// The entry of the served page.

import { settings } from "./address.js";
import { Compare, METHODS } from "./compare.js";
import { byId } from "./dom.js";
import { Download } from "./download.js";
import { reelFor } from "./engine.js";
import { Gallery } from "./gallery.js";
import { Setup } from "./setup.js";
import { startPage } from "./shell.js";
import { Try } from "./try.js";

const [setup, attempt, compare, gallery] = [new Setup(), new Try(), new Compare(), new Gallery()];
const download = new Download();

const player = startPage(
  (player) => {
    const { view } = settings;
    setup.draw();
    player.open(
      (view === "compare" ? METHODS : view === "watch" ? METHODS.slice(0, 1) : []).map(reelFor),
    );
    if (view === "try") attempt.draw();
    if (view === "gallery") gallery.draw();
  },
  (player) => compare.draw(player),
);
byId("export").addEventListener("click", () => download.open(player));
