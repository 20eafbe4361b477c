// One check: it answers the judge's questions from the engines. Both are kept for the next check.
import { ENGINE_FILES, END } from "./protocol.js";
import { loadAssets } from "./assets.js";
import { LANGUAGES } from "./languages.js";
import { defer, Sandbox } from "./sandbox.js";

/** @import {Built, Result, Task} from "./protocol.js" */
/** @typedef {(key: string, value: string | number, fraction?: number) => void} Progress */

/** For a worker to be scheduled, and its reply to come. */
const SLACK_MS = 60;

export class Session {
  /** @type {Map<string, Sandbox>} */
  sandboxes = new Map();
  /** @type {Worker | undefined} */
  judge;
  /** Of the check at hand, by way: each with the worker that has it. @type {Record<string, {code: unknown, generation?: number}>} */
  programs = {};
  stop = new AbortController();
  isUsed = false; // The worker has run a program, which may have left something behind.

  /**
   * Rejects with an AbortError if it is cancelled.
   * @param {string} language @param {string} name @param {string} source @param {Progress} progress
   * @returns {Promise<import("../page.js").Opening>}
   */
  async check(language, name, source, progress) {
    const { signal } = (this.stop = new AbortController());
    const aborted = defer();
    signal.onabort = () => aborted.reject(signal.reason);
    try {
      return await Promise.race([
        aborted.promise,
        this.converse(language, name, source, progress, signal),
      ]);
    } catch (error) {
      if (signal === this.stop.signal) this.cancel();
      throw error;
    } finally {
      signal.onabort = null;
    }
  }

  cancel() {
    this.stop.abort();
    this.judge?.terminate();
    this.judge = undefined;
    for (const sandbox of this.sandboxes.values()) sandbox.close();
  }

  /** @param {string} language @param {string} name @param {string} source @param {Progress} progress @param {AbortSignal} signal */
  async converse(language, name, source, progress, signal) {
    const { title, engine = "", compiler = engine } = LANGUAGES[language];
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

    /** @type {(string | number)[]} */
    let reply = [language, name, source];
    for (let runs = 0, lastStage = ""; ;) {
      signal.throwIfAborted();
      const [kind, ...fields] = await this.tell(
        reply.map((field) => String(field).replaceAll("\0", "\ufffd")),
      );
      if (kind === "done") return JSON.parse(fields[0]);
      if (kind === "build") {
        const [way, headers, text] = fields;
        progress(way === "plain" ? "stage.building" : "stage.watching", "");
        /** @type {Built} */
        const built = await builder.ask({
          build: { language, way, headers: headers.split(" ").filter(Boolean), text },
        });
        this.programs[way] = { code: built.code };
        reply = [String(built.code !== undefined), built.errors];
        continue;
      }
      const [stage, way, input, ...numbers] = fields;
      const [milliseconds, memoryMb, outputMb, steps] = numbers.map(Number);
      runs = stage === lastStage ? runs + 1 : 1;
      progress(`stage.${(lastStage = stage)}`, runs);
      const run = await this.run(runner, engine, {
        way,
        input,
        milliseconds,
        memoryMb,
        outputMb,
        steps,
      });
      reply = [
        run.end,
        run.code,
        Math.round(run.milliseconds * 1000),
        run.out,
        run.err,
        run.events,
        run.opened,
      ];
    }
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

  /** Resolves with the judge's next question. @param {unknown} message @returns {Promise<string[]>} */
  tell(message) {
    const { promise, resolve, reject } = defer();
    if (!this.judge) return promise;
    this.judge.onmessage = ({ data }) =>
      data[0] === "failed" ? reject(new Error(data[1])) : resolve(data);
    this.judge.onerror = (event) => reject(new Error(event.message));
    this.judge.postMessage(message);
    return promise;
  }

  /** @param {Sandbox} sandbox @param {string} engine @param {Task} task @returns {Promise<Result>} */
  async run(sandbox, engine, task) {
    const { signal } = this.stop;
    // JavaScript can change the worker's own objects, and a new worker costs little.
    if (engine === "javascript" && task.way === "alone" && this.isUsed) await sandbox.restart();
    await sandbox.ready();
    this.isUsed = true;
    const program = this.programs[task.way === "watched" ? "watched" : "plain"];
    const code = program.generation === sandbox.generation ? undefined : program.code;
    program.generation = sandbox.generation;
    // Python stops itself, as it takes seconds to start again.
    const patience =
      engine === "python" ? 2 * task.milliseconds + 3000 : task.milliseconds + SLACK_MS;
    /** @type {Result | undefined} */
    const result = await sandbox.ask({ task, code }, patience);
    signal.throwIfAborted();
    if (result && !result.isSpent) return result;
    const stopped = performance.now();
    const lives = await sandbox.restart();
    await sandbox.ready();
    this.isUsed = false;
    const end = lives ? END.tooSlow : END.tooMuchMemory;
    // The judge's budgets must know what this has cost.
    const milliseconds = patience + performance.now() - stopped;
    return {
      ...(result ?? { end, code: 0, out: "", err: "", events: "", opened: "" }),
      milliseconds,
    };
  }
}
