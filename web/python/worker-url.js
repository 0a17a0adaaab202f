/**
 * Returns a `data:` URL of Pyodide's Emscripten module followed by `script`, for a worker that imports nothing.
 * A worker with an opaque origin could import only from `data:`, which the Content-Security-Policy forbids.
 * @param {Uint8Array<ArrayBuffer>} engine @param {string} script @returns {Promise<string>}
 */
export function createWorkerUrl(engine, script) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject });
    reader.readAsDataURL(new Blob([engine, "\n", script], { type: "text/javascript" }));
  });
}
