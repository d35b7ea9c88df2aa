// The entry of the page that `queens serve` serves.

import { countLate } from "./notice.js";
import { startTabs } from "./tabs.js";

/** Milliseconds until a request counts as late. */
const LATE = 4000;
/** Until it is sent afresh. */
const LOST = 20_000;
/** Between two tries. */
const RETRY = 1000;
/** The server is busy, or a proxy cannot reach it. */
const PASSING_TROUBLES = [429, 502, 503, 504];

/**
 * @param {string} address
 * @param {Uint8Array<ArrayBuffer>} [body]
 * @returns Nothing if the server cannot be reached.
 */
async function fetchOnce(address, body) {
  const method = body ? "POST" : "GET";
  try {
    const response = await fetch(address, { method, body, signal: AbortSignal.timeout(LOST) });
    return { status: response.status, content: await response.blob() };
  } catch {
    return undefined;
  }
}

/**
 * Keeps trying until the server answers, so the page mends itself when the server is back.
 * @type {import("./engine.js").Carrier}
 */
async function askServer(route, query, body) {
  let isLate = false;
  const becomeLate = () => {
    if (!isLate) countLate(1);
    isLate = true;
  };
  const lateTimer = setTimeout(becomeLate, LATE);
  try {
    for (;;) {
      const reply = await fetchOnce(`api/${route}?${query}`, body);
      if (!reply) becomeLate();
      if (reply?.status === 200) return reply.content;
      if (reply && !PASSING_TROUBLES.includes(reply.status))
        throw new Error((await reply.content.text()).trim());
      await new Promise((resume) => setTimeout(resume, RETRY));
    }
  } finally {
    clearTimeout(lateTimer);
    if (isLate) countLate(-1);
  }
}

startTabs(askServer);
