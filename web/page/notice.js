// The message above the views.

import { byId, say } from "./dom.js";
import { redraw } from "./redraw.js";
import { label, text } from "./text.js";

/** @type {(() => string)[]} Functions, so that they follow the language. */
let messages = [];
let lateRequests = 0;

/** @param {() => string} [words] They replace what was said. Without any, nothing is left. */
export function notify(words) {
  messages = words ? [words] : [];
  drawNotice();
}

/** @param {() => string} words For news that the user did not cause, and that must hide nothing. */
export function notifyToo(words) {
  if (messages.every((message) => message() !== words())) messages.push(words);
  drawNotice();
}

/** The engine never began to work, which says more of the page's surroundings than of the engine. */
export class CannotStart extends Error {}

/** @param {1 | -1} change A request has become late, or a late one has been answered. */
export function countLate(change) {
  lateRequests += change;
  redraw();
}

/**
 * What to show in place of something that has not come.
 * @param {unknown} [failure] The reason, if it never will.
 * @param {string | false} [progress] How far the engine has got.
 */
export function waitingWords(failure, progress) {
  if (failure instanceof CannotStart) return label("cannotStart");
  if (failure) return text.failed(failure instanceof Error ? failure.message : String(failure));
  return lateRequests > 0 ? label("noAnswer") : progress || label("loading");
}

export function drawNotice() {
  const said = text.sentences(...messages.map((message) => message()));
  const words = lateRequests > 0 ? label("unreachable") : said;
  say(byId("notice"), words);
  byId("notice-bar").classList.toggle("is-shown", words !== "");
  byId("notice-close").hidden = lateRequests > 0 || words === "";
}
