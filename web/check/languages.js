// The languages that the page knows, and the engine that runs each.
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";

/**
 * @typedef {object} Language
 * @property {string} title
 * @property {string[]} extensions
 * @property {RegExp} looks what gives pasted code away
 * @property {() => import("@codemirror/state").Extension} syntax
 * @property {string} [engine] in engines/. Without one, it needs the download
 * @property {string} [compiler] likewise, where building is another engine's work
 */

/** In the order that their looks are tried. @type {Record<string, Language>} */
export const LANGUAGES = {
  java: {
    title: "Java",
    extensions: [".java"],
    looks: /^\s*import java\.|static\s+void\s+main\b/m,
    syntax: cpp,
  },
  other: {
    title: "Kotlin, Rust, Go",
    extensions: [".kt", ".rs", ".go"],
    looks: /^\s*(fun|fn|func) main\(/m,
    syntax: cpp,
  },
  cpp: {
    title: "C++",
    extensions: [".cpp", ".cc", ".cxx", ".c++"],
    looks: /^\s*(#\s*include\s*<(\w+|bits\/\S+)>|using namespace\b)/m,
    syntax: cpp,
    engine: "wasi",
    compiler: "clang",
  },
  c: {
    title: "C",
    extensions: [".c"],
    looks: /^\s*#\s*include\s*[<"]/m,
    syntax: cpp,
    engine: "wasi",
    compiler: "clang",
  },
  javascript: {
    title: "JavaScript",
    extensions: [".js", ".cjs", ".mjs"],
    looks: /\brequire\(["']|\bconsole\.log\(|\bprocess\.std/,
    syntax: javascript,
    engine: "javascript",
  },
  python: {
    title: "Python",
    extensions: [".py", ".ipynb"],
    looks: /\binput\(|\bsys\.stdin|^\s*(def|from) \w+|\bprint\(/m,
    syntax: python,
    engine: "python",
  },
};

/** By the file's name, or else by the code. @param {string} code @param {string} [name] */
export function guessLanguage(code, name = "") {
  const ids = Object.keys(LANGUAGES);
  const named = (/** @type {string} */ id) =>
    LANGUAGES[id].extensions.some((end) => name.toLowerCase().endsWith(end));
  return ids.find(named) ?? ids.find((id) => LANGUAGES[id].looks.test(code));
}
