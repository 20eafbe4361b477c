// Sends what is pasted or dropped to where it belongs: a link, a board or a program.
import { byId, takesKeys } from "./dom.js";
import { fragmentIn } from "./link.js";

const MAX_FILE_BYTES = 1 << 20;

/** By the rule of decode_file in text/encoding.h. @param {Uint8Array} bytes */
function decode(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" }[
    bytes.subarray(0, 2).join()
  ];
  const text = new TextDecoder(marked).decode(bytes);
  const wide = [...text].filter((character) => character > "\x7f");
  const isMostlyReplaced = 2 * wide.filter((each) => each === "\ufffd").length > wide.length;
  return !marked && isMostlyReplaced ? new TextDecoder("euc-kr").decode(bytes) : text;
}

export class Intake {
  /** False if it is no program. The Check mode sets it. @type {(text: string, name?: string) => boolean} */
  takeProgram = () => false;
  /** Whether the editor should take it: it is code, or would replace none. @type {(text: string) => boolean} */
  suitsEditor = () => true;

  /** @param {import("./page.js").Page} page */
  constructor(page) {
    this.page = page;
    addEventListener("paste", (event) => this.paste(event), true); // Before the editor has it.
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.open(event.dataTransfer.files[0]);
    });
  }

  /** @param {File} file */
  async open(file) {
    const { page } = this;
    if (file.size > MAX_FILE_BYTES) return page.warn(() => page.core.say("page.too-large"));
    const text = decode(new Uint8Array(await file.arrayBuffer()));
    const isText = !text.includes("\0");
    if (isText && this.takeProgram(text, file.name)) return;
    if (isText && page.core.read(text).board) page.takeBoard(text);
    else page.warn(() => page.core.say("page.not-a-program", file.name));
  }

  /** @param {ClipboardEvent} event */
  paste(event) {
    const { page } = this;
    const text = event.clipboardData?.getData("text") ?? "";
    if (!text.trim() || event.target === byId("other-code")) return;
    const [fragment, isBoard] = [fragmentIn(text), page.core.read(text).board !== ""];
    const isInBox = event.target === page.boardText.box;
    const isInEditor = event.target instanceof Element && event.target.closest("#code") !== null;
    const isOurs = isBoard || fragment !== undefined;
    const goesToCaret = isInBox
      ? !fragment && page.boardText.takesAtCaret(text)
      : isInEditor
        ? !isOurs || this.suitsEditor(text)
        : !isOurs && takesKeys(event.target);
    if (goesToCaret) return;
    event.preventDefault();
    const mayBeProgram = !isInBox && (page.mode === "check" || !isBoard);
    if (mayBeProgram && this.takeProgram(text)) return;
    if (fragment) page.openLink(fragment);
    else if (/\d/.test(text)) page.takeBoard(text);
    else page.warn(() => page.core.say("page.not-a-program", page.core.say("page.pasted-text")));
  }
}
