import { getElement } from "../page/dom.js";

// Mobile browsers fire `afterprint` early and render again when the paper size changes, so only input clears the area.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => getElement("print-area").replaceChildren(), true);
}

/** Prints `html` in place of the game. @param {Effect} effect */
export default function printPage({ html }) {
  getElement("print-area").innerHTML = html;
  print();
}
