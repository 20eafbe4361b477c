// A board in the URL's fragment: #v=1&board=19/00&mistake=equal-blocks
// Links are kept for good, so a new form needs a new number, and this one must still be read.

const PAUSE_MS = 350;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pending;
let lastWrite = -Infinity;

/**
 * Puts the board in the address bar, and returns the link. Browsers limit how often that may be
 * done, so in a quick run of edits it lags a little.
 * @param {string} board @param {string} mistakes
 */
export function showLink(board, mistakes) {
  const link = new URL(location.href);
  link.hash = `v=1&board=${board}` + (mistakes && `&mistake=${mistakes.replaceAll("+", "%2B")}`);
  const write = () => {
    lastWrite = performance.now();
    history.replaceState(null, "", link);
  };
  const wait = lastWrite + PAUSE_MS - performance.now();
  clearTimeout(pending);
  if (wait > 0) pending = setTimeout(write, wait);
  else write();
  return link.href;
}

/**
 * @param {import("./core.js").Core} core @param {string} fragment
 * @returns {{board: string, mistakes: string} | {error: string}}
 */
export function fromFragment(core, fragment) {
  clearTimeout(pending);
  const fields = new URLSearchParams(fragment.slice(1));
  if (fields.get("v") !== "1") return { error: core.say("page.link-version") };
  const { board, error } = core.read(fields.get("board") ?? "");
  if (error) return { error };
  const names = fields.get("mistake")?.split(",") ?? [];
  const unknown = names.find((name) => name.includes("\0") || !core.ask("knows", name));
  if (unknown !== undefined)
    return { error: core.say("usage.no-such-mistake", unknown.slice(0, 60)) };
  return { board, mistakes: [...new Set(names)].join(",") };
}
