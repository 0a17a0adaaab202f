// Morphs HTML into a region of the page, skipping unchanged subtrees.
import { Idiomorph } from "idiomorph";

const EDITABLE = "input, textarea, option";
/** New HTML is parsed here, where it loads no image and builds no control. */
const inertDocument = document.implementation.createHTMLDocument();

/** Returns whether the value of `control` equals the one in its markup. @param {Element} control */
function hasDefaultValue(control) {
  if (control instanceof HTMLOptionElement) return control.selected === control.defaultSelected;
  return "defaultValue" in control && "value" in control && control.value === control.defaultValue;
}

/** An element with `data-skip-morph` manages its own children. @param {Element} current @param {Element} next */
function canSkip(current, next) {
  if (current.hasAttribute("data-skip-morph") && current.id === next.id) return true;
  return (
    current.isEqualNode(next) &&
    !current.matches(EDITABLE) &&
    [...current.querySelectorAll(EDITABLE)].every(hasDefaultValue)
  );
}

const callbacks = {
  /** @param {Node} current @param {Node} next */
  beforeNodeMorphed: (current, next) =>
    !(current instanceof Element && next instanceof Element && canSkip(current, next)),
  /** Preserves the state of `details` elements. @param {string} name */
  beforeAttributeUpdated: (name) => name !== "open",
};

/** @param {HTMLElement} region @param {string} html @param {boolean} ignoreActiveValue Keeps the focused control's value. */
export function morphRegion(region, html, ignoreActiveValue) {
  const next = Object.assign(inertDocument.importNode(region), { innerHTML: html });
  inertDocument.body.replaceChildren(next);
  Idiomorph.morph(region, next, { ignoreActiveValue, callbacks });
}
