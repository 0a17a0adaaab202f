// The progress bar, and a row of tappable sheep that grows with it.
import { getElement } from "./dom.js";
import { getMessage } from "./i18n.js";

const MAX_SHEEP_COUNT = 5;
const progressBar = /** @type {HTMLProgressElement} */ (getElement("progress"));
const sheepRow = getElement("loading-sheep");
progressBar.ariaLabel = getMessage("loading");

function addSheep() {
  const sheep = Object.assign(document.createElement("button"), { ariaLabel: getMessage("sheep") });
  sheep.innerHTML = '<svg aria-hidden="true"><use href="#s-sheep"/></svg>';
  const spin = { rotate: ["0turn", `${sheepRow.childElementCount % 2 ? -1 : 1}turn`] };
  const prefersReducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  sheep.onclick = () => {
    sheep.classList.toggle("flipped");
    if (!prefersReducedMotion) sheep.firstElementChild?.animate({ translate: ["0 0", "0 -70px", "0 0"], ...spin }, 600);
  };
  sheepRow.append(sheep);
}

/** @param {number} fraction From 0 to 1. */
export function showProgress(fraction) {
  progressBar.value = fraction;
  while (sheepRow.childElementCount < Math.min(MAX_SHEEP_COUNT, 1 + fraction * MAX_SHEEP_COUNT)) addSheep();
}

export function removeLoadingScreen() {
  if (sheepRow.isConnected) getElement("conversation").replaceChildren();
}
