// Sizes the canvas and runs the render loop for the current scene.
import { getElement } from "../page/dom.js";
import { loadAtlas } from "./atlas.js";
import { drawField, hasFastAnimation, isStatic, toFieldPoint } from "./field/field.js";
import { toWorldPoint } from "./world/camera.js";
import { createInitialScene, drawWorld, loadGround } from "./world/world.js";

/** Every frame is drawn for this long after a scene change. */
const TRANSITION_MS = 1000;
/** The frame interval after the transition, which saves power. */
const IDLE_FRAME_INTERVAL_MS = { field: 120, world: 60, none: 1000 };
const EASING_TIME_CONSTANT_MS = 70;
const FRAME_MS = 17;

export const canvas = /** @type {HTMLCanvasElement} */ (getElement("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const clientSize = { width: 0, height: 0 };

/** @type {Scene} */
let scene = createInitialScene();
let lastDrawTime = 0;
let lastChangeTime = -Infinity;

export const getSceneKind = () => scene.kind;
/** Capped, because a higher resolution is slow and does not improve pixel art. */
const getPixelRatio = () => Math.min(devicePixelRatio, 2);

/** @param {Scene} nextScene */
export function setScene(nextScene) {
  scene = nextScene;
  lastChangeTime = performance.now();
  if (scene.kind === "none") return;
  const isInteractive = scene.kind === "field" && scene.interactive;
  canvas.setAttribute("aria-label", scene.description);
  canvas.setAttribute("role", isInteractive ? "application" : "img");
  if (isInteractive) canvas.tabIndex = 0;
  else canvas.removeAttribute("tabindex");
}

/** Converts CSS pixels on the canvas to the scene's coordinates. @param {number} x @param {number} y */
export function toScenePoint(x, y) {
  return (scene.kind === "world" ? toWorldPoint : toFieldPoint)(x * getPixelRatio(), y * getPixelRatio());
}

/** @param {number} now */
function drawScene(now) {
  const pixelRatio = getPixelRatio();
  const [width, height] = [Math.round(clientSize.width * pixelRatio), Math.round(clientSize.height * pixelRatio)];
  const elapsedMs = Math.max(0, now - Math.max(lastDrawTime, lastChangeTime - FRAME_MS));
  const easing = reducedMotion.matches ? 1 : 1 - Math.exp(-elapsedMs / EASING_TIME_CONSTANT_MS);
  lastDrawTime = now;
  if (scene.kind === "none" || !width || !height) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.imageSmoothingEnabled = false;
  const frame = { context, width, height, pixelRatio, seconds: reducedMotion.matches ? 0 : now / 1000, easing };
  if (scene.kind === "world") drawWorld(frame, scene);
  else drawField(frame, scene);
}

/** Returns the milliseconds between redraws of an unchanged scene. @param {number} now */
function getFrameInterval(now) {
  if (reducedMotion.matches || (scene.kind === "field" && isStatic(scene))) return IDLE_FRAME_INTERVAL_MS.none;
  const isAnimating = now - lastChangeTime < TRANSITION_MS || (scene.kind === "field" && hasFastAnimation(scene));
  return isAnimating ? 0 : IDLE_FRAME_INTERVAL_MS[scene.kind];
}

/** @param {number} now */
function onAnimationFrame(now) {
  requestAnimationFrame(onAnimationFrame);
  if (document.hidden) return;
  if (lastDrawTime < lastChangeTime || now - lastDrawTime >= getFrameInterval(now)) drawScene(now);
}

function onResize() {
  if (clientSize.width === canvas.clientWidth && clientSize.height === canvas.clientHeight) return;
  Object.assign(clientSize, { width: canvas.clientWidth, height: canvas.clientHeight });
  drawScene(performance.now());
}

export async function startCanvasRenderer() {
  await Promise.all([loadAtlas(), loadGround()]);
  new ResizeObserver(onResize).observe(canvas);
  onResize();
  requestAnimationFrame(onAnimationFrame);
}
