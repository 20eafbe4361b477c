// What the page remembers between visits. A browser may refuse, or its storage may be full.

const PREFIX = "babyshark.";

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @template T @param {Store} store @param {(storage: Storage) => T} use */
function attempt(store, use) {
  try {
    return use(window[store]);
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {Store} [store] */
export const recall = (key, store = "localStorage") =>
  attempt(store, (storage) => storage.getItem(PREFIX + key)) ?? undefined;

/** False if it was not kept. @param {string} key @param {string} value @param {Store} [store] */
export const remember = (key, value, store = "localStorage") =>
  attempt(store, (storage) => (storage.setItem(PREFIX + key, value), true)) ?? false;

/** @param {string} key */
export const forget = (key) =>
  attempt("localStorage", (storage) => storage.removeItem(PREFIX + key));

/** @param {string} start */
export const keysFrom = (start) =>
  (attempt("localStorage", Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
