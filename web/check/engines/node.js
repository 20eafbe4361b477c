// As much of Node as solutions use: their input, their output, and timers.

/** Thrown through the program to end it. */
export class Stop extends Error {}

class Emitter {
  /** @type {[string, Function][]} */
  listeners = [];

  /** @param {string} name @param {Function} listener */
  on(name, listener) {
    this.listeners.push([name, listener]);
    return this;
  }

  /** @param {string} name @param {Function} listener */
  once(name, listener) {
    let heard = false;
    return this.on(
      name,
      (/** @type {unknown} */ value) => heard || ((heard = true), listener(value)),
    );
  }

  /** @param {string} name @param {unknown} [value] */
  emit(name, value) {
    for (const [wanted, listener] of [...this.listeners])
      if (wanted === name) listener.call(this, value);
  }
}

class Bytes extends Uint8Array {
  toString() {
    return new TextDecoder().decode(this);
  }
}

/** Near enough to Node's for a debug print. @param {unknown} value */
function inspect(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error)
    return Object.is(value, -0) ? "-0" : String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return String(value);
  }
}

/**
 * The globals of one run.
 * @param {import("./serve.js").Job} job
 * @param {(work: Function, milliseconds?: number) => unknown} later runs it as a task of the program
 */
export function makeNode(job, later) {
  const { input } = job.task;
  const contents = (/** @type {unknown} */ encoding) =>
    encoding ? input : new Bytes(new TextEncoder().encode(input));
  const write = (/** @type {1 | 2} */ stream, /** @type {unknown} */ text) => {
    if (!job.write(stream, String(text))) throw new Stop();
    return true;
  };
  const print =
    (/** @type {1 | 2} */ stream) =>
    (/** @type {unknown[]} */ ...values) => {
      const first =
        typeof values[0] === "string"
          ? [
              String(values.shift()).replace(/%[sdi]/g, (mark) =>
                values.length ? inspect(values.shift()) : mark,
              ),
            ]
          : [];
      write(stream, `${[...first, ...values.map(inspect)].join(" ")}\n`);
    };

  let encoding = "";
  let isRead = false;
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    setEncoding: (/** @type {string} */ name) => ((encoding = name), stdin),
    resume: () => stdin,
    pause: () => stdin,
    read: () => (isRead ? null : ((isRead = true), contents(encoding))),
    async *[Symbol.asyncIterator]() {
      yield contents(encoding);
    },
  });
  later(() => {
    stdin.emit("readable");
    stdin.emit("data", contents(encoding));
    later(() => ["end", "close"].forEach((name) => stdin.emit(name))); // After readline's lines.
  });

  function createInterface() {
    const lines = input.trimEnd().split("\n");
    let isClosed = false;
    /** @type {Function | undefined} */
    let asker;
    const reader = Object.assign(new Emitter(), {
      close: () => isClosed || ((isClosed = true), reader.emit("close")),
      question: (/** @type {string} */ prompt, /** @type {Function} */ answered) => (
        (asker = answered),
        write(1, prompt)
      ),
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
      later(reader.close);
    });
    return reader;
  }

  const process = Object.assign(new Emitter(), {
    stdin,
    stdout: { write: (/** @type {unknown} */ text) => write(1, text) },
    stderr: { write: (/** @type {unknown} */ text) => write(2, text) },
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    cwd: () => ".",
    nextTick: queueMicrotask.bind(globalThis),
    exit(status = 0) {
      job.code = Number(status);
      throw new Stop();
    },
  });
  const join = (/** @type {string[]} */ ...parts) => parts.join("/");
  /** @type {Record<string, object>} */
  const modules = {
    fs: {
      readFileSync: (/** @type {unknown} */ name, /** @type {unknown} */ options) => (
        job.noteOpened(name),
        contents(options)
      ),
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
    process,
  };
  const module = { exports: {} };
  // An editor adds imports that are never used, so a module that we lack fails only when it is.
  const require = Object.assign(
    (/** @type {string} */ name) => modules[name.replace(/^node:/, "")] ?? {},
    { main: module },
  );
  const quiet = () => {};
  const console = {
    log: print(1),
    info: print(1),
    debug: print(1),
    table: print(1),
    dir: print(1),
    error: print(2),
    warn: print(2),
    time: quiet,
    timeEnd: print(1),
  };
  return {
    require,
    module,
    exports: module.exports,
    process,
    console,
    global: globalThis,
    __dirname: ".",
    __filename: "main.js",
    setTimeout: later,
    setImmediate: later,
  };
}
