// One check: it answers the judge's questions from the engines. Both are kept for the next check.
import { ENGINE_FILES, END, Refusal } from "./protocol.js";
import { loadAssets } from "./assets.js";
import { LANGUAGES } from "./languages.js";
import { defer, Sandbox } from "./sandbox.js";

/** @import {Folder, Result, Task, ToolResult} from "./protocol.js" */
/** @import {Reply, Request} from "../message.js" */
/** With a board, the program is run on that alone. @typedef {{language: string, name: string, code: string, board: string, earlier: string[], wantsFix: string, other: string, otherName: string}} Check */
/** @typedef {(key: string, value: string | number, fraction?: number) => void} Progress */
/** As in judge/check.h. @typedef {{progress: Progress, rechecked(sentences: Reply): void, judged(early: import("../opening.js").Opening): void}} Listener */

/**
 * How long a run is waited for. Python and JavaScript stop themselves, unless they are stuck in one
 * call. @type {Record<string, (task: Task) => number>}
 */
const PATIENCE = {
  python: ({ milliseconds, patience }) => 3 * milliseconds + patience + 3000,
  javascript: ({ milliseconds, patience }) => 2 * milliseconds + patience + 1000,
  wasi: ({ milliseconds }) => milliseconds + 400,
};

export class Session {
  /** @type {Map<string, Sandbox>} */
  sandboxes = new Map();
  /** @type {Worker | undefined} */
  judge;
  /** Where the check at hand is built, by name. @type {Record<string, Folder>} */
  folders = {};
  /** By slot, what a worker has been given to run, and which worker. @type {Record<string, {code: unknown, generation: number}>} */
  loaded = {};
  stop = new AbortController();
  /** Ends the check at hand at its bound. @type {ReturnType<typeof setTimeout> | undefined} */
  deadline;

  /**
   * Rejects with an AbortError if it is cancelled.
   * @param {Check} request @param {Listener} listener
   * @returns {Promise<import("../opening.js").Opening>}
   */
  async check(request, listener) {
    const { signal } = (this.stop = new AbortController());
    const aborted = defer();
    signal.onabort = () => aborted.reject(signal.reason);
    try {
      return await Promise.race([aborted.promise, this.converse(request, listener, signal)]);
    } catch (error) {
      if (signal === this.stop.signal) this.cancel();
      throw error;
    } finally {
      signal.onabort = null;
      if (signal === this.stop.signal) clearTimeout(this.deadline);
    }
  }

  /** @param {Refusal} [reason] for the check to reject with */
  cancel(reason) {
    clearTimeout(this.deadline);
    this.stop.abort(reason);
    this.judge?.terminate();
    this.judge = undefined;
    for (const sandbox of this.sandboxes.values()) sandbox.close(this.stop.signal.reason);
  }

  /** @param {Check} request @param {Listener} listener @param {AbortSignal} signal */
  async converse(request, { progress, rechecked, judged }, signal) {
    const { title, engine = "", compiler = engine } = LANGUAGES[request.language];
    const engines = [...new Set([engine, compiler])];
    const names = ["judge", ...engines].flatMap((each) => [`${each}.js`, ...ENGINE_FILES[each]]);
    progress("page.loading", title);
    const files = await loadAssets(names, signal, (fraction) =>
      progress("page.loading", title, fraction),
    );
    signal.throwIfAborted();
    progress("page.loading", title);
    const sandboxes = engines.map((each) => this.sandboxOf(each, files));
    const [runner, builder = runner] = sandboxes;
    await Promise.all([this.startJudge(files), ...sandboxes.map((sandbox) => sandbox.ready())]);

    [this.folders, this.loaded] = [{}, {}];
    progress("stage.building", "");
    const bound = new Refusal("trouble.out-of-time");
    /** @type {Request} */
    let reply = request;
    for (let runs = 0, lastStage = ""; ;) {
      signal.throwIfAborted();
      const question = await this.tell(reply);
      if (question.kind === "done") return JSON.parse(question.opening);
      if (question.kind === "run") {
        runs = question.stage === lastStage ? runs + 1 : 1;
        progress(`stage.${(lastStage = question.stage)}`, runs);
        reply = await this.answerRun(runner, engine, question);
      } else {
        if (question.kind === "tracing") progress("stage.tracing", "");
        if (question.kind === "rechecked") rechecked(question);
        if (["judged", "waiting", "explained"].includes(question.kind))
          judged(JSON.parse(question.opening));
        if (question.kind === "judged") bound.key = "note.out-of-time";
        if (question.kind === "bound") {
          bound.message = question.seconds;
          this.deadline = setTimeout(() => this.cancel(bound), 1000 * Number(question.seconds));
        }
        reply = await this.answerBuild(builder, question);
      }
    }
  }

