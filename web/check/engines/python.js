// Python, under Pyodide.
import { serve } from "./serve.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import driver from "./driver.py";
import host from "../../../src/languages/python/host.py";
import babyshark_expressions from "../../../src/languages/python/babyshark_expressions.py";
import babyshark_instrument from "../../../src/languages/python/babyshark_instrument.py";
import babyshark_patterns from "../../../src/languages/python/babyshark_patterns.py";
import babyshark_sites from "../../../src/languages/python/babyshark_sites.py";
import babyshark_snapshots from "../../../src/languages/python/babyshark_snapshots.py";
import babyshark_tracer from "../../../src/languages/python/babyshark_tracer.py";

const SIGINT = 2;

serve(async () => {
  const python = await loadPyodide({
    indexURL: "https://files.invalid/",
    createPyodideModule,
    jsglobals: {},
  });
  const modules = {
    driver,
    host,
    babyshark_expressions,
    babyshark_instrument,
    babyshark_patterns,
    babyshark_sites,
    babyshark_snapshots,
    babyshark_tracer,
  };
  for (const [name, text] of Object.entries(modules)) python.FS.writeFile(`/lib/${name}.py`, text);
  python.runPython("import sys; sys.path.append('/lib')");

  /** @type {import("./serve.js").Job | undefined} */
  let job;
  let [nextSignal, reads, hasCrashed] = [0, 0, false];
  function signal() {
    if (!job || hasCrashed || job.tick() || (job.milliseconds ?? 0) < nextSignal) return 0;
    nextSignal = (job.milliseconds ?? 0) + 20; // A bare `except` may swallow it.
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
    // The only tool is the check of syntax.
    tool(command, folder) {
      const file = command[command.length - 1];
      const err = syntax_errors(folder[file], file);
      return { code: err ? 1 : 0, out: "", err };
    },
    load: (source, traced) => load(source, traced),
    run(program, next) {
      const { input, tracing, switches, way } = next.task;
      [job, nextSignal, hasCrashed] = [next, 0, false];
      try {
        const result = run(
          program,
          input,
          tracing,
          switches,
          way === "alone",
          (/** @type {string} */ name) => next.noteOpened(name),
          () => (next.tick(), (hasCrashed = true)),
          (/** @type {number} */ milliseconds) => {
            const end = next.maySleep(milliseconds) ? performance.now() + milliseconds : 0;
            while (performance.now() < end); // A worker has no way to wait within a call.
            return end > 0;
          },
        );
        const [code, events, lacking] = result.toJs();
        Object.assign(next, { code, events });
        if (lacking) next.refusal = ["page.unsupported", lacking];
        result.destroy();
      } catch (error) {
        // Unless it is our own signal, Python itself has ended, as in a deep recursion through C.
        next.isSpent = !(error instanceof python.ffi.PythonError);
        if (next.isSpent && /stack|recursion/i.test(String(error)))
          next.refusal = ["page.too-deep"];
        next.code = 1;
        next.write(2, String(error));
      }
      if (!hasCrashed) next.tick();
      job = undefined;
    },
  };
});
