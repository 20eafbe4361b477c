// The page's side of message.h.

/** @typedef {{memory: WebAssembly.Memory, _initialize(): void, message_of_size(size: number): number, respond(): number}} Exports */

/**
 * @param {BufferSource} bytes @param {WebAssembly.Imports} [imports]
 * @returns {Promise<Exports>}
 */
export async function instantiate(bytes, imports) {
  // The C library imports ways to report a fatal error, which ends in a trap all the same.
  const silent = new Proxy({}, { get: () => () => 0 });
  const { instance } = await WebAssembly.instantiate(bytes, {
    wasi_snapshot_preview1: silent,
    ...imports,
  });
  const wasm = /** @type {Exports} */ (instance.exports);
  wasm._initialize();
  return wasm;
}

/** @param {Exports} wasm @param {number} size */
function message(wasm, size) {
  const address = wasm.message_of_size(size); // First: it may replace the memory's buffer.
  return new Uint8Array(wasm.memory.buffer, address, size);
}

/** @param {Exports} wasm @param {(string | number)[]} fields */
export function writeMessage(wasm, fields) {
  const bytes = new TextEncoder().encode(fields.join("\0"));
  message(wasm, bytes.length).set(bytes);
}

/** @param {Exports} wasm @param {number} size */
export const readMessage = (wasm, size) => new TextDecoder().decode(message(wasm, size));
