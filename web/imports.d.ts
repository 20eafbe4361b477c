// esbuild turns this import into the module's bytes.
declare module "core.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

// And this into the file's text.
declare module "*.py" { const text: string; export default text; }

declare module "pyodide/pyodide.asm.mjs" { const create: any; export default create; }

// With the slash, these are npm's packages, which are Node's own modules made for browsers.
declare module "assert/" { import whole from "node:assert"; export default whole; }
declare module "events/" { import whole from "node:events"; export default whole; }
declare module "util/" { import whole from "node:util"; export default whole; }
