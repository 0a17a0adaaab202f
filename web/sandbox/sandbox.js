// An isolated Python interpreter. Its frame has an opaque origin, and so no storage, and a policy that allows no request.
import frameScript from "text:./frame.js";
import workerScript from "text:./worker.js";
import { loadPack } from "../python/packs.js";
import { createWorkerUrl } from "../python/worker-url.js";

/** The page's policy also applies, and allows the frame's only script by its hash. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src data:";

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  #abortController = new AbortController();
  #loading;
  /** Whether Python failed to start before `run` was called. */
  hasFailed = false;
  /** @type {(type: string, text: string) => void} */
  #onReport = () => {
    this.hasFailed = true;
  };

  constructor() {
    const [frame, { port1, port2 }] = [this.#frame, this.#channel];
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <script>${frameScript}</script>`;
    const frameLoad = new Promise((resolve) => frame.addEventListener("load", resolve));
    addEventListener("message", ({ source }) => source === frame.contentWindow && this.#onReport("startup_error", ""), {
      signal: this.#abortController.signal,
    });
    port1.onmessage = ({ data: [type, text] }) => this.#onReport(type, text);
    document.body.append(frame);
    const workerUrl = loadPack("engine").then((engine) => createWorkerUrl(engine, workerScript));
    this.#loading = Promise.all([workerUrl, loadPack("wasm"), loadPack("library"), frameLoad]).then(
      ([url, wasm, library]) => {
        frame.contentWindow?.postMessage(url, "*", [port2]);
        port1.postMessage({ runtime: { wasm, packs: [library] } }, [wasm.buffer, library.buffer]);
      },
      (error) => this.#onReport("startup_error", String(error)),
    );
  }

  /** @param {object} request @param {(type: string, text: string) => void} onReport */
  async run(request, onReport) {
    this.#onReport = onReport;
    await this.#loading;
    this.#channel.port1.postMessage({ request });
  }

  /** Removing the frame terminates its worker, even in an infinite loop. */
  close() {
    this.#onReport = () => {};
    this.#abortController.abort();
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
