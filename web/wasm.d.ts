// esbuild turns this import into the module's bytes.
declare module "core.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