  /** @param {Sandbox} runner @param {string} engine @param {Reply} question @returns {Promise<Request>} */
  async answerRun(
    runner,
    engine,
    { folder, file, way, input, milliseconds, patience, memoryMb, outputMb, tracing, switches },
  ) {
    const run = await this.run(runner, engine, {
      folder,
      file,
      way,
      switches,
      input,
      milliseconds: Number(milliseconds),
      patience: Number(patience),
      memoryMb: Number(memoryMb),
      outputMb: Number(outputMb),
      tracing,
    });
    if (run.refusal && way !== "traced" && !switches) throw new Refusal(...run.refusal);
    const { end, code, out, err, events, opened } = run;
    return {
      end,
      code,
      out,
      err,
      events,
      opened,
      idle: Math.round(run.idle),
      microseconds: Math.round(run.milliseconds * 1000),
    };
  }

  /** Answers page_context.h. @param {Sandbox} builder @param {Reply} question @returns {Promise<Request>} */
  async answerBuild(builder, { kind, folder, name, text, command }) {
    if (kind === "clear") delete this.folders[folder];
    const files = (this.folders[folder] ??= {});
    if (kind === "write") files[name] = text;
    if (kind !== "tool") return {};
    /** @type {ToolResult} */
    const { code, out, err, made } = await builder.ask(() => ({
      command: command.split("\n"),
      folder: files,
    }));
    Object.assign(files, made);
    return { code, out, err };
  }

  /** @param {string} engine @param {Record<string, Uint8Array>} files */
  sandboxOf(engine, files) {
    const own = Object.fromEntries(ENGINE_FILES[engine].map((name) => [name, files[name]]));
    const sandbox =
      this.sandboxes.get(engine) ?? new Sandbox({ ...own, "worker.js": files[`${engine}.js`] });
    this.sandboxes.set(engine, sandbox);
    return sandbox;
  }

  /** @param {Record<string, Uint8Array<ArrayBuffer>>} files */
  async startJudge(files) {
    if (this.judge) return;
    this.judge = new Worker(URL.createObjectURL(new Blob([files["judge.js"]])));
    await this.tell(files["judge.wasm"]);
  }

  /** Resolves with the judge's next question. @param {unknown} message @returns {Promise<Reply>} */
  tell(message) {
    const { promise, resolve, reject } = defer();
    if (!this.judge) return promise;
    this.judge.onmessage = ({ data }) =>
      data.kind === "failed" ? reject(new Error(data.error)) : resolve(data);
    this.judge.onerror = (event) => reject(new Error(event.message));
    this.judge.postMessage(message);
    return promise;
  }

  /** @param {Sandbox} sandbox @param {string} engine @param {Task} task @returns {Promise<Result>} */
  async run(sandbox, engine, task) {
    // JavaScript can change the worker's own objects, and a new worker costs little.
    if (engine === "javascript" && task.way === "alone") sandbox.retire();
    const slot = `${task.folder}/${task.file}/${task.way === "traced"}`;
    const code = this.folders[task.folder][task.file];
    let start = 0;
    const request = () => {
      const { generation } = sandbox;
      const had = this.loaded[slot];
      this.loaded[slot] = { code, generation };
      start = performance.now();
      return {
        task,
        slot,
        code: had?.code === code && had.generation === generation ? undefined : code,
      };
    };
    /** @type {Result | undefined} */
    const result = await sandbox.ask(request, PATIENCE[engine](task));
    if (result && !result.isSpent) return result;

    sandbox.retire();
    const hasSurvived = await sandbox.survives(() => sandbox.ready());
    const milliseconds = performance.now() - start; // For the judge's budgets.
    if (result) return { ...result, milliseconds };
    const end = hasSurvived ? END.tooSlow : END.tooMuchMemory;
    return {
      end,
      code: 0,
      out: "",
      err: "",
      events: "",
      opened: "",
      isSpent: true,
      milliseconds,
      idle: 0,
    };
  }
}
