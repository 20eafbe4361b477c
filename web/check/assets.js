// The large files, which are loaded only when needed. build.js packs each with gzip, and lays it
// beside the page or, for the offline page, inside it.
import { unpack } from "../message.js";
import { Refusal } from "./protocol.js";

/** @type {Record<string, {bytes: number, path?: string}>} */
const manifest = JSON.parse(document.getElementById("assets")?.textContent ?? "{}");
/** @type {Map<string, Uint8Array<ArrayBuffer>>} */
const loaded = new Map();

/** @param {string} name */
export const hasAsset = (name) => name in manifest;

/** @param {string} name @param {AbortSignal} signal */
async function packed(name, signal) {
  const { path } = manifest[name];
  if (path) return fetch(path, { signal });
  const text = atob(document.getElementById(`asset-${name}`)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(bytes);
}

/**
 * @param {string[]} names @param {AbortSignal} signal @param {(fraction: number) => void} progress
 * @returns {Promise<Record<string, Uint8Array<ArrayBuffer>>>}
 */
export async function loadAssets(names, signal, progress) {
  const total = names.reduce((sum, name) => sum + (loaded.has(name) ? 0 : manifest[name].bytes), 0);
  let done = 0;
  const load = async (/** @type {string} */ name) => {
    const response = await packed(name, signal);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        progress((done += chunk.length) / total);
        next.enqueue(chunk);
      },
    });
    const bytes = await unpack(response.body?.pipeThrough(counter));
    loaded.set(name, bytes);
    return bytes;
  };
  try {
    return Object.fromEntries(
      await Promise.all(names.map(async (name) => [name, loaded.get(name) ?? (await load(name))])),
    );
  } catch (error) {
    signal.throwIfAborted();
    throw new Refusal("page.not-downloaded", error instanceof Error ? error.message : "");
  }
}
