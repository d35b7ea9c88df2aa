// The Web Worker: it gets the engine as its first message, and then answers requests in order.
// `pack.js` puts the scripts that wasm-bindgen wrote before this one.

/* global engineBindings, unpackerBindings */

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** @param {string} modules The unpacker and the packed engine, in Base64, with a space between. */
async function startEngine(modules) {
  const [unpacker, packed] = modules.split(" ").map(bytesOf);
  await unpackerBindings({ module_or_path: unpacker });
  const unpacked = unpackerBindings.unpack(packed);
  if (!unpacked) throw new Error("this file is damaged");
  await engineBindings({ module_or_path: unpacked });
  return engineBindings.Engine.start();
}

/** @type {ReturnType<typeof startEngine> | undefined} */
let engine;

onmessage = async ({ data }) => {
  if (!engine) {
    engine = startEngine(data);
    return;
  }
  try {
    const [route, query, upload = new Uint8Array()] = data;
    const answer = (await engine).answer(route, query, upload);
    const { mediaType, body } = answer;
    answer.free();
    postMessage({ mediaType, body }, { transfer: [body.buffer] });
  } catch (error) {
    // The engine refuses with bare words, and is then as sound as before. An `Error` is a crash.
    postMessage(typeof error === "string" ? { refusal: error } : { failure: String(error) });
  }
};
