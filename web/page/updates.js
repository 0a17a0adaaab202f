// Applies Python's updates to the page, and manages the focus.
import { setScene } from "../canvas/canvas-renderer.js";
import { setCanGoBack } from "../input/browser-history.js";
import { getElement } from "./dom.js";
import { morphRegion } from "./morph.js";

/** @type {Region[]} */
const REGIONS = ["toolbar", "board", "score", "conversation", "sidebar", "dialog", "notice"];
const dialog = /** @type {HTMLDialogElement} */ (getElement("dialog"));
let previousAutofocusId = "";

/** Removes what morphing would preserve: script output, the editor, typed text, open sections and scroll positions. */
function clearPlayerState() {
  for (const id of [...REGIONS, "print-area", "announcer"]) getElement(id).replaceChildren();
}

/** @param {Updates} updates */
export function applyUpdates(updates) {
  const game = getElement("game");
  const focused = document.activeElement;
  const focusedId = focused?.id;
  const isEditing = focused?.matches("textarea, input:not([type=range]), input:active") ?? false;
  const wasSidebarClosed = game.matches(".in-lesson:not(.has-sidebar)");
  if (updates.player) clearPlayerState();
  if (updates.can_go_back !== undefined) setCanGoBack(updates.can_go_back);
  if (updates.layout !== undefined) game.className = updates.layout;
  if (updates.turn !== undefined) game.dataset.turn = updates.turn;
  if (updates.language) document.documentElement.lang = updates.language;
  for (const region of REGIONS) {
    const html = updates[region];
    if (html !== undefined) morphRegion(getElement(region), html, isEditing);
  }
  // In portrait orientation the sidebar opens below the fold.
  if (wasSidebarClosed && updates.sidebar) getElement("sidebar").scrollIntoView();
  if (updates.scene) {
    setScene(updates.scene);
    getElement("canvas").toggleAttribute("data-autofocus", updates.scene.kind === "field" && updates.scene.autofocus);
  }
  if (updates.dialog !== undefined && dialog.open !== dialog.hasChildNodes()) {
    if (dialog.open) dialog.close();
    else dialog.showModal();
  }

  const autofocus = (dialog.open ? dialog : document.body).querySelector("[data-autofocus]");
  const autofocusId = autofocus?.id ?? "";
  const isFocusLost = document.activeElement === document.body || (!focused?.isConnected && !dialog.open);
  const isFocusedReplaced = focused?.isConnected && focused.id !== focusedId;
  const hasAutofocusMoved =
    autofocusId !== previousAutofocusId &&
    (focusedId === previousAutofocusId || dialog.open) &&
    !isEditing &&
    focusedId !== "canvas";
  if (updates.turn !== undefined || isFocusLost || isFocusedReplaced || hasAutofocusMoved) {
    const target = autofocus ?? (dialog.open ? dialog.querySelector(".dialog-body") : getElement("speech-text"));
    if (target instanceof HTMLElement) target.focus({ preventScroll: !dialog.open });
  }
  previousAutofocusId = autofocusId;
}
