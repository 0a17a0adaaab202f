// Inlined in the page and compiled for old browsers. Runs first, and shows an error if the game cannot start.
import { getElement } from "../page/dom.js";
import { createFileError, showErrorDialog, showFatalError } from "../page/error-dialog.js";
import { detectLanguage, getMessage } from "../page/i18n.js";

/** Minimal WebAssembly modules that use exception handling and reference types. */
const WASM_PROBES = [
  "\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x0d\x03\x01\0\0",
  "\0asm\x01\0\0\0\x01\x05\x01\x60\x01\x6f\0",
];

function isBrowserSupported() {
  return (
    typeof DecompressionStream === "function" &&
    typeof WebAssembly === "object" &&
    WASM_PROBES.every((probe) => WebAssembly.validate(Uint8Array.from(probe, (byte) => byte.charCodeAt(0)))) &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("container-type", "size")
  );
}

detectLanguage();
getElement("speech-text").textContent = getMessage("starting");
if (!isBrowserSupported()) {
  showErrorDialog("unsupported-browser");
} else if (location.protocol === "file:" && !SINGLE_FILE) {
  showErrorDialog("needs-server", "open-single-file", () => location.assign(`craftlab.html${location.hash}`));
} else if (!SINGLE_FILE) {
  addEventListener("load", () => {
    if (!document.body.dataset.started) showFatalError(createFileError(getElement("main").getAttribute("src") ?? ""));
    else if (getComputedStyle(getElement("announcer")).position === "static") {
      showFatalError(createFileError(getElement("styles").getAttribute("href") ?? ""));
    }
  });
}
