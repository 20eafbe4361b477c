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
  // A link in a sentence often takes the next mark with it.
  const fields = new URLSearchParams(
    fragment.slice(1).replace(/([.,;:!?)\]>"']|%22|%3E|%20)+$/, ""),
  );
  const cut = { error: core.say("page.link-cut") };
  if (fields.get("v") !== "1")
    return fields.get("v") ? { error: core.say("page.link-version") } : cut;
  const text = fields.get("board") ?? "";
  const { board, error } = core.read(text);
  const rows = text.split("/");
  const isSquare = rows.every((row) => row.length === rows.length);
  if (!board) return /^[\d/]*$/.test(text) && !isSquare ? cut : { error };
  const names = fields.get("mistake")?.split(",") ?? [];
  const unknown = names.find((name) => name.includes("\0") || !core.ask("knows", name));
  if (unknown !== undefined)
    return { error: core.say("usage.no-such-mistake", unknown.slice(0, 60)) };
  return { board, mistakes: [...new Set(names)].join(",") };
}

/** The fragment of a link that was pasted, if that is what the text is. @param {string} text */
export const fragmentIn = (text) => /#v=\d\S*/.exec(text)?.[0];
