// Draws scatter plot markers.

import { drawCentred, getCachedBitmap } from "../bitmap-cache.js";
import { fillWithOutline, getOutlineColour, strokeWithOutline, toCanvasPoint, viewport } from "./viewport.js";

/** A series with more points than this is rendered once to a layer, which an LRU cache holds. */
const MIN_POINTS_PER_LAYER = 40;
const MAX_LAYER_COUNT = 12;

/** @type {Record<string, (context: CanvasRenderingContext2D, r: number) => void>} */
const SHAPES = {
  circle: (context, r) => context.arc(0, 0, r, 0, 2 * Math.PI),
  square: (context, r) => context.rect(-r, -r, 2 * r, 2 * r),
  triangle(context, r) {
    context.moveTo(0, -1.25 * r);
    context.lineTo(1.15 * r, 0.8 * r);
    context.lineTo(-1.15 * r, 0.8 * r);
    context.closePath();
  },
  cross(context, r) {
    for (const dx of [r, -r]) {
      context.moveTo(-dx, -r);
      context.lineTo(dx, r);
    }
  },
};

/** @param {string} shape @param {string} colour @param {number} size @param {boolean} hollow */
function getDotBitmap(shape, colour, size, hollow) {
  return getCachedBitmap(
    [shape, colour, size, hollow],
    () => [1.7 * size, 1.7 * size],
    (context) => {
      SHAPES[shape](context, size);
      if (shape === "cross") strokeWithOutline(context, colour, size * 0.6, getOutlineColour(colour), size * 0.25);
      else if (hollow) strokeWithOutline(context, colour, size * 0.35, getOutlineColour(colour), size * 0.15);
      else fillWithOutline(context, colour, getOutlineColour(colour), size * 0.45);
    },
  );
}

/** @type {Map<string, { layer: HTMLCanvasElement, left: number, top: number }>} */
const layers = new Map();
/** @type {WeakMap<Point[], string>} */
const pointKeys = new WeakMap();

/** @param {Frame} frame @param {Item} item */
export function drawDots({ context }, { points, colour, shape, radius, hollow }) {
  const bitmap = getDotBitmap(shape, colour, Math.round(2 * radius * viewport.size) / 2, hollow);
  if (points.length <= MIN_POINTS_PER_LAYER) {
    for (const point of points) drawCentred(context, bitmap, toCanvasPoint(point));
    return;
  }
  if (!pointKeys.has(points)) pointKeys.set(points, points.join());
  const key = [colour, shape, radius, hollow, viewport.left, viewport.top, viewport.size, pointKeys.get(points)].join();
  const { layer, left, top } = layers.get(key) ?? renderLayer(bitmap, points.map(toCanvasPoint), context.canvas);
  layers.delete(key);
  layers.set(key, { layer, left, top });
  if (layers.size > MAX_LAYER_COUNT) layers.delete(layers.keys().next().value ?? "");
  context.drawImage(layer, left, top);
}

/** @param {HTMLCanvasElement} bitmap @param {Point[]} positions @param {HTMLCanvasElement} canvas */
function renderLayer(bitmap, positions, canvas) {
  const [[left, width], [top, height]] = [canvas.width, canvas.height].map((limit, axis) => {
    const values = positions.map((position) => Math.max(0, Math.min(limit, Math.round(position[axis]))));
    return [Math.min(...values) - bitmap.width / 2, Math.max(...values) - Math.min(...values) + bitmap.width];
  });
  const layer = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (layer.getContext("2d"));
  for (const [x, y] of positions) drawCentred(context, bitmap, [x - left, y - top]);
  return { layer, left, top };
}
