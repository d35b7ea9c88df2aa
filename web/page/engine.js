// Requests to `queens serve`.

import { settings } from "./address.js";
import { Reel } from "./reel.js";
import { squareName } from "./squares.js";

/** @import { Method, Search } from "./types.js" */

const KEPT_REELS = 6;

/** @type {Map<string, Reel>} */
const reels = new Map();

/** The board of the settings, as the server reads it. */
export function boardQuery() {
  return `n=${settings.n}&queens=${settings.queens.map((queen) => squareName(queen, settings.n)).join()}`;
}

/** The search of the settings, likewise. */
export function searchQuery() {
  return `${boardQuery()}&by=${settings.by}&all=${Number(settings.all)}`;
}

/**
 * @param {string} route
 * @param {string} query
 */
export async function request(route, query) {
  const response = await fetch(`api/${route}?${query}`);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * @param {string} route
 * @param {string} query
 */
export async function ask(route, query) {
  return (await request(route, query)).json();
}

/**
 * The search of the settings under one method. The same search gives the same reel.
 * @param {Method} method
 */
export function reelFor(method) {
  const query = `${searchQuery()}&method=${method}`;
  const { n: size, by, all } = settings;
  // In the engine's order, so that sentences and variables list them alike.
  const given = settings.queens.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  /** @type {Search} */
  const search = { size, given, forbidden: [], by, all, method };
  const reel =
    reels.get(query) ??
    new Reel(search, {
      clip: (first) => ask("clip", `${query}&step=${first}`),
      summary: () => ask("summary", query),
      find: (leap, from) => ask(leap, `${query}&step=${from.number}`),
    });
  reels.delete(query);
  reels.set(query, reel);
  if (reels.size > KEPT_REELS) reels.delete([...reels.keys()][0]);
  return reel;
}
