// Draws a fence as posts and rails, or as a string, with small marks on its safe side.

import { drawCentred, getCachedBitmap } from "../bitmap-cache.js";
import {
  DARK_COLOUR,
  fillWithOutline,
  LIGHT_COLOUR,
  strokeWithOutline,
  toCanvasPoint,
  tracePath,
  viewport,
} from "./viewport.js";

/** Arrowhead angles are quantized to this many directions, to bound the bitmap cache. */
const ARROW_DIRECTION_COUNT = 48;
/** A numbered post's radius, and the fractions of its fence's length by which it may be shifted. */
const NUMBERED_POST_RADIUS = 0.03;
const POST_OFFSETS = Array.from({ length: 40 }, (_, i) => i / 80);
/** @type {{ fence: Item, position: Point }[]} */
const numberedPosts = [];

/** @param {CanvasRenderingContext2D} context @param {Point[]} corners @param {string} colour @param {number} border */
function drawPolygon(context, corners, colour, border) {
  tracePath(context, corners);
  context.closePath();
  fillWithOutline(context, colour, DARK_COLOUR, viewport.size * border);
}

/**
 * @param {CanvasRenderingContext2D} context @param {Item} fence
 * @param {Point} position @param {number} relativeRadius Both in the unit square. @param {boolean} hasNumber
 */
function drawPost(context, { shape, colour, number }, position, relativeRadius, hasNumber) {
  const radius = relativeRadius * viewport.size;
  const bitmap = getCachedBitmap(
    ["post", number, colour, radius, hasNumber],
    () => [2 * radius, 2 * radius],
    (context) => {
      drawPolygon(
        context,
        shape.map((/** @type {Point} */ [x, y]) => [x * radius, y * radius]),
        colour,
        0.012,
      );
      Object.assign(context, { fillStyle: DARK_COLOUR, font: `bold ${radius * 1.45}px Andika, sans-serif` });
      if (hasNumber) context.fillText(String(number), 0, radius * 0.05);
    },
  );
  drawCentred(context, bitmap, toCanvasPoint(position));
}

/**
 * @param {CanvasRenderingContext2D} context @param {Point} base @param {number} angle
 * @param {number} length From its base to its tip, in the unit square.
 */
function drawArrowhead(context, base, angle, length) {
  const [direction, tipLength] = [
    Math.round((angle * ARROW_DIRECTION_COUNT) / (2 * Math.PI)) % ARROW_DIRECTION_COUNT,
    length * viewport.size,
  ];
  const bitmap = getCachedBitmap(
    ["arrowhead", direction, tipLength],
    () => [1.3 * tipLength, 1.3 * tipLength],
    (context) => {
      context.rotate((-direction * 2 * Math.PI) / ARROW_DIRECTION_COUNT);
      drawPolygon(
        context,
        [
          [0, -0.7 * tipLength],
          [0, 0.7 * tipLength],
          [tipLength, 0],
        ],
        LIGHT_COLOUR,
        0.009,
      );
    },
  );
  drawCentred(context, bitmap, toCanvasPoint(base));
}

/**
 * Returns the distances from `origin` along `direction` at which a line enters and leaves the unit square.
 * @param {Point} origin @param {Point} direction
 */
function clipToUnitSquare(origin, direction) {
  const crossings = [0, 1].map((axis) => [0, 1].map((border) => (border - origin[axis]) / (direction[axis] || 1e-9)));
  return [
    Math.max(...crossings.map((pair) => Math.min(...pair))),
    Math.min(...crossings.map((pair) => Math.max(...pair))),
  ];
}

/** @param {Frame} frame @param {Item} fence */
export function drawFence({ context, seconds }, fence) {
  const { size } = viewport;
  const [nx, ny] = [Math.cos(fence.angle), Math.sin(fence.angle)];
  /** A point `along` the fence, and `normalOffset` from the field's centre. @type {(along: number, normalOffset: number) => Point} */
  const getPoint = (along, normalOffset) => [
    0.5 + nx * normalOffset - ny * along,
    0.5 + ny * normalOffset + nx * along,
  ];
  const [first, last] = clipToUnitSquare(getPoint(0, fence.offset), [-ny, nx]);
  if (first > last) {
    if (!fence.off_field || fence.style === "thin") return;
    const direction = Math.sign(fence.offset);
    const border = direction * (0.5 / Math.max(Math.abs(nx), Math.abs(ny)) + 0.012 * Math.sin(seconds * 6));
    drawArrowhead(context, getPoint(0, border - direction * 0.02), fence.angle + (direction < 0 ? Math.PI : 0), 0.055);
    return drawPost(context, fence, getPoint(0, border - direction * 0.062), 0.034, true);
  }
  /** @param {number} gap @param {number} width */
  const drawRail = (gap, width) => {
    context.beginPath();
    tracePath(context, [
      toCanvasPoint(getPoint(first, fence.offset + gap)),
      toCanvasPoint(getPoint(last, fence.offset + gap)),
    ]);
    strokeWithOutline(context, fence.colour, size * width, DARK_COLOUR, size * 0.0045);
  };
  if (fence.style === "thin") return drawRail(0, 0.002);
  if (fence.style === "off" || fence.style === "ghost") {
    context.setLineDash([size * 0.004, size * 0.035]);
    drawRail(0, 0.005);
    context.setLineDash([]);
    if (fence.style === "ghost") return;
  } else {
    const segmentCount = Math.max(1, Math.round((last - first) / 0.15));
    const along = (/** @type {number} */ i) => first + ((last - first) * i) / segmentCount;
    for (let i = 0.5; i < segmentCount; i++)
      drawArrowhead(context, getPoint(along(i), fence.offset + 0.018), fence.angle, 0.02);
    if (fence.style === "string") drawRail(0, 0.009);
    else {
      drawRail(0.007, 0.006);
      drawRail(-0.007, 0.006);
      for (let i = 1; i < segmentCount; i++) drawPost(context, fence, getPoint(along(i), fence.offset), 0.014, false);
    }
  }
  for (const [end, otherEnd] of [
    [first, last],
    [last, first],
  ]) {
    // A numbered post that would overlap another is shifted along its fence, at most to the midpoint.
    const getShiftedPoint = (/** @type {number} */ fraction) =>
      getPoint(end + (otherEnd - end) * fraction, fence.offset);
    numberedPosts.push({
      fence,
      position: getShiftedPoint(POST_OFFSETS.find((fraction) => isUnoccupied(getShiftedPoint(fraction))) ?? 0),
    });
  }
}

/** @param {Point} position */
const isUnoccupied = ([x, y]) =>
  numberedPosts.every(({ position }) => Math.hypot(position[0] - x, position[1] - y) > 2.2 * NUMBERED_POST_RADIUS);

/** Draws the numbered posts that `drawFence` queued in this frame, above all rails. @param {Frame} frame */
export function drawFenceNumbers({ context }) {
  for (const { fence, position } of numberedPosts.splice(0))
    drawPost(context, fence, position, NUMBERED_POST_RADIUS, true);
}
