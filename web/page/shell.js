// What the served page and an exported file have in common.

import { announceChange, change, onChange, readAddress, settings } from "./address.js";
import { Controls, notify } from "./controls.js";
import { byId } from "./dom.js";
import { Player } from "./player.js";
import { figure, label, setLanguage, text } from "./text.js";
import { Watch } from "./watch.js";

/** @param {unknown} error */
export function report(error) {
  // `fetch` says no more than this when there is no answer.
  notify(
    error instanceof Error && !(error instanceof TypeError) ? error.message : label("unreachable"),
  );
}

/** @returns {NodeListOf<HTMLInputElement | HTMLSelectElement>} */
function settingFields() {
  return document.querySelectorAll("[data-setting]");
}

function showSettings() {
  setLanguage(settings.lang);
  document.title = `${label("title")} · ${label(settings.view)}`;
  document.documentElement.dataset.theme = settings.theme;
  document.body.dataset.view = settings.view;
  for (const field of settingFields()) {
    const value = settings[/** @type {keyof typeof settings} */ (field.dataset.setting)];
    if (field instanceof HTMLInputElement) field.checked = Boolean(value);
    else field.value = String(value);
  }
}

/**
 * A control that was worked with the mouse gives up the focus. Otherwise the space bar would work
 * it again, where the user means to play.
 */
function releaseFocusAfterPointer() {
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), true);
  addEventListener("keydown", () => (byPointer = false), true);
  for (const [type, controls] of [
    ["click", "button, input[type=checkbox]"],
    ["change", "select"],
  ]) {
    addEventListener(type, () => {
      const focused = document.activeElement;
      if (
        byPointer &&
        focused instanceof HTMLElement &&
        focused.matches(`.screen :is(${controls})`)
      )
        focused.blur();
    });
  }
}

/**
 * @param {(player: Player) => void} follow Brings the page in line with changed settings.
 * @param {(player: Player) => void} [drawMore] Draws the player in views other than the four.
 */
export function startPage(follow, drawMore) {
  const draw = () => {
    controls.draw();
    watch.draw();
    drawMore?.(player);
  };
  const missed = (/** @type {number} */ first, /** @type {number} */ last) =>
    notify(text.outOfRange(figure(first), figure(last)));
  const player = new Player({ changed: draw, missed, failed: report });
  const [controls, watch] = [new Controls(player), new Watch(player)];

  for (const field of settingFields()) {
    field.addEventListener("change", () => {
      const value = field instanceof HTMLInputElement ? field.checked : field.value;
      change({ [field.dataset.setting ?? ""]: value });
    });
  }
  releaseFocusAfterPointer();
  byId("help").addEventListener("click", () => byId("about").focus());
  byId("notice").addEventListener("click", () => notify(""));
  onChange(() => {
    notify("");
    showSettings();
    follow(player);
    draw();
  });
  const openAddress = () => {
    const [ignored] = readAddress();
    announceChange();
    if (ignored) notify(text.badAddress(...ignored));
  };
  addEventListener("popstate", openAddress);
  openAddress();
  return player;
}
