// What every kind of page has in common: the settings, the player and the Watch tab.

import { change, onChange, readAddress, settings } from "./address.js";
import { Controls } from "./controls.js";
import { byId, embedded, html, say } from "./dom.js";
import { releaseFocusAfterPointer } from "./focus.js";
import { parameter } from "./link.js";
import { LOOKS, NAMES } from "./settings.js";
import { drawNotice, notify, notifyToo } from "./notice.js";
import { onRedraw, redraw } from "./redraw.js";
import { measureRoom } from "./room.js";
import { Share } from "./share.js";
import { figure, label, listed, setLanguage, text } from "./text.js";
import { Watch } from "./watch.js";

/** @import { Player } from "./player.js" */
/** @import { Reel } from "./reel.js" */

/** @type {Record<string, string>} The programming languages whose names are not plain. */
const CODE_NAMES = { typescript: "TypeScript", cpp: "C++" };

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @returns {NodeListOf<HTMLInputElement | HTMLSelectElement>} */
function settingFields() {
  return document.querySelectorAll("[data-setting]");
}

function listChoices() {
  for (const value of embedded.choices.code) {
    const name = CODE_NAMES[value] ?? value[0].toUpperCase() + value.slice(1);
    byId("code-language").append(html("option", { value }, name));
  }
  for (const value of embedded.choices.theme) {
    byId("theme").append(html("option", { value, "data-text": value }));
  }
}

/** Where a host allows scripts but no styles, the advice to download the page is of more use. */
function uncover() {
  if (!getComputedStyle(document.documentElement).getPropertyValue("--ink")) return;
  byId("cannot-run").remove();
  byId("screen").hidden = false;
  byId("about").hidden = false;
}

/** @param {Player} player */
function drawGoal(player) {
  const search = player.reels[0]?.search;
  // The report on somebody's own program has its place.
  byId("goal").hidden = Boolean(search?.isOwn);
  say(byId("goal"), text.goals[settings.view](figure(search?.size ?? settings.n)));
}

function showAbout() {
  // By itself, the focus would scroll to the middle of a text that is longer than the window.
  byId("about").focus({ preventScroll: true });
  byId("about").scrollIntoView({ block: "start" });
}

/** @param {string[]} unused Parameters of the address. */
function reportUnused(unused) {
  const has = (/** @type {string} */ name) => unused.some((it) => it.startsWith(`${name}=`));
  if (unused.length > 0) notifyToo(() => text.badAddress(listed(unused)));
  if (has("quiz")) notifyToo(() => label("badQuiz"));
  if (embedded.recording) return;
  if (has("n")) notifyToo(() => text.boardSizes(figure(embedded.largestBoard)));
  if (has("start")) notifyToo(() => label("badStart"));
  for (const [name, choices] of Object.entries(embedded.choices)) {
    if (has(name)) notifyToo(() => text.takesOneOf(name, listed(choices)));
  }
}

function showSettings() {
  setLanguage(settings.lang);
  document.title = `${label("title")} · ${label(settings.view)}`;
  const systemTheme = prefersDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = settings.theme === "auto" ? systemTheme : settings.theme;
  document.body.dataset.view = settings.view;
  for (const field of settingFields()) {
    const value = settings[/** @type {keyof typeof settings} */ (field.dataset.setting)];
    if (field instanceof HTMLInputElement) field.checked = Boolean(value);
    else field.value = String(value);
  }
}

/**
 * @param {Player} player
 * @param {() => Reel[]} reels Those that the settings call for.
 * @param {{ draw: () => void }[]} views Any besides Watch.
 */
export function startPage(player, reels, views) {
  uncover();
  listChoices();
  for (const view of [...views, new Controls(player), new Watch(player), new Share(player)]) {
    onRedraw(() => view.draw());
  }
  onRedraw(() => drawGoal(player));
  onRedraw(drawNotice);

  for (const field of settingFields()) {
    field.addEventListener("change", () => {
      const value = field instanceof HTMLInputElement ? field.checked : field.value;
      change({ [field.dataset.setting ?? ""]: value });
    });
  }
  releaseFocusAfterPointer();
  prefersDark.addEventListener("change", showSettings);
  byId("help").addEventListener("click", showAbout);
  byId("notice-close").addEventListener("click", () => notify());

  let before = { ...settings };
  onChange(() => {
    // A message outlives a change of looks, so it can be read in another language.
    const content = NAMES.filter((name) => name !== "step" && !LOOKS.includes(name));
    if (content.some((name) => parameter(before, name) !== parameter(settings, name))) notify();
    before = { ...settings };
    showSettings();
    player.open(reels());
    redraw();
  });
  const openAddress = (/** @type {boolean} */ isReturn) => {
    notify();
    reportUnused(readAddress(isReturn));
  };
  addEventListener("popstate", () => openAddress(true));
  openAddress(false);
  measureRoom();
}
