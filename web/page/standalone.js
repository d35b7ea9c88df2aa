// The entry of the page that needs no server: its engine runs in a Web Worker (web/engine).

import { embedded } from "./dom.js";
import { CannotStart } from "./notice.js";
import { startTabs } from "./tabs.js";

/** @type {{ resolve: (answer: Blob) => void, reject: (error: Error) => void }[]} Oldest first. */
const awaited = [];
/** @type {Worker | undefined} */
let worker;
let hasStarted = false;

/**
 * An engine that has failed may be in any state, so the next request gets a new one.
 * @param {string} reason
 */
function dropWorker(reason) {
  worker?.terminate();
  worker = undefined;
  // A policy of the host can forbid workers or WebAssembly, and browsers word that in many ways.
  const failure = hasStarted ? new Error(reason) : new CannotStart(reason);
  for (const { reject } of awaited.splice(0)) reject(failure);
}

function startWorker() {
  // A file may start no script from another file, but may start one from memory.
  const source = new Blob([embedded.worker ?? ""], { type: "text/javascript" });
  const started = new Worker(URL.createObjectURL(source));
  started.onerror = (event) => dropWorker(event.message ?? "Web Worker");
  started.onmessage = ({ data }) => {
    if (data.failure) return dropWorker(data.failure);
    hasStarted = true;
    const request = awaited.shift();
    if (data.refusal) request?.reject(new Error(data.refusal));
    else request?.resolve(new Blob([data.body], { type: data.mediaType }));
  };
  started.postMessage(embedded.engine);
  return started;
}

startTabs(
  (...request) =>
    new Promise((resolve, reject) => {
      awaited.push({ resolve, reject });
      try {
        worker ??= startWorker();
        worker.postMessage(request);
      } catch (error) {
        dropWorker(String(error));
      }
    }),
);
