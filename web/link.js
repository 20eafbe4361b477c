// A board in the URL's fragment: #v=1&board=19/00&mistake=equal-blocks
// Links are kept for good, so a new form needs a new number, and this one must still be read.

/** What a chat or a sentence adds: a query, a word in another script, or a closing mark. */
const TRAILERS = [/\?.*/s, /(%[89a-f][\da-f]|[^ -~]).*/is, /([.,;:!)\]>"']|%22|%3E|%20)+$/];

/** @param {string} board @param {string} mistakes */
export const toFragment = (board, mistakes) =>
  `#v=1&board=${board}` + (mistakes && `&mistake=${mistakes.replaceAll("+", "%2B")}`);

/**
 * @param {import("./core.js").Core} core @param {string} fragment
 * @returns {{board: string, mistakes: string} | {error: string}}
 */
export function fromFragment(core, fragment) {
  const fields = new URLSearchParams(
    TRAILERS.reduce((rest, trailer) => rest.replace(trailer, ""), fragment.slice(1)),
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
  const unknown = names.find((name) => !core.ask("knows", { mistakes: name }).text);
  if (unknown !== undefined)
    return { error: core.say("usage.no-such-mistake", unknown.slice(0, 60)) };
  return { board, mistakes: [...new Set(names)].join(",") };
}

/** The fragment of a link that was pasted, if that is what the text is. @param {string} text */
export const fragmentIn = (text) => /#v=\d\S*/.exec(text)?.[0];
