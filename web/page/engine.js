// Requests to the engine (src/page/engine.rs), whether it runs in a server or in a Web Worker.

import { settings } from "./address.js";
import { parameter } from "./link.js";
import { isLocal } from "./settings.js";
import { Reel, unpackedClip } from "./reel.js";

/** @import { Method, Search } from "./types.js" */

/** @typedef {(route: string, query: string, body?: Uint8Array<ArrayBuffer>) => Promise<Blob>} Carrier */

const KEPT_REELS = 6;

/** @type {Map<string, Reel>} */
const keptReels = new Map();
/** @type {Carrier} */
let carrier;

/** @param {Carrier} chosen */
export function useCarrier(chosen) {
  carrier = chosen;
}

/** @param {(keyof typeof settings)[]} names */
function queryOf(...names) {
  return names.map((name) => parameter(settings, name)).join("&");
}

/** The board of the settings, as the engine reads it. */
export function boardQuery() {
  return queryOf("n", "queens", "blocked");
}

/** The same, and which of its queens are the puzzle's own. */
export function positionQuery(from = settings) {
  const names = /** @type {const} */ (["n", "queens", "blocked", "given"]);
  return names.map((name) => parameter(from, name)).join("&");
}

/** The puzzle alone, without the user's queens. */
export function puzzleQuery() {
  return positionQuery({ ...settings, queens: settings.given });
}

/**
 * The search of the settings, likewise.
 * @param {Method} method
 */
export function searchQuery(method) {
  const own = isLocal(method) ? queryOf("seed", "sideways", "start") : queryOf("all");
  return `${boardQuery()}&${queryOf("by")}&method=${method}&${own}`;
}

/**
 * @param {Parameters<Carrier>} request
 * @returns {Promise<any>} The JSON, or else the file.
 */
export async function ask(...request) {
  const answer = await carrier(...request);
  return answer.type.startsWith("application/json") ? JSON.parse(await answer.text()) : answer;
}

/**
 * The search of the settings under one method. The same search gives the same reel.
 * @param {Method} method
 */
export function reelFor(method) {
  const query = searchQuery(method);
  const { n: size, by, blocked } = settings;
  const all = settings.all && !isLocal(method);
  // A search keeps the user's queens too, so all count as given. They are in the engine's order,
  // so that sentences and variables list them alike.
  const given = settings.queens.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  /** @type {Search} */
  const search = { size, given, forbidden: blocked, by, all, method };
  const reel =
    keptReels.get(query) ??
    new Reel(search, {
      clip: async (first) => {
        const sent = await ask("clip", `${query}&step=${first}`);
        return "reached" in sent ? sent : unpackedClip(sent);
      },
      summary: () => ask("summary", query),
      find: (leap, from) => ask(leap, `${query}&step=${from.number}`),
    });
  keptReels.delete(query);
  keptReels.set(query, reel);
  if (keptReels.size > KEPT_REELS) keptReels.delete([...keptReels.keys()][0]);
  return reel;
}
