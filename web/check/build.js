// Writes site/ and babyshark-offline.html into the build folder that is its argument, where CMake
// has made the two WebAssembly modules. BABYSHARK_RELEASES may give the address of the downloads.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { ENGINE_FILES } from "./protocol.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const build = process.argv[2];
const site = join(build, "site");
/** @type {Record<string, string>} */
const FOLDERS = {
  judge: join(build, "web"),
  python: join(here, "../../node_modules/pyodide"),
  clang: join(here, "../../node_modules/@yowasp/clang/gen"),
};

/** @param {string} entry */
function bundle(entry) {
  const loaders = [".gz=binary", ".py=text"].map((each) => `--loader:${each}`);
  // Libraries find their files from this, and the parts of them that are for Node never run.
  const libraries = [
    '--define:import.meta.url="https://files.invalid/"',
    "--external:node:*",
    "--external:ws",
  ];
  return execFileSync(
    "esbuild",
    [
      join(here, entry),
      "--bundle",
      "--minify",
      "--charset=utf8",
      "--log-level=error",
      ...loaders,
      ...libraries,
    ],
    { env: { ...process.env, NODE_PATH: FOLDERS.judge }, maxBuffer: 1 << 26 },
  );
}

const assets = Object.entries(ENGINE_FILES).flatMap(([engine, names]) => [
  {
    engine,
    name: `${engine}.js`,
    packed: gzipSync(bundle(engine === "judge" ? "judge.worker.js" : `engines/${engine}.js`)),
  },
  ...names.map((name) => ({
    engine,
    name,
    packed: gzipSync(readFileSync(join(FOLDERS[engine], name))),
  })),
]);
const [style, script] = ["style.css", "main.js"].map((entry) => bundle(entry).toString());

/** @param {string} connects where it may fetch from @param {object} manifest @param {string} [contents] */
function page(connects, manifest, contents = "") {
  const releases = process.env.BABYSHARK_RELEASES;
  return readFileSync(join(here, "../index.html"), "utf8")
    .replace("'wasm-unsafe-eval'", `'unsafe-eval'; worker-src blob:; connect-src ${connects}`)
    .replace('<a id="download"', (start) =>
      releases ? `${start} href="${encodeURI(releases)}"` : start,
    )
    .replace("/* style */", () => style)
    .replace(
      "<script>/* script */",
      () =>
        `<script id="assets" type="application/json">${JSON.stringify(manifest)}</script>\n${contents}<script>${script}`,
    );
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site);
const hosted = assets.map(({ name, packed }) => {
  // The hash keeps a cache from mixing releases. A host might unpack a name that ends in .gz.
  const path = `${name}.${createHash("sha256").update(packed).digest("hex").slice(0, 8)}.bin`;
  writeFileSync(join(site, path), packed);
  return [name, { bytes: packed.length, path }];
});
writeFileSync(join(site, "index.html"), page("'self'", Object.fromEntries(hosted)));

const inside = assets.filter(({ engine }) => engine !== "clang" && engine !== "wasi");
writeFileSync(
  join(build, "babyshark-offline.html"),
  page(
    "'none'",
    Object.fromEntries(inside.map(({ name, packed }) => [name, { bytes: packed.length }])),
    inside
      .map(
        ({ name, packed }) =>
          `<script id="asset-${name}" type="text/plain">${packed.toString("base64")}</script>\n`,
      )
      .join(""),
  ),
);
