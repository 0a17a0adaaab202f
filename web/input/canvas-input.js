// Sends movement keys, the on-screen direction pad, and pointer and key events on the canvas.
import { canvas, getSceneKind, toScenePoint } from "../canvas/canvas-renderer.js";
import { capturesKeys } from "../page/dom.js";
import { describeTap } from "./tap.js";

/** @type {Record<string, string>} */
const DIRECTION_BY_KEY_CODE = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
};

/** @param {SendInput} sendInput */
export function addCanvasListeners(sendInput) {
  /** The held directions, by key code or pointer id. @type {Map<string | number, string>} */
  const heldDirections = new Map();
  const sendDirections = () => sendInput({ held_directions: [...new Set(heldDirections.values())] });
  /** @param {string | number} source */
  const releaseDirection = (source) => heldDirections.delete(source) && sendDirections();
  const releaseAllDirections = () => [...heldDirections.keys()].forEach(releaseDirection);

  addEventListener("keydown", (event) => {
    if (capturesKeys(event.target) || event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = DIRECTION_BY_KEY_CODE[event.code];
    const isActivation = event.key === "Enter" || event.key === " ";
    // Key repeat would skip through several steps.
    if (isActivation && event.repeat) return event.preventDefault();
    if (getSceneKind() === "world" && !document.querySelector("dialog[open]")) {
      if (event.key.toLowerCase() === "e") sendInput({ action: "talk", value: "" });
      if (!direction) return;
      event.preventDefault();
      if (!heldDirections.has(event.code)) heldDirections.set(event.code, direction) && sendDirections();
    } else if (event.target === canvas && (direction || isActivation)) {
      event.preventDefault();
      sendInput({ key: direction ?? "activate" });
    }
  });
  addEventListener("keyup", (event) => releaseDirection(event.code));
  addEventListener("blur", releaseAllDirections);
  document.addEventListener("visibilitychange", releaseAllDirections);

  /** @param {Event} event */
  const getPadButton = ({ target }) => (target instanceof Element ? target.closest("[data-direction]") : null);
  addEventListener("pointerdown", (event) => {
    const direction = getPadButton(event)?.getAttribute("data-direction");
    if (!direction) return;
    event.preventDefault();
    heldDirections.set(event.pointerId, direction);
    sendDirections();
  });
  addEventListener("pointerup", (event) => releaseDirection(event.pointerId));
  addEventListener("pointercancel", (event) => releaseDirection(event.pointerId));
  addEventListener(
    "contextmenu",
    (event) => (getPadButton(event) || event.target === canvas) && event.preventDefault(),
  );

  /** @param {"down" | "move" | "up"} phase @param {PointerEvent} event */
  function sendPointer(phase, event) {
    if (!event.isPrimary || !canvas.hasPointerCapture(event.pointerId)) return;
    const [x, y] = toScenePoint(event.offsetX, event.offsetY);
    sendInput({ pointer: phase, x, y, tap: phase === "down" ? describeTap(event) : undefined });
  }
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // Keeps the focus on the current control.
    event.preventDefault();
    canvas.setPointerCapture(event.pointerId);
    sendPointer("down", event);
  });
  canvas.addEventListener("pointermove", (event) => sendPointer("move", event));
  canvas.addEventListener("pointerup", (event) => sendPointer("up", event));
  canvas.addEventListener("pointercancel", (event) => sendPointer("up", event));
}
