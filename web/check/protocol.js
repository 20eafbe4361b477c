// What passes between a session and an engine.

/** As Usage::End in core/runs.h. */
export const END = {
  exited: 0,
  signalled: 1,
  tooSlow: 2,
  asleep: 3,
  tooMuchMemory: 4,
  tooMuchOutput: 5,
};

/** Why the page gives no verdict. The message fills the phrase under `key`. */
export class Refusal extends Error {
  /** @param {string} key @param {string} [value] */
  constructor(key, value = "") {
    super(value);
    this.key = key;
  }
}

/** What each worker needs besides its script. @type {Record<string, string[]>} */
export const ENGINE_FILES = {
  judge: ["judge.wasm"],
  python: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
  javascript: [],
  wasi: [],
  clang: [
    "llvm.core.wasm",
    "llvm.core2.wasm",
    "llvm.core3.wasm",
    "llvm.core4.wasm",
    "llvm-resources.tar",
  ],
};

/** Files by their paths. @typedef {Record<string, string | Uint8Array>} Folder */
/** `code` is the exit status. @typedef {{code: number, out: string, err: string, made?: Folder}} ToolResult */
/** @typedef {{folder: string, file: string, way: string, switches: string, input: string, milliseconds: number, patience: number, memoryMb: number, outputMb: number, tracing: string}} Task */
/**
 * @typedef {object} Result
 * @property {number} end
 * @property {number} code the exit status
 * @property {number} milliseconds
 * @property {number} idle in milliseconds
 * @property {string} out
 * @property {string} err
 * @property {string} events of a traced run
 * @property {string} opened a local file that it read in place of its input
 * @property {[key: string, value?: string]} [refusal] the engine could not do what the program asked
 * @property {boolean} [isSpent] the worker must be replaced
 */
