// A Tracer that also writes what the program's variables hold: see trace/events.h.
const { Tracer, typeOf } = require("./tracer.cjs");

/** @import {VariableFacts} from "./copy.cjs" */
/** One call, or the top level. `at` is the offset that it has come to. */
/** @typedef {{enter: number, at: number, values: Map<VariableFacts, unknown>}} Frame */

const LONGEST_HELD = 16_000;
const MOST_ITEMS = 1000;
const MOST_DEPTH = 4;
const LETTERS_PER_EVENT = 100;

/** Runs none of the program's getters. @param {unknown} value @returns {string} */
function spell(value, depth = 0) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function" || typeof value === "symbol") return "?";
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > MOST_DEPTH) return "?";
  const inner = (/** @type {unknown} */ item) => spell(item, depth + 1);
  if (value instanceof Map)
    return `{${Array.from(value, (pair) => pair.map(inner).join(": ")).join(", ")}}`;
  if (value instanceof Set) return `{${Array.from(value, inner).join(", ")}}`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = /** @type {ArrayLike<unknown>} */ (value);
    const length = Math.min(items.length, MOST_ITEMS);
    const spelt = Array.from({ length }, (_, i) => inner(items[i]));
    return `[${spelt.join(", ")}${length < items.length ? ", ?" : ""}]`;
  }
  const isPlain = typeOf(value) === "Object";
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([, field]) => "value" in field && typeof field.value !== "function")
    .map(([name, field]) => [/^\w+$/.test(name) ? name : spell(name), inner(field.value)])
    .map((pair) => pair.join(isPlain ? ": " : "="));
  return isPlain ? `{${fields.join(", ")}}` : `${typeOf(value)}(${fields.join(", ")})`;
}

/** A store is reported before it is made, so each snapshot is taken when the next event comes. */
class Snapshots extends Tracer {
  /** @type {Frame[]} */
  frames = [{ enter: 0, at: 0, values: new Map() }];
  /** By "FUNCTION NAME". @type {Map<string, {value: unknown, held: string}>} */
  written = new Map();
  isDue = false;
  /** Inside some object, since all were last spelt. */
  mayHaveChanged = false;
  line = 0;

  /** @param {string} copy @param {number} mostEvents @param {(text: string) => unknown} print */
  constructor(copy, mostEvents, print) {
    super(copy, mostEvents);
    this.print = print;
  }

  admit() {
    if (this.isDue) this.snapshot();
    return super.admit();
  }

  end() {
    if (this.isDue) this.snapshot();
    return super.end();
  }

  /** @template T @param {number} site @param {T} value */
  value(site, value) {
    super.value(site, value);
    const { kind, name, variable } = this.follow(site);
    const owner = variable === undefined ? undefined : this.source.variables[variable];
    const frame = owner && this.frames.findLast(({ enter }) => enter === owner.enter);
    if (owner) frame?.values.set(owner, value);
    if (kind === "x" && this.frames.length > 1) this.frames.pop();
    if (kind === "f" && /^(print|flush)$/.test(name) && !this.skipped) this.print("\x1e");
    return value;
  }

  /** @param {number} site */
  mark(site) {
    super.mark(site);
    this.follow(site);
  }

  /** A call may be left by an exception, and come back after an `await`. @param {number} site */
  follow(site) {
    const facts = this.source.sites[site - 1];
    const enter = facts.kind === "e" ? site : facts.enter;
    const index = facts.kind === "e" ? -1 : this.frames.findLastIndex((it) => it.enter === enter);
    if (index < 0) this.frames.push({ enter, at: 0, values: new Map() });
    else this.frames.length = index + 1;
    this.frames[this.frames.length - 1].at = facts.at;
    this.mayHaveChanged ||= "sf".includes(facts.kind);
    this.isDue ||= "wpsfL".includes(facts.kind) || facts.line !== this.line;
    this.line = facts.line;
    return facts;
  }

  /** Those in scope, by "FUNCTION NAME". */
  variables() {
    /** @type {Map<string, unknown>} */
    const found = new Map();
    for (const { enter, at, values } of new Map(this.frames.map((it) => [it.enter, it])).values()) {
      const owner = enter ? this.source.sites[enter - 1].name : "-";
      for (const [variable, value] of [...values].sort(([a], [b]) => a.start - b.start)) {
        if (at < variable.start || at >= variable.end) values.delete(variable);
        else found.set(`${owner} ${variable.name}`, value);
      }
    }
    return found;
  }

  snapshot() {
    if (this.skipped || this.hasEnded || this.isCapped) return;
    const [before, found] = [this.written, this.variables()];
    this.written = new Map();
    for (const label of before.keys()) if (!found.has(label)) this.events += `=${label}\n`;
    for (const [label, value] of found) {
      const old = before.get(label);
      let held = old?.held ?? "";
      if (!old || old.value !== value || (this.mayHaveChanged && held.length > 1)) {
        held = isOfNode(value) ? "" : spell(value);
        this.eventsLeft -= held.length / LETTERS_PER_EVENT;
        if (held.length > LONGEST_HELD) held = "?";
        if (held !== (old?.held ?? "")) this.events += `=${label} ${held}\n`;
      }
      this.written.set(label, { value, held });
    }
    this.isDue = this.mayHaveChanged = false;
  }
}

/** A function, a module or a stream, which no one wants listed. @param {any} value */
const isOfNode = (value) =>
  typeof value === "function" ||
  ["on", "readFileSync", "createInterface"].some((name) => name in Object(value));

/** `request` is what the file of events starts with. @param {string} copy @param {string} request @param {(text: string) => unknown} print */
const makeTracer = (copy, request, print) =>
  request.endsWith("snapshots")
    ? new Snapshots(copy, parseInt(request), print)
    : new Tracer(copy, parseInt(request));

module.exports = { makeTracer };
