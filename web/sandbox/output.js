// Shows a script's printed text.

const AUTOSCROLL_THRESHOLD_PX = 40;

/** Text after a carriage return replaces its line. A trailing carriage return is kept for the next batch. @param {string} line */
function applyCarriageReturns(line) {
  return (line.split("\r").findLast(Boolean) ?? "") + (line.endsWith("\r") ? "\r" : "");
}

/** Appends `text`, and scrolls to it if the end was in view. @param {HTMLElement} output @param {string} text */
export function appendOutput(output, text) {
  const scroller = /** @type {HTMLElement} */ (output.parentElement);
  const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < AUTOSCROLL_THRESHOLD_PX;
  // Each batch of lines is a separate block, so that earlier lines are not laid out again.
  const lastBlock = output.lastElementChild;
  const isLineOpen = lastBlock && !lastBlock.textContent.endsWith("\n");
  const block = isLineOpen ? lastBlock : output.appendChild(document.createElement("div"));
  block.textContent = (block.textContent + text).split("\n").map(applyCarriageReturns).join("\n");
  if (wasAtEnd) scroller.scrollTop = scroller.scrollHeight;
}
