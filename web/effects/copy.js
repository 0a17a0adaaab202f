/**
 * Writes `text` to the clipboard, then sends `result_action` with "copied", or "failed" if the API refuses or is absent.
 * @param {Effect} effect @param {SendInput} sendInput
 */
export default async function copyText({ text, result_action }, sendInput) {
  try {
    await navigator.clipboard.writeText(text);
    sendInput({ action: result_action, value: "copied" });
  } catch {
    sendInput({ action: result_action, value: "failed" });
  }
}
