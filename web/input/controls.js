// Sends clicks and changes of the HTML controls. A control's `data-action` names its handler in Python.
import { capturesKeys, getElement } from "../page/dom.js";
import { describeTap } from "./tap.js";

/** The file last given to a `data-streamed` picker. @type {Blob} */
let streamedFile = new Blob();

export const getStreamedFile = () => streamedFile;

/** @param {SendInput} sendInput */
export function addControlListeners(sendInput) {
  addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button[data-action]");
    if (!(button instanceof HTMLButtonElement)) return;
    // A click from the keyboard or a screen reader has a `detail` of 0, and no position.
    const tap = event.detail ? describeTap(event) : undefined;
    sendInput({ action: button.dataset.action ?? "", value: button.value, tap });
  });
  addEventListener("input", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    if (!control.dataset.action) return;
    if (control.type === "file") sendFile(control, control.files?.[0], sendInput);
    else sendInput({ action: control.dataset.action, value: control.value });
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    sendToVisiblePicker(file);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text/plain");
    if (text && !capturesKeys(target)) sendToVisiblePicker(new File(["\ufeff", text], "pasted.tsv"));
  });
  /** @param {File} file */
  function sendToVisiblePicker(file) {
    const picker = (document.querySelector("dialog[open]") ?? document).querySelector("input[type=file]");
    if (picker instanceof HTMLInputElement) sendFile(picker, file, sendInput);
  }
  const dialog = getElement("dialog");
  dialog.addEventListener("close", () => dialog.hasChildNodes() && sendInput({ action: "close", value: "" }));
}

/**
 * Sends `file` as its base64 content, a space, and its name. A file over the picker's `data-max-bytes` is not read.
 * A `data-streamed` picker sends the size instead of the content, which Python then requests in chunks.
 * @param {HTMLInputElement} picker @param {File | undefined} file @param {SendInput} sendInput
 */
function sendFile(picker, file, sendInput) {
  if (!file) return;
  /** @param {string} content */
  const sendContent = (content) => {
    sendInput({ action: picker.dataset.action ?? "", value: `${content} ${file.name}` });
    picker.value = "";
  };
  if ("streamed" in picker.dataset) {
    streamedFile = file;
    return sendContent(String(file.size));
  }
  if (file.size > Number(picker.dataset.maxBytes)) return sendContent("too-big");
  document.body.dataset.busy = "true";
  const reader = new FileReader();
  reader.onload = () => sendContent(String(reader.result).split(",")[1] ?? "");
  reader.onerror = () => sendContent("unreadable");
  reader.readAsDataURL(file);
}
