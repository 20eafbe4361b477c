// A board in the URL's fragment: #v=1&board=19/00&mistake=equal-blocks
// Links are kept for good, so a new form needs a new number, and this one must still be read.

/** @param {string} board @param {string} mistakes */
export function toFragment(board, mistakes) {
  return `#v=1&board=${board}` + (mistakes && `&mistake=${mistakes.replaceAll("+", "%2B")}`);
}

/**
 * @param {import("./core.js").Core} core @param {string} fragment
 * @returns {{board: string, mistakes: string} | {error: string}}
 */
export function fromFragment(core, fragment) {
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
