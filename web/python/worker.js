// The worker that runs the game's Python. It sends one reply to each request, in order.
import { installPacks, loadModuleFactory, startPython } from "./pyodide-loader.js";

/** @type {import("./pyodide-loader.js").Python} */
let python;
/** @type {{ tick(seconds: number, inputs: string): string }} */
let gameApi;

/** @type {(wasm: Wasm) => void} */
let receiveWasm;
/** @type {(packs: Uint8Array[]) => void} */
let receiveBootPacks;
/** Pyodide begins to start without these, and waits for each when it needs it. @type {Runtime} */
const runtime = {
  wasm: new Promise((resolve) => {
    receiveWasm = resolve;
  }),
  packs: new Promise((resolve) => {
    receiveBootPacks = resolve;
  }),
};

/** @param {WorkerRequest} request */
async function handleRequest({ script, packs, start, seconds, inputs }) {
  if (script) python = await startPython(SINGLE_FILE ? _createPyodideModule : await loadModuleFactory(script), runtime);
  if (packs) installPacks(python, packs);
  if (start) gameApi = python.pyimport("game_loader").import_game().GameApi(start);
  return inputs && gameApi.tick(seconds ?? 0, inputs);
}

let queue = Promise.resolve();
self.onmessage = ({ data }) => {
  if (data.wasm) receiveWasm(data.wasm);
  if (data.bootPack) receiveBootPacks([data.bootPack]);
  queue = queue
    .then(() => handleRequest(data))
    .then(
      (result) => postMessage({ result }),
      (error) => postMessage({ error: String(error) }),
    );
};
