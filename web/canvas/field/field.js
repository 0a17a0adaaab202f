// Draws a scene in the unit square. An item with the same key as in the previous frame is interpolated.

import { drawSprite, getTileVariant } from "../atlas.js";
import { drawActor } from "./actors.js";
import { ANNOTATION_RENDERERS } from "./annotations.js";
import { drawConfetti } from "./confetti.js";
import { drawDots } from "./dots.js";
import { drawFence, drawFenceNumbers } from "./fence.js";
import { renderHeatmap } from "./heatmap.js";
import { DARK_COLOUR, viewport } from "./viewport.js";

/** @type {Record<string, (frame: Frame, item: Item) => void>} */
const RENDERERS = {
  ...ANNOTATION_RENDERERS,
  dots: drawDots,
  sprite: drawActor,
  fence: drawFence,
  confetti: drawConfetti,
};
const STATIC_TYPES = ["dots", "line", "area", "label"];
const backdrop = document.createElement("canvas");
let backdropKey = "";
let darkness = 0;
/** @type {Map<string, Item>} */
let previousItems = new Map();

/** @param {number} x @param {number} y @returns {Point} */
export const toFieldPoint = (x, y) => [(x - viewport.left) / viewport.size, 1 - (y - viewport.top) / viewport.size];

/** @param {FieldScene} scene Gives the largest horizontal distance of a sprite from the centre, at least 0.5. */
const getHorizontalExtent = ({ items }) =>
  Math.max(
    0.5,
    ...items
      .filter(({ type, foreground }) => type === "sprite" && !foreground)
      .map(({ position }) => Math.abs(position[0] - 0.5)),
  );

/** @param {FieldScene} scene */
export const hasFastAnimation = (scene) =>
  scene.items.some(({ animation }) => animation && animation !== "idle" && animation !== "still");

/** Returns whether the next frame would equal the last one. @param {FieldScene} scene */
export const isStatic = ({ items, night }) =>
  Math.abs(darkness - Number(night)) <= 0.01 && items.every(({ type }) => STATIC_TYPES.includes(type));

/** @param {number} width @param {number} height @param {FieldScene} scene */
function renderBackdrop(width, height, scene) {
  const { ground, surround, props, margin } = scene;
  const extent = getHorizontalExtent(scene);
  Object.assign(backdrop, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (backdrop.getContext("2d", { alpha: false }));
  const { left, top, size } = viewport;
  const scale = Math.max(1, Math.round(size / 150));
  const tileSize = 16 * scale;
  /** @param {string} name @param {Point} from @param {Point} to */
  const fillTiles = (name, from, to) => {
    for (let row = Math.floor(from[1] / tileSize); row * tileSize < to[1]; row++) {
      for (let column = Math.floor(from[0] / tileSize); column * tileSize < to[0]; column++) {
        drawSprite(context, name, (column + 0.5) * tileSize, (row + 1) * tileSize, scale, getTileVariant(column, row));
      }
    }
  };
  context.imageSmoothingEnabled = false;
  fillTiles(surround, [0, 0], [width, height]);
  const clearRadius = size * (0.5 + margin) + tileSize;
  for (let row = 1; props.length && (row - 2) * tileSize * 1.7 < height; row++) {
    for (let column = 0; column * tileSize * 2 < width + tileSize; column++) {
      const hash = (row * 7 + column * 13 + row * column * 5) % 17;
      const [x, y] = [(2 * column + (row % 2) + hash / 30) * tileSize, (row * 1.7 - hash / 25) * tileSize];
      const isOutsideField =
        Math.abs(x - width / 2) > Math.max(clearRadius, extent * size + 1.5 * tileSize) ||
        Math.abs(y - 1.2 * tileSize - height / 2) > clearRadius + 0.3 * tileSize;
      const hasSpace = Math.max(width, height) / 2 > clearRadius + tileSize / 2;
      if (hasSpace && isOutsideField && hash < 11) drawSprite(context, props[(hash + row) % props.length], x, y, scale);
    }
  }
  context.fillStyle = `${DARK_COLOUR}70`;
  context.fillRect(left - scale, top - scale, size + 2 * scale, size + 3 * scale);
  context.rect(left, top, size, size);
  context.clip();
  fillTiles(ground, [left, top], [left + size, top + size]);
}

/** @param {Frame} frame @param {Item} item @param {number} index @returns {Item} Its state in this frame. */
function interpolateItem({ easing, seconds }, item, index) {
  const previous = previousItems.get(item.key ?? "");
  const interpolate = (/** @type {number} */ from, /** @type {number} */ to) => from + (to - from) * easing;
  if (item.type === "sprite") {
    const [x, y] = item.position;
    const startTime = previous && previous.animation === item.animation ? previous.startTime : seconds;
    const current = previous ? { x: interpolate(previous.x, x), y: interpolate(previous.y, y) } : { x, y };
    return { ...item, ...current, startTime, phase: previous?.phase ?? (index * 0.618) % 1 };
  }
  if (item.type === "confetti") return { ...item, startTime: previous?.startTime ?? seconds };
  if (item.type !== "fence" || !previous) return item;
  // When the positive side flips, the angle changes by π but the line must not rotate.
  const halfTurns = Math.round((item.angle - previous.angle) / Math.PI);
  const angle = interpolate(previous.angle + halfTurns * Math.PI, item.angle);
  return { ...item, angle, offset: interpolate(previous.offset * (halfTurns % 2 ? -1 : 1), item.offset) };
}

/** @param {Frame} frame @param {FieldScene} scene */
export function drawField(frame, scene) {
  const { context, width, height } = frame;
  const size = Math.floor(Math.min(width, height) / (1 + 2 * scene.margin));
  Object.assign(viewport, { size, left: (width - size) >> 1, top: (height - size) >> 1 });
  const key = [width, height, size, scene.ground, scene.surround, getHorizontalExtent(scene).toFixed(1)].join();
  if (key !== backdropKey) renderBackdrop(width, height, scene);
  backdropKey = key;
  context.drawImage(backdrop, 0, 0);

  Object.assign(context, { lineCap: "round", lineJoin: "round" });
  const items = scene.items.map((item, index) => interpolateItem(frame, item, index));
  previousItems = new Map(items.map((item) => [item.key ?? "", item]));
  /** @param {Item} item */
  const drawItem = (item) => RENDERERS[item.type](frame, item);
  items.filter((item) => item.background).forEach(drawItem);

  darkness += (Number(scene.night) - darkness) * Math.min(1, frame.easing * (frame.easing < 1 ? 0.3 : 1));
  if (darkness > 0.01) {
    context.fillStyle = `rgb(10 24 120 / ${0.5 * darkness})`;
    context.fillRect(0, 0, width, height);
  }
  if (scene.heatmap) context.drawImage(renderHeatmap(scene.heatmap), viewport.left, viewport.top, size, size);

  const isForeground = (/** @type {Item} */ item) => item.type === "label" || item.foreground;
  const middleLayer = items.filter((item) => !item.background && !isForeground(item));
  const actors = middleLayer.filter((item) => item.type === "sprite").sort((a, b) => b.y - a.y);
  middleLayer.filter((item) => item.type !== "sprite").forEach(drawItem);
  drawFenceNumbers(frame);
  [...actors, ...items.filter(isForeground)].forEach(drawItem);
}
