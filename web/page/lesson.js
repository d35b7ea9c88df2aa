// When the user chooses a search, the page picks a run of it that has something to teach. Its seed
// goes into the address, so a link that names none has the run that it always had.

import { change, settings } from "./address.js";
import { ask } from "./engine.js";
import { parameter } from "./link.js";
import { isLocal, usualSpeed } from "./settings.js";

/** @import { Settings } from "./settings.js" */

/** @type {(keyof Settings)[]} A change of one of these calls for a new lesson. */
const BOARD = ["n", "queens", "blocked", "by", "sideways", "start"];

/** @param {Partial<Settings>} changes Of the method or the board. */
export function changeSearch(changes) {
  const before = { ...settings };
  const wanted = { ...settings, ...changes };
  // A speed of the user's own stays.
  const speed = before.speed === usualSpeed(before) ? usualSpeed(wanted) : before.speed;
  change({ ...changes, speed });
  // From one local method to the next the board stays, so that they can be compared.
  const isNewRun = !isLocal(before.method) || lessonQuery(before) !== lessonQuery(wanted);
  if (isLocal(wanted.method) && isNewRun) void takeLessonSeed();
}

/** @param {Settings} from */
function lessonQuery(from) {
  return BOARD.map((name) => parameter(from, name)).join("&");
}

async function takeLessonSeed() {
  const query = lessonQuery(settings);
  const oldSeed = settings.seed;
  // Without an answer the run of the old seed is shown, which reports any trouble of the engine.
  const answer = await ask("lesson", `${query}&method=${settings.method}`).catch(() => undefined);
  const hasMovedOn =
    lessonQuery(settings) !== query || settings.seed !== oldSeed || settings.step > 1;
  if (answer && !hasMovedOn) change({ seed: answer.seed }, { isCorrection: true });
}
