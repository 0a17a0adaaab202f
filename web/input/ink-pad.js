// Shows a stroke on a `data-ink-pad` element while it is drawn, and sends it to Python when it ends.
// A pad with `data-progress-action` also gets the unfinished stroke, while Python is idle.
// The preview is removed once Python's own picture of the pad has arrived.
import { getElement } from "../page/dom.js";
import { describeTap } from "./tap.js";

const PROGRESS_INTERVAL_MS = 250;
const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
/** @type {Record<string, string>} */
const PAD_KEYS = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Enter: "activate",
  " ": "activate",
};

/** @type {{ pad: HTMLElement, line: SVGPolylineElement, pointerId: number, tap: Tap, coordinates: string[] } | null} */
let activeStroke = null;
let lastProgressTime = 0;

/** Removes the previews of the strokes that have been sent. */
export function clearSentInk() {
  for (const line of document.querySelectorAll("#ink-preview > *")) if (line !== activeStroke?.line) line.remove();
}

/** @param {Event} event */
const findPad = ({ target }) => (target instanceof HTMLElement && "inkPad" in target.dataset ? target : null);

/** @param {PointerEvent} event */
function extendStroke(event) {
  const preview = activeStroke?.line.ownerSVGElement;
  if (!activeStroke || !preview || event.pointerId !== activeStroke.pointerId) return;
  const box = preview.getBoundingClientRect();
  const coalescedEvents = event.getCoalescedEvents?.() ?? [];
  for (const { clientX, clientY } of coalescedEvents.length ? coalescedEvents : [event]) {
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    const { width, height } = preview.viewBox.baseVal;
    activeStroke.coordinates.push(x.toFixed(4), y.toFixed(4));
    activeStroke.line.points.appendItem(Object.assign(preview.createSVGPoint(), { x: x * width, y: y * height }));
  }
}

/** @param {SendInput} sendInput */
export function addInkPadListeners(sendInput) {
  /** @param {PointerEvent} event */
  function finishStroke(event) {
    if (event.pointerId !== activeStroke?.pointerId) return;
    const { pad, coordinates, tap } = activeStroke;
    activeStroke = null;
    sendInput({ action: pad.dataset.action ?? "", value: coordinates.join(" "), tap });
  }

  addEventListener("pointerdown", (event) => {
    const pad = findPad(event);
    // A pen replaces a stroke in progress, which is then a resting palm.
    if (!pad || event.button !== 0 || (activeStroke?.pad.isConnected && event.pointerType !== "pen")) return;
    event.preventDefault();
    activeStroke?.line.remove();
    document.body.dataset.inkDevice = "pointer";
    pad.setPointerCapture(event.pointerId);
    const line = document.createElementNS(SVG_NAMESPACE, "polyline");
    pad.querySelector("#ink-preview")?.append(line);
    activeStroke = { pad, line, pointerId: event.pointerId, tap: describeTap(event), coordinates: [] };
    extendStroke(event);
    extendStroke(event); // A line needs two points to show as a dot.
  });
  addEventListener("pointermove", (event) => {
    extendStroke(event);
    const action = activeStroke?.pad.dataset.progressAction;
    if (!activeStroke || !action || document.body.dataset.busy === "true") return;
    if (event.timeStamp - Math.max(lastProgressTime, activeStroke.tap.time_ms) < PROGRESS_INTERVAL_MS) return;
    lastProgressTime = event.timeStamp;
    sendInput({ action, value: activeStroke.coordinates.join(" ") });
  });
  addEventListener("pointerup", finishStroke);
  addEventListener("pointercancel", finishStroke);
  // Chromium treats a fast stroke as a fling despite `touch-action`, and would then ignore the next tap.
  getElement("board").addEventListener("touchmove", (event) => findPad(event) && event.preventDefault(), {
    passive: false,
  });
  addEventListener("contextmenu", (event) => findPad(event) && event.preventDefault());
  addEventListener("keydown", (event) => {
    const [pad, key] = [findPad(event), PAD_KEYS[event.key]];
    document.body.dataset.inkDevice = "keyboard";
    if (!pad || !key || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (key !== "activate" || !event.repeat) sendInput({ action: pad.dataset.keyAction ?? "", value: key });
  });
}
