// The modal dialog for errors that stop the game.
import { getElement } from "./dom.js";
import { getMessage } from "./i18n.js";

/** An error that carries the id of the message to show the player. */
export class FatalError extends Error {
  /** @param {string} messageId @param {unknown} cause @param {() => Promise<unknown>} [beforeRetry] */
  constructor(messageId, cause, beforeRetry) {
    super(String(cause));
    this.messageId = messageId;
    this.beforeRetry = beforeRetry;
  }
}

/**
 * Returns the error for a file that failed to load. Its retry refreshes the HTTP cache, which may hold a corrupt copy.
 * @param {string} url
 */
export function createFileError(url) {
  const refreshCache = () => fetch(url, { cache: "reload" }).then((response) => response.blob());
  return new FatalError("download-failed", `${url} did not load`, refreshCache);
}

/**
 * Without `onClick`, the dialog has no button.
 * @param {string} messageId @param {string} [buttonMessageId] @param {() => unknown} [onClick] @param {string} [details]
 */
export function showErrorDialog(messageId, buttonMessageId, onClick, details = "") {
  const dialog = /** @type {HTMLDialogElement} */ (getElement("error-dialog"));
  getElement("error-message").textContent = getMessage(messageId);
  getElement("error-button-label").textContent = buttonMessageId ? getMessage(buttonMessageId) : "";
  Object.assign(getElement("error-button"), { hidden: !onClick, onclick: onClick });
  getElement("error-details").hidden = !details;
  getElement("error-summary").textContent = getMessage("details");
  getElement("error-cause").textContent = details;
  document.body.dataset.error = messageId;
  if (!dialog.showModal) return dialog.setAttribute("open", "");
  // Escape closes any dialog, but the game behind this one has stopped.
  dialog.onclose = () => dialog.showModal();
  if (!dialog.open) dialog.showModal();
}

/** @param {unknown} error */
export function showFatalError(error) {
  console.error(error);
  const { messageId, beforeRetry } = error instanceof FatalError ? error : new FatalError("python-failed", error);
  const reload = () => location.reload();
  const retry = () => (beforeRetry ? beforeRetry().then(reload, reload) : reload());
  showErrorDialog(messageId, "retry", retry, String(error));
}
