// esbuild turns this import into the module's bytes.
declare module "core.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

// And this into the file's text.
declare module "*.py" { const text: string; export default text; }

declare module "pyodide/pyodide.asm.mjs" { const create: any; export default create; }
