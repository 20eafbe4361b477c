// Holds the judge, off the page's thread. Its code is written to wait for each run, so Binaryen's
// Asyncify unwinds its stack at every question, and rewinds it when the reply has come.
import { instantiate, readMessage, writeMessage } from "../message.js";

/** @typedef {import("../message.js").Exports & Record<`asyncify_${string}`, (stack?: number) => void> & {malloc(size: number): number}} Exports */

const STACK_BYTES = 1 << 18;

/** @returns {Promise<any>} */
const receive = () => new Promise((resolve) => (onmessage = ({ data }) => resolve(data)));

async function serve() {
  /** @type {import("../message.js").Reply | undefined} */
  let question;
  const ask = (/** @type {number} */ size) => {
    if (question !== undefined) {
      question = undefined;
      return wasm.asyncify_stop_rewind();
    }
    question = readMessage(wasm, size);
    new Uint32Array(wasm.memory.buffer, stack, 2).set([stack + 8, stack + STACK_BYTES]);
    wasm.asyncify_start_unwind(stack);
  };
  const wasm = /** @type {Exports} */ (await instantiate(await receive(), { page: { ask } }));
  const stack = wasm.malloc(STACK_BYTES);
  for (postMessage({ kind: "ready" }); ;) {
    writeMessage(wasm, await receive());
    if (question !== undefined) wasm.asyncify_start_rewind(stack);
    const size = wasm.respond();
    if (question !== undefined) wasm.asyncify_stop_unwind();
    postMessage(question ?? readMessage(wasm, size));
  }
}

serve().catch((error) => postMessage({ kind: "failed", error: String(error) }));
