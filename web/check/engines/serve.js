// What every engine does inside its worker. An engine imports this first.
import { END } from "../protocol.js";

/** @import {Folder, Result, Task, ToolResult} from "../protocol.js" */

/**
 * @typedef {object} Engine
 * @property {(command: string[], folder: Folder) => ToolResult | Promise<ToolResult>} [tool] does what that command would
 * @property {(code: any, traced: boolean, file: string) => unknown} [load] readies a file to be run
 * @property {(program: any, job: Job) => void | Promise<void>} [run]
 */

const KEPT_BYTES = 4096;
/** One longer silence means that the worker was waiting for a core. A run of them is slow work. */
const LONGEST_TICK_MS = 2;
const now = performance.now.bind(performance);

/** @type {Record<string, Uint8Array<ArrayBuffer>>} */
let files = {};
// There is no network here. Libraries that fetch their own files get those that we were handed.
globalThis.fetch = async (/** @type {unknown} */ url) =>
  new Response(files[String(url).replace(/.*\//, "")], {
    headers: { "content-type": "application/wasm" },
  });
Reflect.set(globalThis, "importScripts", undefined);

/** The start and the end of a stream. */
class Capture {
  decoder = new TextDecoder();
  head = "";
  tail = "";

  /** @param {string | Uint8Array} piece */
  add(piece) {
    const text = typeof piece === "string" ? piece : this.decoder.decode(piece, { stream: true });
    const room = KEPT_BYTES - this.head.length;
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    if (this.tail.length > 2 * KEPT_BYTES) this.tail = this.tail.slice(-KEPT_BYTES);
  }
}

/** One task, and what the program has done in it so far. */
export class Job {
  end = END.exited;
  code = 0;
  events = "";
  opened = "";
  isSpent = false;
  /** @type {Result["refusal"]} */
  refusal;
  /** Counted by tick(), where the engine can call it. @type {number | undefined} */
  milliseconds;
  streams = { 1: new Capture(), 2: new Capture() };
  bytes = 0;
  idle = 0;
  start = now();
  lastTick = this.start;
  longGaps = 0;

  /** @param {Task} task */
  constructor(task) {
    this.task = task;
  }

  /** False once there is too much. @param {1 | 2} stream @param {string | Uint8Array} piece */
  write(stream, piece) {
    if (this.end !== END.exited) return false;
    this.streams[stream].add(piece);
    if ((this.bytes += piece.length) > this.task.outputMb * 2 ** 20) this.end = END.tooMuchOutput;
    return this.end === END.exited;
  }

  /** To be called often while the program runs. False once it must stop. */
  tick() {
    const gap = now() - this.lastTick;
    this.lastTick += gap;
    this.longGaps = gap > LONGEST_TICK_MS ? this.longGaps + 1 : 0;
    this.milliseconds =
      (this.milliseconds ?? 0) + (this.longGaps > 3 ? gap : Math.min(gap, LONGEST_TICK_MS));
    // Printing is slower here than for the command. So that a flood meets the same limit as there,
    // it gets more time as it nears that limit.
    const stretch = 1 + (2 * this.bytes) / (this.task.outputMb * 2 ** 20);
    if (this.end === END.exited && this.milliseconds > stretch * this.task.milliseconds)
      this.end = END.tooSlow;
    return this.end === END.exited;
  }

  /** Before it sleeps that long. False if it must stop instead. @param {number} milliseconds */
  maySleep(milliseconds) {
    this.tick();
    const left =
      this.task.milliseconds + this.task.patience - this.idle - Number(this.milliseconds);
    if (this.end === END.exited && milliseconds > left) this.end = END.asleep;
    this.idle += Math.min(milliseconds, left);
    if (this.end === END.exited) this.lastTick += milliseconds;
    return this.end === END.exited;
  }

  /** Any file that it opens to read holds the board. @param {unknown} name */
  noteOpened(name) {
    if (typeof name === "string" && !name.endsWith("dev/stdin")) this.opened ||= name;
  }

  /** @returns {Result} */
  result() {
    const { code, events, opened, refusal, isSpent, streams, task } = this;
    const milliseconds = this.milliseconds ?? now() - this.start;
    const late =
      this.end === END.exited && task.milliseconds >= 1000 && milliseconds > task.milliseconds;
    const [out, err] = [streams[1], streams[2]].map(({ head, tail }) => head + tail);
    return {
      end: late ? END.tooSlow : this.end,
      code,
      milliseconds,
      idle: this.idle,
      out,
      err,
      events,
      opened,
      refusal,
      isSpent,
    };
  }
}

/** @param {() => Engine | Promise<Engine>} start */
export function serve(start) {
  onmessage = async ({ data, ports: [port] }) => {
    const reply = (/** @type {Promise<unknown>} */ work) =>
      work.then(
        (value) => port.postMessage(value),
        (error) => port.postMessage({ failed: String(error) }),
      );
    files = data;
    const engine = (async () => start())();
    /** @type {Map<string, unknown>} */
    const programs = new Map();
    const answer = async (
      /** @type {{command?: string[], folder: Folder, task: Task, slot: string, code?: unknown}} */ {
        command,
        folder,
        task,
        slot,
        code,
      },
    ) => {
      const { tool, load, run } = await engine;
      if (command) return tool?.(command, folder);
      const traced = task.way === "traced";
      if (code !== undefined) programs.set(slot, await load?.(code, traced, task.file));
      port.postMessage("begun");
      const job = new Job(task);
      await run?.(programs.get(slot), job);
      return job.result();
    };
    port.onmessage = (event) => reply(answer(event.data));
    reply(engine.then(() => ({})));
  };
}
