// The page's side of message.h.

/** @typedef {{memory: WebAssembly.Memory, _initialize(): void, buffer_of_size(size: number): number, respond(): number}} Exports */
/** @typedef {Record<string, string | number | (string | number)[]>} Request */
/** @typedef {Record<string, string>} Reply */

/** @param {BodyInit | null | undefined} packed with gzip */
export async function unpack(packed) {
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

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
function buffer(wasm, size) {
  const address = wasm.buffer_of_size(size); // First: it may replace the memory's buffer.
  return new Uint8Array(wasm.memory.buffer, address, size);
}

/** @param {Exports} wasm @param {Request} request */
export function writeMessage(wasm, request) {
  const fields = Object.entries(request).flatMap(([name, values]) =>
    [values].flat().map((value) => `${name}\0${String(value).replaceAll("\0", "\ufffd")}\0`),
  );
  const bytes = new TextEncoder().encode(fields.join(""));
  buffer(wasm, bytes.length).set(bytes);
}

/** @param {Exports} wasm @param {number} size @returns {Reply} */
export function readMessage(wasm, size) {
  const parts = new TextDecoder().decode(buffer(wasm, size)).split("\0");
  /** @type {Reply} */
  const reply = {};
  for (let i = 0; i + 1 < parts.length; i += 2) reply[parts[i]] = parts[i + 1];
  return reply;
}
