// Reports on the rewritten copy of a program: see core/events.h. It uses nothing of Node's.
const MOST_NUMBERS = 500;
const MOST_ROWS = 24;
const MOST_DEPTH = 4;
const MOST_BYTES = 8 << 20;

/**
 * Calls none of the program's own functions, which would make steps of their own.
 * @param {any} value
 * @param {number} depth
 * @returns {string}
 */
function write(value, depth, isRow = false) {
  if (typeof value === "number" || typeof value === "boolean") {
    const number = Math.max(-1e9, Math.min(Number(value), 1e9));
    return Number.isInteger(number) ? String(number) : "_";
  }
  if (typeof value === "string") {
    return /^\d+$/.test(value) ? value : `[${value.slice(0, 99).replace(/\D+/g, ",")}]`;
  }
  if (typeof value !== "object" || value === null || depth > MOST_DEPTH) return "_";
  const all = (/** @type {any[]} */ items) =>
    items.map((item) => write(item, depth + 1, true)).join();
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = /** @type {any[]} */ (value);
    const most = isRow || typeof items[0] === "object" ? MOST_ROWS : MOST_NUMBERS;
    return `[${all(Array.from(items.slice(0, most)))}]`;
  }
  if (value instanceof Set || value instanceof Map)
    return `<${all([...value].slice(0, MOST_NUMBERS))}>`;
  const keys = Object.keys(value);
  if (keys.some((key) => /^\d/.test(key)))
    return `<${all(Object.entries(value).slice(0, MOST_NUMBERS))}>`;
  if (keys.length > 12) return "_"; // One of the runtime's.
  const field = (/** @type {string} */ key) =>
    `${key.replace(/[\s,:[\]{}<>]/g, "")}:${write(Object.getOwnPropertyDescriptor(value, key)?.value, depth + 1, isRow)}`;
  return `{${keys.map(field).join()}}`;
}

class Watcher {
  /** @param {number} mostSteps */
  constructor(mostSteps) {
    this.stepsLeft = mostSteps;
    this.events = "";
    /** @type {Map<string, {read: () => unknown, last: string}>} */
    this.variables = new Map();
  }

  /**
   * @param {string} key
   * @param {() => unknown} read
   */
  keep(key, read) {
    this.variables.set(key, { read, last: this.variables.get(key)?.last ?? "" });
  }

  /**
   * @param {string} kind
   * @param {number} site
   */
  step(kind, site) {
    if (this.stepsLeft <= 0) throw new Error("watched enough");
    for (const [key, variable] of this.variables) {
      const { last } = variable;
      const text = write(variable.read(), 0);
      if (text === last) continue;
      // Only in ASCII is a character a byte.
      const shorter = /[^ -~]/.test(text) ? 0 : Math.min(text.length, last.length);
      let [front, back] = [0, 0];
      while (front < shorter && text[front] === last[front]) front++;
      while (
        front + back < shorter &&
        text[text.length - 1 - back] === last[last.length - 1 - back]
      )
        back++;
      this.events += `=${key} ${front} ${back} ${text.slice(front, text.length - back)}\n`;
      variable.last = text;
    }
    this.events += `${kind}${site}\n`;
    if (--this.stepsLeft > 0 && this.events.length < MOST_BYTES) return;
    this.stepsLeft = 0;
    this.events += "#\n";
  }
}

module.exports = { Watcher };
