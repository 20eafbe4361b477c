// The editor for the learner's code, with the line that is blamed.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: [tags.number, tags.bool], color: "var(--passable)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

/** Sets the start of the line that is lit, until the code changes. @type {import("@codemirror/state").StateEffectType<number>} */
const light = StateEffect.define();
const blamed = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const start = effects.find((effect) => effect.is(light))?.value;
    if (start !== undefined)
      return Decoration.set(Decoration.line({ class: "blamed" }).range(start));
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Whether it leaves nothing of the code that was there. @param {import("@codemirror/state").Transaction} transaction */
function replacesAll({ changes, startState: { doc } }) {
  let kept = "";
  changes.iterGaps((from, _, length) => (kept += doc.sliceString(from, from + length)));
  return kept.trim() === "";
}

export class Code {
  setup = new Compartment();
  isBeingSet = false;

  /**
   * @param {HTMLElement} parent @param {string} text
   * @param {{edited(text: string): void, replaced(text: string): void, submitted(): void}} on
   */
  constructor(parent, text, on) {
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        highlightSpecialChars({ addSpecialChars: /[\u00a0\u3000]/ }),
        syntaxHighlighting(COLOURS),
        indentUnit.of("    "),
        keymap.of([
          { key: "Mod-Enter", run: () => (on.submitted(), true) },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        this.setup.of([]),
        blamed,
        // The page takes a dropped file, to check it.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (!docChanged || this.isBeingSet) return;
          (transactions.some(replacesAll) ? on.replaced : on.edited)(this.text);
        }),
      ],
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** There is code, and none of it is selected. */
  get hasOnlyCaret() {
    return this.text.trim() !== "" && this.view.state.selection.main.empty;
  }

  /** One step of undo, which is not reported. */
  set text(insert) {
    this.isBeingSet = true;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert },
      annotations: isolateHistory.of("full"),
    });
    this.isBeingSet = false;
  }

  /** As if it were typed, in one step of undo, and only where it differs. @param {string} text */
  edit(text) {
    const old = this.text;
    const shorter = Math.min(old.length, text.length);
    let [from, kept] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    this.view.dispatch({
      changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
      annotations: isolateHistory.of("full"),
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
  }

  /** @param {import("@codemirror/state").Extension} syntax @param {string} label @param {string} hint */
  configure(syntax, label, hint) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label });
    this.view.dispatch({
      effects: this.setup.reconfigure([syntax, placeholder(hint), attributes]),
    });
  }

  /** @param {number} line counted from 1; 0 for none */
  blame(line) {
    const { doc } = this.view.state;
    if (line < 1 || line > doc.lines) return;
    const { from } = doc.line(line);
    this.view.dispatch({
      effects: [light.of(from), EditorView.scrollIntoView(from, { y: "center" })],
    });
  }
}
