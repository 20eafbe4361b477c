// Builds C and C++ for wasi.js, with clang as WebAssembly.
import { serve } from "./serve.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import allHeaders from "../../../src/toolchain/c/all_headers.h";
import usualHeaders from "../../../src/toolchain/c/usual_headers.h";
import watcher from "../../../src/toolchain/c/watcher.cpp";
import watcherHeader from "../../../src/toolchain/c/watcher.h";

const FILES = {
  usual: { bits: { "stdc++.h": usualHeaders } },
  all: { bits: { "stdc++.h": allHeaders.replace("../../usual", "/usual") } },
  "watcher.h": watcherHeader,
  "watcher.cpp": watcher,
};
const COMMON =
  "-DONLINE_JUDGE -DBOJ -fno-exceptions -fno-color-diagnostics -o main.wasm -Wl,--stack-first,-z,stack-size=16777216,--max-memory=536870912";
const WAYS = {
  c: "clang -std=gnu11 -O2 -Wall -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-mismatch",
  cpp: "clang++ -std=gnu++17 -O2 -Wall -Wno-c++11-narrowing",
  // After a trap, no handler runs, and wasi.js flushes the events.
  watched:
    "clang++ -std=gnu++17 -w -Wno-c++11-narrowing -include watcher.h watcher.cpp -D_WASI_EMULATED_SIGNAL -lwasi-emulated-signal -Wl,--export=fflush",
};

/** @param {string[]} words @param {string} name @param {string} text @returns {Promise<import("../protocol.js").Built>} */
async function compile([tool, ...flags], name, text) {
  let errors = "";
  const decoder = new TextDecoder();
  const stderr = (/** @type {Uint8Array | null} */ bytes) =>
    void (errors += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    const run = commands[/** @type {"clang" | "clang++"} */ (tool)];
    const made = await run(
      [name, ...flags],
      { ...FILES, [name]: text },
      { stderr, decodeASCII: false },
    );
    return { code: made?.["main.wasm"], errors };
  } catch (error) {
    if (error instanceof Exit) return { errors };
    throw error;
  }
}

serve(async () => {
  await runLLVM(undefined, {}, { fetchProgress() {} });
  return {
    async build({ language, way, headers, text }) {
      const kind = way === "watched" ? way : language === "c" ? "c" : "cpp";
      const words = [
        ...`${WAYS[kind]} ${COMMON}`.split(" "),
        ...headers.flatMap((header) => ["-include", header]),
      ];
      const name = kind === "c" ? "main.c" : "main.cpp";
      const usual = await compile([...words, "-Iusual"], name, text);
      if (usual.code) return usual;
      // A global named `size` or `visit` is ambiguous from C++17 on.
      if (usual.errors.includes("ambiguous")) words.push("-std=gnu++14");
      else if (!text.includes("stdc++.h")) return usual;
      return compile([...words, "-Iall"], name, text);
    },
  };
});
