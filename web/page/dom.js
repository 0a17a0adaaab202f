/** Returns an element that index.html always contains. @param {string} id */
export function getElement(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Returns whether `target` consumes key presses, as a text box, slider or list does. @param {EventTarget | null} target */
export function capturesKeys(target) {
  return target instanceof Element && target.matches("input:not([type=file]), textarea, select, [data-captures-keys]");
}
