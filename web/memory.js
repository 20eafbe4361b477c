// What the page remembers between visits. A browser may refuse, and the page then just forgets.

/** @param {string} key @param {"localStorage" | "sessionStorage"} [store] */
export function recall(key, store = "localStorage") {
  try {
    return window[store].getItem(`babyshark.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {string} value @param {"localStorage" | "sessionStorage"} [store] */
export function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(`babyshark.${key}`, value);
  } catch {
    return;
  }
}
