/** The messages that the page sends to its worker. */

/** Defined by Pyodide's Emscripten module, in a worker whose URL comes from `createWorkerUrl`. */
declare const _createPyodideModule: import("./pyodide-loader.js").ModuleFactory;

type Wasm = Uint8Array<ArrayBuffer> | WebAssembly.Module;

interface Runtime {
  wasm: Wasm | Promise<Wasm>;
  packs: Uint8Array[] | Promise<Uint8Array[]>;
}

/** The worker processes the fields that are present, in this order. `start` and `inputs` are JSON. */
interface WorkerRequest {
  /** Starts Python, which then waits for `wasm` and `bootPack`. Empty in the single file, whose worker holds it. */
  script?: Uint8Array<ArrayBuffer>;
  wasm?: Wasm;
  bootPack?: Uint8Array;
  packs?: Uint8Array<ArrayBuffer>[];
  start?: string;
  seconds?: number;
  inputs?: string;
}
