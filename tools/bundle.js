// Bundles the page's scripts and styles, for the site and for the single file. The site's files are written to
// the directory given as the argument, with content hashes in their names.
// .cache/generated/bundles.json lists the results.
import { createHash } from "node:crypto";
import { globSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "esbuild";

const outputDirectory = process.argv[2];
/** Every bundled source file, for the licence notices. @type {Set<string>} */
const sourcePaths = new Set();
/** The bundled source of each `text:` import, by file name. @type {Record<string, string>} */
const inlinedScripts = {};

/** @param {string} name @param {string} text */
function writeHashedFile(name, text) {
  const filename = name.replace(".", `-${createHash("sha256").update(text).digest("hex").slice(0, 10)}.`);
  writeFileSync(`${outputDirectory}/${filename}`, text);
  return filename;
}

/**
 * Three kinds of import produce a separate bundle: `script:` and `text:`, which web/build-output.d.ts describes, and
 * on the site an `import()` of a file in a directory named lazy.
 * @param {boolean} isSingleFile
 * @returns {import("esbuild").Plugin}
 */
const createSubBundlePlugin = (isSingleFile) => ({
  name: "sub-bundles",
  setup(plugin) {
    plugin.onResolve({ filter: /^(script|text):/ }, ({ path, resolveDir }) => {
      const [namespace, relative] = path.split(":");
      return { path: basename(relative), namespace, pluginData: resolve(resolveDir, relative) };
    });
    for (const namespace of ["script", "text"]) {
      plugin.onLoad({ filter: /./, namespace }, async ({ path, pluginData }) => {
        const text = await bundle(isSingleFile, { entryPoints: [pluginData] });
        if (namespace === "text") inlinedScripts[path] = text;
        return { contents: namespace === "text" || isSingleFile ? text : writeHashedFile(path, text), loader: "text" };
      });
    }
    plugin.onResolve({ filter: /\/lazy\// }, async ({ kind, path, resolveDir }) => {
      if (isSingleFile || kind !== "dynamic-import") return;
      const text = await bundle(isSingleFile, { entryPoints: [resolve(resolveDir, path)] });
      return { path: `./${writeHashedFile(basename(path), text)}`, external: true };
    });
  },
});

/** @param {boolean} isSingleFile @param {import("esbuild").BuildOptions} options */
async function bundle(isSingleFile, options) {
  const { outputFiles = [], metafile } = await build({
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome112", "firefox121", "safari16.5"],
    alias: { generated: "./.cache/generated" },
    external: ["node:*", "ws"],
    define: { SINGLE_FILE: String(isSingleFile) },
    loader: { ".png": "dataurl", ".woff2": isSingleFile ? "dataurl" : "file" },
    plugins: [createSubBundlePlugin(isSingleFile)],
    logLevel: "warning",
    outdir: outputDirectory,
    write: false,
    metafile: true,
    ...options,
  });
  for (const source of Object.keys(metafile?.inputs ?? {})) sourcePaths.add(source);
  const fonts = outputFiles.filter(({ path }) => path.endsWith(".woff2"));
  for (const font of fonts) writeFileSync(font.path, font.contents);
  return outputFiles.find((filename) => !fonts.includes(filename))?.text ?? "";
}

// Shared styles come first, in the order of their names, and each lesson's own after them.
const stylesheets = [...globSync("web/styles/*.css").sort(), ...globSync("pylab/lessons/*/*.css").sort()];
const contents = stylesheets.map((path) => `@import "./${path.replaceAll("\\", "/")}";`).join("\n");

/** @param {boolean} isSingleFile */
async function bundlePage(isSingleFile) {
  const [main, styles, startup_check] = await Promise.all([
    bundle(isSingleFile, { entryPoints: ["web/main.js"] }),
    bundle(isSingleFile, { stdin: { contents, loader: "css", resolveDir: "." } }),
    bundle(isSingleFile, { entryPoints: ["web/boot/startup-check.js"], format: "iife", target: "es2015" }),
  ]);
  const frame = inlinedScripts["frame.js"];
  return isSingleFile
    ? { main, styles, startup_check, frame }
    : { main: writeHashedFile("main.js", main), styles: writeHashedFile("main.css", styles), startup_check, frame };
}

const [site, singleFile, serviceWorker] = await Promise.all([
  bundlePage(false),
  bundlePage(true),
  bundle(false, { entryPoints: ["web/boot/service-worker.js"], format: "iife" }),
]);
const manifest = { site, single_file: singleFile, service_worker: serviceWorker, source_paths: [...sourcePaths] };
writeFileSync(".cache/generated/bundles.json", JSON.stringify(manifest));
