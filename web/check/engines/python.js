// Python, under Pyodide.
import { serve } from "./serve.js";
import { END } from "../protocol.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import driver from "./driver.py";
import host from "../../../src/toolchain/python/host.py";
import watcher from "../../../src/toolchain/python/babyshark_watcher.py";

const SIGINT = 2;
/** A longer silence means that the worker was waiting for a core, which is not the program's time. */
const LONGEST_TICK_MS = 25;

serve(async () => {
  const python = await loadPyodide({
    indexURL: "https://files.invalid/",
    createPyodideModule,
    jsglobals: {},
  });
  const modules = { driver, host, babyshark_watcher: watcher };
  for (const [name, text] of Object.entries(modules)) python.FS.writeFile(`/lib/${name}.py`, text);
  python.runPython("import sys; sys.path.append('/lib')");

  /** @type {import("./serve.js").Job | undefined} */
  let job;
  let [lastTick, nextSignal, reads] = [0, 0, 0];
  function signal() {
    if (!job) return 0;
    const now = performance.now();
    const spent = (job.milliseconds =
      (job.milliseconds ?? 0) + Math.min(now - lastTick, LONGEST_TICK_MS));
    lastTick = now;
    if (job.end === END.exited && spent > job.task.milliseconds) job.end = END.tooSlow;
    if (job.end === END.exited || spent < nextSignal) return 0;
    nextSignal = spent + 20; // A bare `except` may swallow it.
    return SIGINT;
  }
  // Python reads this every few instructions, to learn of Ctrl-C. The clock is dearer than those.
  const interrupts = {
    get 0() {
      return ++reads % 16 === 0 ? signal() : 0;
    },
    set 0(_) {},
  };
  python.setInterruptBuffer(/** @type {any} */ (interrupts));
  // Past the limit, Python then raises MemoryError, and lives on.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (job && this.buffer.byteLength + pages * 2 ** 16 > job.task.memoryMb * 2 ** 20)
      throw new RangeError();
    return grow.call(this, pages);
  };
  const stream = (/** @type {1 | 2} */ number) => ({
    write(/** @type {Uint8Array} */ bytes) {
      if (!job?.write(number, bytes)) reads = -1;
      return bytes.length;
    },
  });
  python.setStdout(stream(1));
  python.setStderr(stream(2));
  const { syntax_errors, load, run } = python.pyimport("driver"); // Now, as the host copies those streams.

  return {
    build({ text }) {
      const errors = syntax_errors(text);
      return errors ? { errors } : { code: text, errors };
    },
    load,
    run(program, next) {
      const { input, steps, way } = next.task;
      [job, lastTick, nextSignal] = [next, performance.now(), 0];
      try {
        const result = run(program, input, steps, way === "alone", (/** @type {string} */ name) =>
          next.noteOpened(name),
        );
        [next.code, next.events] = result.toJs();
        result.destroy();
      } catch (error) {
        // Unless it is our own signal, Python itself has ended, as in a deep recursion through C.
        next.isSpent = !(error instanceof python.ffi.PythonError);
        next.code = 1;
        next.write(2, String(error));
      }
      signal();
      job = undefined;
    },
  };
});
