// The browser's history. Each entry holds a view, so Back and a reload return to it.
import { toFragment } from "./link.js";
import { openingId } from "./opening.js";

/** @typedef {{mode: string, board: string, isMine: boolean, mistakes: string}} View */

/** Browsers limit how often an entry may be written. So many writes in a row need no pause. */
const [PAUSE_MS, BURST] = [350, 10];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {(() => void) | undefined} */
let pending;
let nextWrite = -Infinity;

/** @param {View} view @param {string} fragment */
const entryOf = (view, fragment) =>
  /** @type {const} */ ([{ openingId, view }, "", location.href.split("#")[0] + fragment]);

function flush() {
  clearTimeout(timer);
  pending?.();
  pending = undefined;
}

/** @param {View} view */
export const fragmentOf = ({ mode, board, mistakes }) =>
  mode === "check" ? "" : toFragment(board, mode === "compare" ? mistakes : "");

/** In a long, quick run of edits it lags a little. @param {View} view */
export function replaceView(view, fragment = fragmentOf(view)) {
  const wait = nextWrite - performance.now();
  pending = () => {
    nextWrite = Math.max(nextWrite, performance.now() - BURST * PAUSE_MS) + PAUSE_MS;
    history.replaceState(...entryOf(view, fragment));
  };
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(flush, wait);
  else flush();
}

/** @param {View} view */
export function pushView(view) {
  flush();
  history.pushState(...entryOf(view, fragmentOf(view)));
}

/** That of the current entry, unless this page did not write it. @returns {View | undefined} */
export const savedView = () =>
  history.state?.openingId === openingId ? history.state.view : undefined;

/** The link that was opened, unless it is left over from an earlier page in this file. */
export const openedFragment = () => (history.state ? "" : location.hash);

addEventListener("popstate", () => (pending = undefined));
addEventListener("beforeunload", flush);
