// A host (see run/job.h) that runs a program in a fresh scope for each job, and then undoes what it
// did to the globals and the built-in types. A job is over when Node has nothing left to do.
// Takes "plain", "traced" or "schema", the program, and the two pipes.
const fs = require("fs");
const { createRequire } = require("module");
const { dirname } = require("path");
const { Readable } = require("stream");
const { pathToFileURL } = require("url");
const { compileFunction } = require("vm");
const { makeTracer } = require("./snapshots.cjs");
const { readSwitches } = require("./switches.cjs");

const EVENTS = "babyshark-events";
const [way, path, goPath, donePath] = process.argv.splice(2);
const go = fs.openSync(goPath, "r");
const done = fs.openSync(donePath, "w");
const globals = new Set(Object.getOwnPropertyNames(globalThis));
const { exit } = process;
const { get, ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
const builtIns = [Object, Array, String, Number, Function, Map, Set]
  .flatMap((type) => [type, type.prototype])
  .concat(Math, JSON, console)
  .map((object) => ({
    object,
    keys: new Set(ownKeys(object)),
    values: ownKeys(object)
      .map((key) => ({ key, property: getOwnPropertyDescriptor(object, key) ?? {} }))
      .filter(({ property }) => property.writable),
  }));
const write = process.stdout.write.bind(process.stdout);
const source = fs.readFileSync(path, "utf8");
const script = path.endsWith(".mjs")
  ? undefined
  : compileFunction(source, ["exports", "require", "module", "__filename", "__dirname"], {
      filename: path,
    });

let jobs = 0;
/** @type {ReturnType<typeof makeTracer> | undefined} */
let tracer;
let ended = false; // The program has exited or crashed, and is no longer heard.
let input = new Readable();

function writeEvents() {
  if (tracer && !tracer.hasEnded) fs.writeFileSync(EVENTS, tracer.end());
}

/** @param {number | string | null | undefined} status */
function end(status) {
  if (!ended) process.exitCode = status ?? process.exitCode;
  ended = true;
  writeEvents(); // Now, as a timer may keep the job from ever being over.
  input.destroy();
}

/** @param {unknown} error */
function crash(error) {
  if (!ended) console.error(String(error));
  end(1);
}

function undoChanges() {
  for (const { object, keys, values } of builtIns) {
    for (const { key, property } of values) {
      if (get(object, key) !== property.value) defineProperty(object, key, property);
    }
    for (const key of ownKeys(object)) if (!keys.has(key)) deleteProperty(object, key);
  }
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!globals.has(name)) deleteProperty(globalThis, name);
  }
}

function start() {
  undoChanges();
  if (way === "traced") tracer = makeTracer(source, fs.readFileSync(EVENTS, "utf8"), write);
  if (tracer) Object.assign(globalThis, { babysharkTracer: tracer });
  if (way === "schema") {
    const switches = readSwitches(fs.readFileSync("babyshark-switches", "utf8"), process.exit);
    Object.assign(globalThis, { babysharkSwitches: switches });
  }
  ended = false;
  process.exitCode = 0;
  input = new Readable({
    read() {
      this.push(fs.readFileSync(0));
      this.push(null);
    },
  });
  Object.defineProperty(process, "stdin", {
    value: Object.assign(input, { fd: 0 }),
    configurable: true,
  });
  if (!script) return void import(`${pathToFileURL(path)}?${++jobs}`).catch(crash);
  const main = { exports: {} };
  script.call(
    main.exports,
    main.exports,
    Object.assign(createRequire(path), { main }),
    main,
    path,
    dirname(path),
  );
}

process.exit = (status) => {
  end(status);
  throw new Error("exit");
};
process.stdout.write = (/** @type {unknown[]} */ ...args) =>
  ended || Reflect.apply(write, null, args);
process.on("uncaughtException", crash);
process.on("beforeExit", (status) => {
  writeEvents();
  fs.writeSync(done, Buffer.of(status));
  if (fs.readSync(go, Buffer.alloc(1), 0, 1, null) === 0) exit(0);
  setImmediate(start);
});
