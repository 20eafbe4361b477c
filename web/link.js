// A board in the URL's fragment: #v=1&board=19/00&mistake=equal-blocks
// Links are kept for good, so a new form needs a new number, and this one must still be read.

/** What a chat or a sentence adds: a query, a word in another script, or a closing mark. */
const TRAILERS = [/\?.*/s, /(%[89a-f][\da-f]|[^ -~]).*/is, /([.,;:!)\]>"']|%22|%3E|%20)+$/];

/** @param {string} board @param {string} mistakes */
export const toFragment = (board, mistakes) =>
  `#v=1&board=${board}` + (mistakes && `&mistake=${mistakes.replaceAll("+", "%2B")}`);

/**
 * @param {import("./core.js").Core} core @param {string} fragment
 * @returns {{board: string, mistakes: string, error: string}} with no board if there is an error
 */
export function fromFragment(core, fragment) {
  const fields = new URLSearchParams(
    TRAILERS.reduce((rest, trailer) => rest.replace(trailer, ""), fragment.slice(1)),
  );
  const refused = (/** @type {string} */ error) => ({ board: "", mistakes: "", error });
  const text = fields.get("board") ?? "";
  if ((fields.get("v") || "1") !== "1" || (text && !fields.has("v")))
    return refused(core.say("page.link-version"));
  if (!text) return refused(core.say("page.link-no-board"));
  const { board, error } = core.read(text);
  const rows = text.split("/");
  const n = rows[0].length;
  const isStartOfBoard =
    /^[\d/]*$/.test(text) &&
    text.length < n * (n + 1) - 1 &&
    rows.slice(0, -1).every((row) => row.length === n);
  if (!board) return refused(isStartOfBoard ? core.say("page.link-cut") : error);
  const mistakes = [...new Set(fields.get("mistake")?.slice(0, 300).split(","))].join(",");
  const refusal = mistakes && core.ask("refusal", { mistakes }).text;
  return refusal ? refused(refusal) : { board, mistakes, error: "" };
}

/** The fragment of a link that was pasted, if that is what the text is. @param {string} text */
export const fragmentIn = (text) => /#v=\d\S*/.exec(text)?.[0];
