// JavaScript, in the worker's own engine.
import { serve } from "./serve.js";
import { END } from "../protocol.js";
import { parse } from "acorn";
import { full } from "acorn-walk";
import { instrument } from "../../../src/languages/javascript/instrument.cjs";
import { readSwitches } from "../../../src/languages/javascript/switches.cjs";
import { makeTracer } from "../../../src/languages/javascript/snapshots.cjs";
import { makeNode, Stop } from "./node.js";
import { Timers } from "./timers.js";

const OUT_OF_MEMORY = /out of memory|allocation failed|allocation size overflow/i;
/** @type {import("./serve.js").Job | undefined} */
let running;
let rounds = 0;
/** The clock is slow to read. It is read in every round at first, in case the rounds are long. */
const CLOCK_PERIOD = 256;
// Each loop calls this, as a browser takes seconds to end a busy worker.
Reflect.set(globalThis, "babysharkTick", () => {
  if ((++rounds > CLOCK_PERIOD && rounds % CLOCK_PERIOD > 0) || running?.tick()) return;
  rounds = 0;
  throw new Stop();
});
/** Of a worker's globals that begin with a small letter, those that Node has too. */
const SHARED_WITH_NODE =
  /^(atob|btoa|clear\w+|console|crypto|decodeURI\w*|encodeURI\w*|escape|eval|fetch|globalThis|isFinite|isNaN|parse\w+|performance|queueMicrotask|set\w+|structuredClone|undefined|unescape|babyshark\w+)$/;

/** So that a program may use `location` or `name` as a variable without declaring it. */
function removeBrowserGlobals() {
  for (
    let holder = globalThis;
    holder !== Object.prototype;
    holder = Object.getPrototypeOf(holder)
  ) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (/^[a-z]/.test(name) && !SHARED_WITH_NODE.test(name)) Reflect.deleteProperty(holder, name);
    }
  }
}

/** @type {(reason: unknown) => void} */
let onRejection = () => {};
addEventListener(
  "unhandledrejection",
  (event) => (event.preventDefault(), onRejection(event.reason)),
);
const globals = new Set(Object.getOwnPropertyNames(globalThis));

/** @param {import("acorn").ImportDeclaration} node @param {string} text */
function asRequire(node, text) {
  const bindings = node.specifiers.map((each) => {
    const member =
      each.type === "ImportSpecifier"
        ? `.${text.slice(each.imported.start, each.imported.end)}`
        : "";
    return `const ${each.local.name} = require(${node.source.raw})${member};`;
  });
  return bindings.join("") + text.slice(node.start, node.end).replace(/[^\n]/g, "");
}

/** The source as one function, with every line where it was. @param {string} text @param {string} file */
function asScript(text, file) {
  const isModule = file.endsWith(".mjs");
  const sourceType = isModule ? "module" : "script";
  /** @type {[start: number, end: number, text: string][]} */
  const edits = [];
  full(
    parse(text, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true }),
    (node) => {
      if (node.type === "ImportDeclaration")
        edits.push([node.start, node.end, asRequire(node, text)]);
      if (!/^(For|While|DoWhile)\w*Statement$/.test(node.type)) return;
      const { start, end } = Reflect.get(node, "body");
      edits.push([start, start, "{babysharkTick();"], [end, end, "}"]);
    },
  );
  let code = text.replace(/^#!/, "//");
  for (const [start, end, added] of edits.sort((a, b) => b[0] - a[0] || b[1] - a[1]))
    code = code.slice(0, start) + added + code.slice(end);
  return isModule ? `(async function () {"use strict";${code}\n})` : `(function () {${code}\n})`;
}

/** Its message, and the calls within the program. @param {unknown} error */
function tell(error) {
  const places = String(Reflect.get(Object(error), "stack")).match(/main\.[cm]js:\d+:\d+/g) ?? [];
  return [String(error), ...places.slice(0, 3).map((place) => `    at ${place}`)].join("\n");
}

/** Resolves in a task of its own, after all promises, and without a timer's least delay. */
const channel = new MessageChannel();
const nextTask = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });

serve(() => ({
  // As `node --check FILE`, or `node write_traced.cjs FILE TRACED`.
  tool([, option, file, traced], folder) {
    if (!file) return { code: 0, out: "", err: "" };
    const text = String(folder[file]);
    try {
      if (option !== "--check")
        return { code: 0, out: "", err: "", made: { [traced]: instrument(parse, text, file) } };
      asScript(text, file);
      return { code: 0, out: "", err: "" };
    } catch (error) {
      const { line = 1 } = Reflect.get(Object(error), "loc") ?? {};
      return { code: 1, out: "", err: `${file}:${line}\n${text.split("\n")[line - 1]}\n${error}` };
    }
  },

  load: (text, traced, file) => ({
    program: (0, eval)(`${asScript(text, file)}\n//# sourceURL=${file}`),
    copy: traced ? text : "",
  }),

  async run({ program, copy }, job) {
    removeBrowserGlobals();
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    const timers = new Timers();
    timers.later(() => program.call({})?.catch?.(fail));
    const tracer = copy
      ? makeTracer(copy, job.task.tracing, (text) => job.write(1, text))
      : undefined;
    const node = makeNode(job, timers.later);
    const switches = job.task.switches && readSwitches(job.task.switches, node.process.exit);
    Object.assign(globalThis, node, timers.globals, {
      babysharkTracer: tracer,
      babysharkSwitches: switches,
    });
    [running, rounds] = [job, 0];
    let hasEnded = false;
    const fail = (/** @type {unknown} */ error) => {
      if (hasEnded) return;
      hasEnded = true;
      if (error instanceof Stop) return;
      job.code = 1;
      job.write(2, tell(error));
      if (OUT_OF_MEMORY.test(String(error))) job.end = END.tooMuchMemory;
    };
    onRejection = fail;

    for (let work; !hasEnded && (work = await timers.next(job));) {
      try {
        work();
      } catch (error) {
        fail(error);
      }
      await nextTask();
    }
    try {
      node.process.emit("exit", job.code);
    } catch (error) {
      fail(error);
    }
    job.tick();
    job.events = tracer?.end() ?? "";
  },
}));
