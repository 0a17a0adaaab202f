// Runs one user script in a new Python interpreter, through the harness that the request contains.
import { startPython } from "../python/pyodide-loader.js";

const WASM_PAGE_BYTES = 2 ** 16;
const PACKAGES_PATH = "/packages";

/** Makes allocation beyond `maxBytes` fail, so that Python raises MemoryError. @param {number} maxBytes */
function limitMemory(maxBytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pageCount) {
    if (this.buffer.byteLength + pageCount * WASM_PAGE_BYTES > maxBytes) throw new RangeError("out of memory");
    return grow.call(this, pageCount);
  };
}

/**
 * Makes Python raise OSError once `maxBytes` have been written to files, or added by seeking or truncating.
 * @param {import("../python/pyodide-loader.js").Python} python @param {number} maxBytes
 */
function limitFileSpace({ FS, ERRNO_CODES }, maxBytes) {
  let usedBytes = 0;
  /** @param {number} byteCount */
  function reserve(byteCount) {
    if (usedBytes + byteCount > maxBytes) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    usedBytes += byteCount;
  }
  const { MEMFS } = /** @type {any} */ (FS).filesystems;
  const operations = MEMFS.ops_table.file.stream;
  const [{ write }, { resizeFileStorage }] = [operations, MEMFS];
  operations.write = (/** @type {[{ node: { usedBytes: number } }, Int8Array, number, number, number]} */ ...args) => {
    const [{ node }, , , length, position] = args;
    reserve(Math.max(length, position + length - node.usedBytes));
    return write(...args);
  };
  MEMFS.resizeFileStorage = (/** @type {{ usedBytes: number }} */ node, /** @type {number} */ size) => {
    reserve(Math.max(0, size - node.usedBytes));
    return resizeFileStorage(node, size);
  };
}

self.onmessage = ({ ports: [port] }) => {
  /** @type {Promise<import("../python/pyodide-loader.js").Python>} */
  let startup;
  /** @param {string} type @param {string} text */
  const sendReport = (type, text) => port.postMessage([type, text]);
  port.onmessage = async ({ data: { runtime, request } }) => {
    if (runtime) {
      startup = startPython(_createPyodideModule, runtime, { stdin: () => null, stdout: () => {}, stderr: () => {} });
      return startup.catch((error) => sendReport("startup_error", String(error)));
    }
    const python = await startup;
    limitMemory(request.max_memory_bytes);
    limitFileSpace(python, request.max_file_bytes);
    // Suppresses Pyodide's request for a bug report when a script crashes the interpreter.
    console.error = () => {};
    try {
      python.FS.mkdirTree(`${PACKAGES_PATH}/_sandbox`);
      for (const [filename, source] of Object.entries(request.harness_files)) {
        python.FS.writeFile(`${PACKAGES_PATH}/_sandbox/${filename}`, source);
      }
      python.pyimport("sys").path.append(PACKAGES_PATH);
      python.pyimport("_sandbox.harness").run_script(request.job, sendReport);
    } catch (error) {
      sendReport("crash", String(error));
    }
  };
};
