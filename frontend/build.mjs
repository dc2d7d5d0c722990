// Builds web/: a small entry that ComfyUI loads at start, and the editor, which the entry loads on first use.
// With --check it writes nothing, and fails if web/ is not what the source builds.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const WEB = "../web";
const MOST_GZIPPED = 250_000;

function bundle(entry, options) {
  const common = { bundle: true, format: "esm", target: "es2022", outdir: WEB, write: false };
  return buildSync({ entryPoints: [entry], ...common, ...options }).outputFiles[0];
}

// ComfyUI loads every .js file at start, and leaves .mjs alone.
const editor = bundle("src/editor.ts", {
  minify: true,
  entryNames: "editor-[hash]",
  outExtension: { ".js": ".mjs" },
  loader: { ".css": "text" },
  banner: { js: `/*! Includes three.js.\n${readFileSync("node_modules/three/LICENSE", "utf8")}*/` },
});
const entry = bundle("src/entry.ts", {
  entryNames: "ccmdit",
  external: ["../../scripts/*"],
  define: { EDITOR_URL: JSON.stringify(`./${basename(editor.path)}`) },
  banner: { js: "// Built from frontend/src by `npm run build`." },
});

const built = new Map([editor, entry].map((file) => [basename(file.path), file.text]));
const present = readdirSync(WEB).filter((name) => /\.m?js$/.test(name));
const gzipped = gzipSync(editor.contents).length;
console.log(`The editor is ${Math.round(gzipped / 1000)} kB gzipped.`);
if (gzipped > MOST_GZIPPED) throw new Error(`That is over ${MOST_GZIPPED / 1000} kB.`);

if (process.argv.includes("--check")) {
  const same = (name) => built.get(name) === readFileSync(`${WEB}/${name}`, "utf8");
  if (present.length !== built.size || !present.every(same)) throw new Error("web/ is stale: run `npm run build`.");
} else {
  for (const name of present) rmSync(`${WEB}/${name}`);
  for (const [name, text] of built) writeFileSync(`${WEB}/${name}`, text);
}
