// A notebook's code, for the editor. The rules are those of toolchain/source.cpp.

/** Empty if it is no notebook. @param {string} json */
export function codeInNotebook(json) {
  try {
    /** @type {{cell_type: string, source: string | string[]}[]} */
    const cells = JSON.parse(json).cells;
    return cells
      .filter((cell) => cell.cell_type === "code")
      .map(({ source }) => [source].flat().join(""))
      .map((code) => code.replace(/^%%(?!time|capture)/.test(code) ? /^/gm : /^(?=[%!])/gm, "# "))
      .join("\n\n");
  } catch {
    return "";
  }
}
