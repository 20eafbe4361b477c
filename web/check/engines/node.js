// As much of Node as solutions use: their input and their output. A program that calls
// anything else gets no verdict.
import "./node_process.js";
import assert from "assert/";
import { Buffer } from "buffer/";
import EventEmitter from "events/";
import util from "util/";

/** @import {Job} from "./serve.js" */
/** Runs it as a task of the program. @typedef {(work: Function, milliseconds?: number) => unknown} Later */

/** Thrown through the program to end it. */
export class Stop extends Error {}

const OTHER_MODULES =
  /^(async_hooks|child_process|cluster|console|constants|crypto|dgram|diagnostics_channel|dns|domain|fs|https?2?|inspector|module|net|path|perf_hooks|punycode|querystring|repl|stream|string_decoder|sys|test|timers|tls|tty|url|util|v8|vm|wasi|worker_threads|zlib|assert)(\/|$)/;

/**
 * `known`, with a stand-in for every member that it lacks. An editor adds imports that are never
 * used, so a stand-in ends the run only when it is called.
 * @template {object} T @param {Job} job @param {string} name @param {T} known @returns {T}
 */
function partial(job, name, known) {
  const refuse = () => {
    job.refusal = ["page.unsupported", name];
    throw new Stop();
  };
  return new Proxy(known, {
    get: (target, key) =>
      key in target || typeof key !== "string" || /^(then$|_)/.test(key)
        ? Reflect.get(target, key)
        : partial(job, `${name}.${key}`, function () {}),
    apply: refuse,
    construct: refuse,
  });
}

/** @param {Job} job @param {Later} later */
function makeStdin(job, later) {
  let [encoding, isRead] = ["", false];
  const contents = () => (encoding ? job.task.input : Buffer.from(job.task.input));
  const stdin = Object.assign(new EventEmitter(), {
    fd: 0,
    isTTY: undefined,
    setEncoding: (/** @type {string} */ name) => ((encoding = name), stdin),
    resume: () => stdin,
    pause: () => stdin,
    destroy: () => stdin,
    read: () => (isRead ? null : ((isRead = true), contents())),
    async *[Symbol.asyncIterator]() {
      yield contents();
    },
  });
  later(() => {
    stdin.emit("readable");
    stdin.emit("data", contents());
    later(() => ["end", "close"].forEach((name) => stdin.emit(name))); // After readline's lines.
  });
  return partial(job, "process.stdin", stdin);
}

/**
 * The input is one chunk, so as in Node, a pause holds back only its end.
 * @param {Job} job @param {Later} later @param {(text: string) => unknown} prompt
 */
function makeLineReader(job, later, prompt) {
  const lines = job.task.input.trimEnd().split("\n");
  let [isClosed, isPaused] = [false, false];
  /** @type {Function | undefined} */
  let asker;
  const reader = Object.assign(new EventEmitter(), {
    close: () => isClosed || ((isClosed = true), reader.emit("close")),
    pause: () => ((isPaused = true), reader),
    resume: () => ((isPaused = false), later(() => isPaused || reader.close()), reader),
    question: (/** @type {string} */ text, /** @type {Function} */ answered) => {
      prompt(text);
      return new Promise((resolve) => (asker = answered ?? resolve));
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });
  later(() => {
    for (const line of lines) {
      const answered = asker;
      asker = undefined;
      if (answered) answered(line);
      else reader.emit("line", line);
    }
    later(() => isPaused || reader.close());
  });
  return partial(job, "readline", reader);
}

/** The globals of one run. @param {Job} job @param {Later} later */
export function makeNode(job, later) {
  const write = (/** @type {1 | 2} */ stream, /** @type {unknown} */ text) => {
    if (!job.write(stream, text instanceof Uint8Array ? text : String(text))) throw new Stop();
    return true;
  };
  const print =
    (/** @type {1 | 2} */ stream) =>
    (/** @type {unknown[]} */ ...values) =>
      void write(
        stream,
        `${util.format(...values.map((v) => (typeof v === "bigint" ? `${v}n` : v)))}\n`,
      );
  const output = (/** @type {1 | 2} */ fd) =>
    partial(job, "process.stdout", {
      fd,
      isTTY: undefined,
      write: (/** @type {unknown} */ text) => write(fd, text),
    });

  const stdin = makeStdin(job, later);
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: output(1),
    stderr: output(2),
    platform: "linux",
    argv: ["node", "main.js"],
    execArgv: [],
    env: {},
    exitCode: undefined,
    cwd: () => ".",
    nextTick: queueMicrotask.bind(globalThis),
    exit(status = 0) {
      job.code = Number(status);
      throw new Stop();
    },
  });
  const console = partial(job, "console", {
    ...Object.fromEntries(
      ["log", "info", "debug", "table", "dir", "timeEnd"].map((name) => [name, print(1)]),
    ),
    error: print(2),
    warn: print(2),
    time() {},
  });
  const join = (/** @type {string[]} */ ...parts) => parts.join("/");
  const createInterface = (/** @type {{output?: object}} */ options) =>
    makeLineReader(job, later, (text) => options.output && write(1, text));
  /** @type {Record<string, object>} */
  const ours = {
    fs: {
      readFileSync(/** @type {unknown} */ name, /** @type {any} */ options) {
        job.noteOpened(name);
        return (typeof options === "string" ? options : options?.encoding)
          ? job.task.input
          : Buffer.from(job.task.input);
      },
      createReadStream: (/** @type {unknown} */ name) => (job.noteOpened(name), stdin),
      existsSync: (/** @type {string} */ name) => name === "/dev/stdin",
      writeSync: write,
      writeFileSync: (/** @type {unknown} */ name, /** @type {unknown} */ text) =>
        (name === 1 || name === "/dev/stdout") && write(1, text),
    },
    readline: { createInterface },
    "readline/promises": { createInterface },
    path: { join, resolve: join },
    os: { EOL: "\n" },
    perf_hooks: { performance },
    buffer: { Buffer },
    util,
    console,
    process,
  };
  const module = { exports: {} };
  const load = (/** @type {string} */ given) => {
    const name = given.replace(/^node:/, "");
    const whole = { assert, "assert/strict": assert.strict, events: EventEmitter }[name];
    if (whole) return whole;
    if (name in ours || OTHER_MODULES.test(name))
      return partial(job, name, ours[name] ?? function () {});
    throw new Error(`Cannot find module '${given}'`);
  };
  return {
    require: Object.assign(load, { main: module }),
    module,
    exports: module.exports,
    process: partial(job, "process", process),
    console,
    Buffer,
    global: globalThis,
    __dirname: ".",
    __filename: "main.js",
  };
}
