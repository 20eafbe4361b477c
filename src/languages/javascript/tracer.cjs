// Writes the events of one run of a traced copy: see trace/events.h. It uses nothing of Node's, and
// runs none of the program's getters or conversions.
const BOUND = 2e9;
const MOST_STRING_BYTES = 24;
const MOST_ITEMS = 64;
const MOST_DEPTH = 4;
const MOST_ROUNDS = 1000;
const MOST_BYTES = 48e6;
const COST_WHEN_SKIPPED = 1 / 8;
const UNKNOWN = Symbol();

const { getOwnPropertyDescriptor, getPrototypeOf } = Object;
const encoder = new TextEncoder();

/** @typedef {{rounds: number}} LoopRun */

/** @param {unknown} value @returns {value is object} */
const isObject = (value) => typeof value === "object" && value !== null;

/** The VALUE of anything but an object. @param {unknown} value */
function plainValue(value) {
  if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") {
    const number = Math.max(-BOUND, Math.min(Number(value), BOUND));
    return Number.isInteger(number) ? `${number}` : "_";
  }
  if (typeof value !== "string") return value === undefined || value === null ? "n" : "_";
  if (value.length > MOST_STRING_BYTES) return "_";
  const text = value.replace(/[^!-~]/gu, (other) => "?".repeat(encoder.encode(other).length));
  return text.length > MOST_STRING_BYTES ? "_" : `"${text}`;
}

/** @param {unknown} object @param {PropertyKey} key */
function ownValue(object, key) {
  const property =
    object === undefined || object === null ? undefined : getOwnPropertyDescriptor(object, key);
  return property && "value" in property ? property.value : UNKNOWN;
}

/** @param {object} object */
function typeOf(object) {
  const name = ownValue(ownValue(getPrototypeOf(object), "constructor"), "name");
  return typeof name === "string" && /^\S+$/.test(name) ? name : "Object";
}

class Tracer {
  /** @type {WeakMap<object, string>} */
  objects = new WeakMap();
  objectCount = 0;
  /** By site. @type {unknown[]} */
  latest = [];
  /** The loop that has gone round too often to be reported. @type {LoopRun | undefined} */
  skipped;
  isCapped = false;
  hasEnded = false;
  /** See `hold`. @type {unknown} */
  held;
  /** @type {unknown} */
  key;

  /** @param {string} copy the program as instrument.cjs wrote it @param {number} mostEvents */
  constructor(copy, mostEvents) {
    /** @type {import("./copy.cjs").Source} */
    this.source = JSON.parse(copy.slice(copy.lastIndexOf("\n") + "\n//".length));
    this.events = this.source.declarations;
    this.eventsLeft = mostEvents;
  }

  /** Returns the stream. What a program does after it has exited or crashed is not in it. */
  end() {
    this.hasEnded = true;
    return this.events;
  }

  /** Whether to write the event at hand. From the cap on it throws, so no `catch` can go on for long. */
  admit() {
    if (!this.isCapped && (this.eventsLeft <= 0 || this.events.length > MOST_BYTES)) {
      this.isCapped = true;
      if (!this.hasEnded) this.events += "#\n";
    }
    if (this.isCapped) throw new Error("traced enough");
    this.eventsLeft -= this.skipped ? COST_WHEN_SKIPPED : 1;
    return !this.skipped && !this.hasEnded;
  }

  /** The VALUE of anything. It declares an object that is new. @param {unknown} value @returns {string} */
  describe(value, depth = 0) {
    if (!isObject(value)) return plainValue(value);
    const known = this.objects.get(value);
    if (known) return known;
    this.objects.set(value, "_"); // For an array that holds itself.
    let items = "";
    const isArray = Array.isArray(value);
    if (depth < MOST_DEPTH && (isArray || ArrayBuffer.isView(value))) {
      for (let i = 0; i < MOST_ITEMS && (isArray ? i < value.length : i in value); i++)
        items += ` ${this.describe(getOwnPropertyDescriptor(value, i)?.value, depth + 1)}`;
    }
    const id = `@${++this.objectCount}`;
    this.objects.set(value, id);
    this.events += `${id} ${typeOf(value)}${items}\n`;
    return id;
  }

  // The copy calls the rest.

  /** @template T @param {number} site @param {T} value */
  value(site, value) {
    if (!this.admit()) return value;
    const text = this.describe(value);
    this.events += `${site} ${text}\n`;
    this.latest[site] = value;
    return value;
  }

  /** An event with no value. @param {number} site */
  mark(site) {
    if (this.admit()) this.events += `${site}\n`;
  }

  /** @param {number} site */
  call(site) {
    if (this.admit()) this.events += `${site} >\n`;
  }

  /** @param {number} site */
  unknown(site) {
    this.value(site, UNKNOWN);
  }

  /** @template T @param {number} site @param {T} value */
  test(site, value) {
    this.value(site, Boolean(value));
    return value;
  }

  /** Reports an item or a field of what the site `whole` last gave. @param {number} site @param {number} whole @param {string} key */
  part(site, whole, key) {
    this.value(site, this.skipped ? UNKNOWN : ownValue(this.latest[whole], key));
  }

  /** A `case` of a switch. @template T @param {number} subject @param {number} compare @param {number} test @param {T} value */
  option(subject, compare, test, value) {
    this.value(test, this.value(compare, this.latest[subject] === value));
    return value;
  }

  /**
   * Follows `++` or `--`.
   * @param {number} read @param {number} arith @param {number} write @param {1 | -1} step
   * @param {boolean} isPrefix @param {number | bigint} result
   */
  update(read, arith, write, step, isPrefix, result) {
    const old = Number(result) - (isPrefix ? step : 0);
    this.value(read, old);
    this.value(write, this.value(arith, old + step));
    return result;
  }

  /** Lets events follow an expression: they are its further arguments. @template T @param {T} value */
  first(value) {
    return value;
  }

  /** Keeps a container and a key for the code that comes straight after. @template T @param {T} container @param {any} key */
  hold(container, key) {
    // An object is made into a key only once.
    this.key = isObject(key) ? Reflect.ownKeys({ [/** @type {any} */ (key)]: 0 })[0] : key;
    this.held = container;
    return container;
  }

  /** @param {number} site @param {LoopRun} run */
  round(site, run) {
    if (++run.rounds > MOST_ROUNDS && !this.skipped && this.admit()) {
      this.events += "~\n";
      this.skipped = run;
    }
    this.mark(site);
  }

  /** @param {LoopRun} run */
  leaveLoop(run) {
    if (this.skipped === run) this.skipped = undefined;
  }
}

module.exports = { plainValue, Tracer, typeOf };
