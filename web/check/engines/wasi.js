// Runs what clang.js built, in a new instance for each board.
import { serve } from "./serve.js";
import { END } from "../protocol.js";
import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  wasi,
  WASI,
} from "@bjorn3/browser_wasi_shim";

const EVENTS = "babyshark-events";
const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);

class Folder extends PreopenDirectory {
  /** @param {import("./serve.js").Job} job @param {File} events */
  constructor(job, events) {
    super(
      "/",
      new Map([
        [EVENTS, events],
        ["babyshark-switches", new File(encode(job.task.switches))],
      ]),
    );
    this.job = job;
  }

  /** @param {Parameters<PreopenDirectory["path_open"]>} args */
  path_open(...args) {
    const found = super.path_open(...args);
    const [, name, flags] = args;
    if (found.fd_obj || flags & wasi.OFLAGS_CREAT) return found;
    this.job.noteOpened(name);
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: new OpenFile(new File(encode(this.job.task.input))) };
  }
}

/** Not a terminal, so the C library buffers its output, as it does for a judge's pipe. */
class Pipe extends ConsoleStdout {
  fd_fdstat_get() {
    const status = super.fd_fdstat_get();
    if (status.fdstat) status.fdstat.fs_filetype = wasi.FILETYPE_UNKNOWN;
    return status;
  }
}

serve(() => ({
  load: (bytes) => WebAssembly.compile(bytes),

  async run(program, job) {
    const events = new File(encode(job.task.tracing));
    const stream = (/** @type {1 | 2} */ number) =>
      new Pipe((bytes) => {
        if (!job.write(number, bytes)) throw new Error("too much output");
      });
    const input = new OpenFile(new File(encode(job.task.input)));
    const system = new WASI(["main"], [], [input, stream(1), stream(2), new Folder(job, events)], {
      debug: false,
    });
    const instance = /** @type {any} */ (
      await WebAssembly.instantiate(program, { wasi_snapshot_preview1: system.wasiImport })
    );
    try {
      job.code = system.start(instance);
    } catch (error) {
      if (job.end === END.exited) {
        instance.exports.fflush?.(0);
        // That one is abort(), before which the library has said what is wrong.
        if (!/unreachable/i.test(String(error))) job.write(2, `\n${error}`);
        // A vector that cannot double any more is a third of the way there.
        const isFull =
          instance.exports.memory.buffer.byteLength > (job.task.memoryMb * 2 ** 20) / 3;
        job.end = isFull ? END.tooMuchMemory : END.signalled;
      }
    }
    if (job.task.tracing) job.events = new TextDecoder().decode(events.data);
  },
}));
