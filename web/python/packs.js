// Loads packs from the site, or from the single file's embedded data. tools/runtime.py defines their contents.
import manifest from "generated/packs.json";
import { getElement } from "../page/dom.js";
import { FatalError } from "../page/error-dialog.js";
import { downloadPack, readPack } from "./download.js";

/** The loaded fraction of each pack, from 0 to 1. @type {Record<string, number>} */
const progressByPack = {};

/** The codes of the languages that have a pack, named `language-CODE`. */
export const LANGUAGES = Object.keys(manifest).flatMap((name) => name.match(/^language-(.*)/)?.[1] ?? []);

/** @param {string} name */
function getEmbeddedPack(name) {
  const binary = atob(getElement(`pack-${name}`).textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(bytes);
}

/**
 * Returns a new buffer on each call, which the caller may transfer to a worker.
 * @param {string} name @param {() => void} [onProgress]
 */
export async function loadPack(name, onProgress) {
  const { file, size } = manifest[name];
  /** @param {number} byteCount */
  const recordProgress = (byteCount) => {
    progressByPack[name] = byteCount / size;
    onProgress?.();
  };
  try {
    const buffer = await (SINGLE_FILE
      ? readPack(getEmbeddedPack(name), recordProgress)
      : downloadPack(file, recordProgress));
    recordProgress(buffer.byteLength);
    return new Uint8Array(buffer);
  } catch (error) {
    throw new FatalError("download-failed", `${file}: ${error}`);
  }
}

/**
 * Loads Python's WebAssembly. The service worker's copy is compiled by streaming, so the browser caches the machine code.
 * @param {() => void} onProgress
 */
export async function loadWasm(onProgress) {
  if (!SINGLE_FILE && navigator.serviceWorker?.controller) {
    const module = await WebAssembly.compileStreaming(fetch(manifest.wasm.file)).catch(console.warn);
    if (module) {
      progressByPack.wasm = 1;
      onProgress();
      return module;
    }
  }
  return loadPack("wasm", onProgress);
}

/** Returns the loaded fraction of the named packs, weighted by compressed size. @param {string[]} names */
export function getDownloadProgress(names) {
  /** @param {(name: string) => number} getFraction */
  const sumBytes = (getFraction) =>
    names.reduce((sum, name) => sum + getFraction(name) * manifest[name].compressed_size, 0);
  return sumBytes((name) => progressByPack[name] ?? 0) / sumBytes(() => 1);
}
