// Stands in for gcc and g++, with clang as WebAssembly. wasi.js runs what it builds.
import { serve } from "./serve.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";

/** @import {Folder} from "../protocol.js" */

/** As clang takes files: an object for each folder. @param {Folder} folder */
function asTree(folder) {
  /** @type {any} */
  const tree = {};
  for (const [path, contents] of Object.entries(folder)) {
    const names = path.split("/");
    const parent = names.slice(0, -1).reduce((above, name) => (above[name] ??= {}), tree);
    parent[names[names.length - 1]] = contents;
  }
  return tree;
}

/** WASI's library takes `main` as optional, so the linker puts a trap in its place. @param {unknown} program */
const lacksMain = (program) =>
  program instanceof Uint8Array &&
  /undefined_weak:(__)?main/.test(new TextDecoder().decode(program));

serve(async () => {
  await runLLVM(undefined, {}, { fetchProgress() {} });
  return {
    async tool([name, ...words], folder) {
      const result = { code: 0, out: "", err: "" };
      const capture = (/** @type {"out" | "err"} */ stream) => {
        const decoder = new TextDecoder();
        return (/** @type {Uint8Array | null} */ bytes) =>
          void (result[stream] += decoder.decode(bytes ?? undefined, { stream: true }));
      };
      try {
        const run = commands[name.endsWith("++") ? "clang++" : "clang"];
        const options = { stdout: capture("out"), stderr: capture("err"), decodeASCII: false };
        const files = Object.entries((await run(words, asTree(folder), options)) ?? {});
        const made = files.filter(([file]) => /\.(exe|o)$/.test(file));
        if (made.some(([file, bytes]) => file === "main.exe" && lacksMain(bytes)))
          return { ...result, code: 1, err: "wasm-ld: error: undefined symbol: main\n" };
        return { ...result, made: /** @type {Folder} */ (Object.fromEntries(made)) };
      } catch (error) {
        if (error instanceof Exit) return { ...result, code: 1 };
        throw error;
      }
    },
  };
});
