import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "dist/", "tests/solutions/"] },
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  { files: ["src/**", "web/check/build.js"], languageOptions: { globals: globals.node } },
  // These run in Node, and hand functions to the browser.
  {
    files: ["tests/**", "bench/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
