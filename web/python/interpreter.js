// The page's handle on one worker. Starts Python in it, and installs the deferred packs later.
import workerScript from "script:./worker.js";
import { setBannerVisible } from "../page/banners.js";
import { createFileError } from "../page/error-dialog.js";
import { getDownloadProgress, LANGUAGES, loadPack, loadWasm } from "./packs.js";
import { createWorkerUrl } from "./worker-url.js";

/** The fraction of the progress bar that shows the download. The remainder shows Python's start-up. */
const DOWNLOAD_FRACTION = 0.9;
/** The exceptions that Python raises for a missing module, file or codec. */
const MISSING_FILE_ERROR = /^(ModuleNotFoundError|ImportError|FileNotFoundError|LookupError)\b/m;

export class Interpreter {
  /** @type {{ resolve: (result: string) => void, reject: (error: Error) => void }[]} */
  #pendingRequests = [];
  /** @type {Worker | undefined} */
  #worker;
  /** Names of the packs that are not installed yet, in batches, in the order of need. @type {string[][]} */
  #remainingBatches = [];
  /** @type {Promise<unknown> | undefined} */
  #batchInstallation;

  /** @param {string} url @returns {Promise<never>} Rejects if the worker fails. */
  #startWorker(url) {
    const worker = new Worker(url, { type: "module" });
    this.#worker = worker;
    worker.onmessage = ({ data }) => {
      const pending = this.#pendingRequests.shift();
      if (data.error) pending?.reject(new Error(data.error));
      else pending?.resolve(data.result);
    };
    return new Promise((_resolve, reject) => {
      worker.onerror = (event) => reject(SINGLE_FILE ? new Error(event.message) : createFileError(url));
    });
  }

  /** Sends `request` to the worker, transferring its buffers. @param {WorkerRequest} request @returns {Promise<string>} */
  request(request) {
    const values = Object.values(request).flat();
    const buffers = values.flatMap((value) => (value instanceof Uint8Array ? [value.buffer] : []));
    this.#worker?.postMessage(request, buffers);
    return new Promise((resolve, reject) => this.#pendingRequests.push({ resolve, reject }));
  }

  /** @param {(fraction: number) => void} onProgress */
  async start(onProgress) {
    const preferred = LANGUAGES.filter((language) => navigator.languages.some((tag) => tag.startsWith(language)));
    const others = LANGUAGES.filter((language) => !preferred.includes(language));
    const initialPacks = ["game", ...preferred.map((language) => `language-${language}`)];
    this.#remainingBatches = [["deferred", ...others.map((language) => `language-${language}`)], ["library"]];
    let startupFraction = 0;
    const reportProgress = () =>
      onProgress(
        DOWNLOAD_FRACTION * getDownloadProgress(["wasm", "engine", "boot", ...initialPacks]) + startupFraction,
      );
    const workerFailure = this.#startWorker(
      SINGLE_FILE ? await createWorkerUrl(await loadPack("engine", reportProgress), workerScript) : workerScript,
    );
    // Each download overlaps a stage of Python's start-up that does not need it yet.
    const engine = SINGLE_FILE ? Promise.resolve(new Uint8Array()) : loadPack("engine", reportProgress);
    const startup = engine.then(async (script) => {
      await this.request({ script });
      startupFraction = (1 - DOWNLOAD_FRACTION) / 2;
      reportProgress();
    });
    const gameDownload = loadWasm(reportProgress).then(async (wasm) => {
      this.request({ wasm });
      this.request({ bootPack: await loadPack("boot", reportProgress) });
      return Promise.all(initialPacks.map((name) => loadPack(name, reportProgress)));
    });
    const [packs] = await Promise.race([Promise.all([gameDownload, startup]), workerFailure]);
    await this.request({ packs });
  }

  #installNextBatch() {
    this.#batchInstallation ??= Promise.all(this.#remainingBatches[0].map((name) => loadPack(name)))
      .then((packs) => this.request({ packs }))
      .then(() => this.#remainingBatches.shift())
      .finally(() => {
        this.#batchInstallation = undefined;
      });
    return this.#batchInstallation;
  }

  /** Installs the remaining lessons and languages. After a failure, `loadMissingPacks` retries on demand. */
  async loadDeferredPacks() {
    if (this.#remainingBatches.length > 1) await this.#installNextBatch().catch(console.warn);
  }

  /**
   * Installs the next batch if a missing pack could have caused `error`, and returns whether it did.
   * @param {unknown} error
   */
  async loadMissingPacks(error) {
    const message = String(error).replace(/^(Python)?Error: /, "");
    if (!this.#remainingBatches.length || !MISSING_FILE_ERROR.test(message)) return false;
    setBannerVisible("downloading", true);
    await this.#installNextBatch().finally(() => setBannerVisible("downloading", false));
    return true;
  }

  terminate() {
    this.#worker?.terminate();
  }
}
