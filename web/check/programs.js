// The one owner of the user's programs. Each is stored under a key of its own, and a tab writes only
// to keys that it made, so nothing is lost to a newer program or to another tab.
import { forget, keysFrom, recall, remember } from "../storage.js";

/** `name` is that of its file, if it came from one. */
/** @typedef {{key: string, name: string, language: string, code: string, time: number}} Program */

const PREFIX = "program.";
const newKey = () => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {string} key @returns {Program | undefined} */
function stored(key) {
  const json = recall(key);
  return json ? { ...JSON.parse(json), key } : undefined;
}

/** Without their indents, or those that are blank. @param {string} code */
export const linesIn = (code) =>
  code
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** Whether one looks like an edit of the other: they share most of their lines. @param {string} a @param {string} b */
export function areVersions(a, b) {
  const [first, second] = [new Set(linesIn(a)), new Set(linesIn(b))];
  const shared = [...first].filter((line) => second.has(line)).length;
  return shared > 0.6 * Math.max(first.size, second.size);
}

export class Programs {
  /** Those that the browser would not store. They last as long as the page. @type {Map<string, Program>} */
  unsaved = new Map();
  /** @type {Program} */
  current = { key: newKey(), name: "", language: "python", code: "", time: 0 };
  /** The key that this tab may write to. */
  ownKey = recall("own-program", "sessionStorage");

  constructor() {
    this.migrate();
    this.current =
      stored(recall("program", "sessionStorage") ?? "") ?? this.all()[0] ?? this.current;
  }

  /** Version 1 kept one program, under three keys. */
  migrate() {
    const [code = "", name = "", language] = ["code", "name", "language"].map((key) => recall(key));
    if (language === undefined && !code) return;
    this.start({ code, name, language: language ?? "python" });
    if (this.isSaved) ["code", "name", "language"].forEach(forget);
  }

  get isSaved() {
    return !this.unsaved.has(this.current.key);
  }

  /** The newest first. */
  all() {
    const keys = new Set([...keysFrom(PREFIX), ...this.unsaved.keys()]);
    return [...keys]
      .flatMap((key) => this.unsaved.get(key) ?? stored(key) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  /** @param {string} code */
  withCode(code) {
    return this.all().find((program) => program.code === code);
  }

  /** @param {Program} program */
  open(program) {
    this.current = program;
    remember("program", program.key, "sessionStorage");
  }

  /** Keeps the current one, and goes on with another. @param {Omit<Program, "key" | "time">} fields */
  start(fields) {
    const same = this.withCode(fields.code);
    this.save({ ...fields, key: same?.key ?? this.claim(), time: Date.now() });
  }

  /** @param {Partial<Program>} fields */
  update(fields) {
    const { key, code } = this.current;
    // A tab that was duplicated starts with the same key of its own.
    const isOwn = key === this.ownKey && (!this.isSaved || (stored(key)?.code ?? code) === code);
    const keepsCode = (fields.code ?? code) === stored(key)?.code;
    this.save({
      ...this.current,
      ...fields,
      key: isOwn || keepsCode ? key : this.claim(),
      time: Date.now(),
    });
  }

  claim() {
    remember("own-program", (this.ownKey = newKey()), "sessionStorage");
    return this.ownKey;
  }

  /** @param {Program} program */
  save(program) {
    const { key, ...fields } = program;
    this.open(program);
    if (!program.code.trim()) this.remove(program);
    else if (remember(key, JSON.stringify(fields))) this.unsaved.delete(key);
    else this.unsaved.set(key, program);
  }

  /** @param {Program} program */
  remove({ key }) {
    forget(key);
    this.unsaved.delete(key);
  }
}
