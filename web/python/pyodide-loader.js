// Starts Pyodide inside a worker from bytes that the page has sent, with no network request.
import { loadPyodide } from "pyodide";
import { disableWasmGcTrampolineIfAffected } from "./webkit-guard.js";

/** @typedef {import("pyodide").PyodideAPI} Python */
/** @typedef {import("pyodide").PyodideConfig["createPyodideModule"]} ModuleFactory */

const NEWLINE = 10;

/**
 * Writes the files of `packs`, in the format of tools/packs.py, to Python's file system.
 * @param {Python["FS"]} FS @param {Uint8Array[]} packs
 */
function extractPacks(FS, packs) {
  const directories = new Set();
  for (const pack of packs) {
    let offset = pack.indexOf(NEWLINE) + 1;
    for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, offset)))) {
      const directory = path.slice(0, path.lastIndexOf("/"));
      if (!directories.has(directory)) FS.mkdirTree(directory);
      directories.add(directory);
      FS.writeFile(path, pack.subarray(offset, offset + size), /** @type {object} */ ({ canOwn: true }));
      offset += size;
    }
  }
}

/** Makes the modules in `packs` importable in a running interpreter. @param {Python} python @param {Uint8Array[]} packs */
export function installPacks(python, packs) {
  extractPacks(python.FS, packs);
  python.pyimport("sys").path_importer_cache.clear();
}

/**
 * Returns the options that make Pyodide load its standard library from `packs`.
 * @param {Runtime["packs"]} packs
 * @returns {import("pyodide").PyodideConfig}
 */
export function createPackConfig(packs) {
  // Pyodide always fetches a zip file of the standard library. This stub returns an empty one.
  globalThis.fetch = async () => new Response();
  return {
    stdLibURL: "pack://none/",
    env: { PYTHONPATH: "/lib/python3.14:/game" },
    lockFileContents: JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} }),
    fsInit: async (FS) => extractPacks(FS, await packs),
  };
}

/** @param {Uint8Array<ArrayBuffer>} script Pyodide's Emscripten module. @returns {Promise<ModuleFactory>} */
export async function loadModuleFactory(script) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const module = await import(url);
  URL.revokeObjectURL(url);
  return module.default;
}

/** @param {Runtime["wasm"]} wasm @param {WebAssembly.Imports} [imports] */
async function instantiateWasm(wasm, imports) {
  const source = await wasm;
  const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
  return { module, instance: await WebAssembly.instantiate(module, imports) };
}

/**
 * @param {ModuleFactory} createPyodideModule @param {Runtime} runtime
 * @param {import("pyodide").PyodideConfig} [options]
 * @returns {Promise<Python>}
 */
export function startPython(createPyodideModule, { wasm, packs }, options = {}) {
  disableWasmGcTrampolineIfAffected();
  return new Promise((resolve, reject) => {
    // By default Pyodide fetches the WebAssembly itself, and never settles if instantiation fails.
    addEventListener("unhandledrejection", ({ reason }) => reject(reason));
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const instantiation = instantiateWasm(wasm, imports);
      instantiation.catch(reject);
      return instantiation;
    };
    const config = { ...createPackConfig(packs), indexURL: "pack://none/", createPyodideModule, ...options };
    loadPyodide(config).then(resolve, reject);
  });
}
