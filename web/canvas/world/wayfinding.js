// Draws signs, the goal arrow, and the speech bubble above a nearby host.
import { drawSprite, getSpriteHeight } from "../atlas.js";
import { drawCentred, getCachedBitmap } from "../bitmap-cache.js";
import { DARK_COLOUR } from "../field/viewport.js";
import { camera, toCanvasAnchor } from "./camera.js";

/** The frames of `goal-arrow` turn clockwise from the right, an eighth of a turn each. */
const DOWN_FRAME = 2;

/** @param {Sign} sign @param {number} scale @param {number} pixelRatio */
function getSignBitmap({ text, direction }, scale, pixelRatio) {
  const size = Math.max(16 * pixelRatio, 6 * scale);
  const font = `bold ${size}px Andika, sans-serif`;
  const padding = direction === "here" ? 0 : 8;
  let [lines, width, height] = [[text], 0, 0];
  /** @param {CanvasRenderingContext2D} context @returns {Point} */
  function measureSign(context) {
    context.font = font;
    if (context.measureText(text).width > 30 * scale) lines = splitIntoTwoLines(text);
    width = Math.ceil(Math.max(...lines.map((line) => context.measureText(line).width)) / scale) + padding + 8;
    height = Math.ceil((lines.length * size * 1.05) / scale) + 6;
    return [(width * scale) / 2, (height * scale) / 2];
  }
  return getCachedBitmap(["board", text, direction, scale, pixelRatio], measureSign, (context) => {
    context.translate(-Math.ceil((width * scale) / 2), -Math.ceil((height * scale) / 2));
    /** @param {string} colour @param {number} x @param {number} y @param {number} insetX @param {number} insetY */
    const fillInset = (colour, x, y, insetX, insetY) => {
      context.fillStyle = colour;
      context.fillRect(x * scale, y * scale, (width - insetX) * scale, (height - insetY) * scale);
    };
    fillInset("#57332e", 1, 0, 2, 0);
    fillInset("#57332e", 0, 1, 0, 2);
    fillInset("#c08a4e", 1, 1, 2, 2);
    fillInset("#f3e2b4", 1, 1, 2, 3);
    Object.assign(context, { font, fillStyle: DARK_COLOUR, imageSmoothingEnabled: false });
    const side = direction === "right" ? -1 : 1;
    const centreY = ((height - 1) * scale) / 2;
    lines.forEach((line, i) => {
      context.fillText(
        line,
        ((width + side * padding) * scale) / 2,
        centreY + (i - (lines.length - 1) / 2) * size * 1.05,
      );
    });
    if (padding)
      drawSprite(context, `sign-${direction}`, (side > 0 ? 6.5 : width - 6.5) * scale, centreY + 3.5 * scale, scale);
  });
}

/** @param {string} text Split at the space that is nearest to the middle, if there is one. */
function splitIntoTwoLines(text) {
  const getDistanceFromCentre = (/** @type {number} */ index) => Math.abs(index - text.length / 2);
  const [splitIndex] = [...text.matchAll(/ /g)]
    .map((space) => space.index)
    .sort((a, b) => getDistanceFromCentre(a) - getDistanceFromCentre(b));
  return splitIndex ? [text.slice(0, splitIndex), text.slice(splitIndex + 1)] : [text];
}

/** @param {Frame} frame @param {Sign} sign @param {number} x @param {number} y The bottom of its post. */
export function drawSign({ context, pixelRatio }, sign, x, y) {
  const signBitmap = getSignBitmap(sign, camera.scale, pixelRatio);
  drawCentred(context, signBitmap, [x, y - 8 * camera.scale - signBitmap.height / 2 + 2]);
}

/**
 * Returns the fraction of the ray from the canvas centre to (dx, dy) that no edge or control obstructs.
 * @param {Frame} frame @param {number} dx @param {number} dy
 */
function getUnobstructedFraction({ context, width, height, pixelRatio }, dx, dy) {
  const padding = 10 * camera.scale;
  const canvas = context.canvas.getBoundingClientRect();
  /** @param {number} from @param {number} to @param {number} step Gives the entry and exit fractions on one axis. */
  const getInterval = (from, to, step) =>
    [(from * pixelRatio - padding) / step, (to * pixelRatio + padding) / step].sort((a, b) => a - b);
  const [x, y] = [canvas.left + canvas.width / 2, canvas.top + canvas.height / 2];
  const edge = Math.min((width / 2 - padding) / Math.abs(dx), (height / 2 - padding) / Math.abs(dy));
  let fraction = edge;
  for (const control of document.querySelectorAll("#conversation .speech")) {
    const box = control.getBoundingClientRect();
    const [horizontal, vertical] = [
      getInterval(box.left - x, box.right - x, dx),
      getInterval(box.top - y, box.bottom - y, dy),
    ];
    const [entry, exit] = [Math.max(horizontal[0], vertical[0]), Math.min(horizontal[1], vertical[1])];
    if (entry > 0 && entry < exit && (exit > 1 || edge < 1)) fraction = Math.min(fraction, entry);
  }
  return fraction;
}

/** @param {Frame} frame @param {WorldScene} scene */
export function drawIndicators(frame, { entities, goal, nearby_host }) {
  const { context, width, height, seconds } = frame;
  const { scale } = camera;
  const bounce = Math.round(3 * Math.abs(Math.sin(seconds * 4))) * scale;
  /** @param {Point} position @returns {Point} */
  const getTopCentre = (position) => {
    const [x, y] = toCanvasAnchor(position);
    return [
      x,
      y - getSpriteHeight(entities.find((entity) => `${entity.position}` === `${position}`)?.name ?? "") * scale,
    ];
  };
  if (nearby_host) {
    const [x, y] = getTopCentre(nearby_host);
    drawSprite(context, "talk-bubble", x, y - bounce, scale);
  }
  if (!goal || `${goal}` === `${nearby_host}`) return;
  const [x, y] = getTopCentre(goal);
  const [dx, dy] = [x - width / 2, y - 9 * scale - height / 2];
  const unobstructed = getUnobstructedFraction(frame, dx, dy);
  if (unobstructed >= 1) return drawSprite(context, "goal-arrow", x, y - bounce, scale, DOWN_FRAME);
  const fraction = unobstructed - bounce / Math.hypot(dx, dy);
  const [arrowX, arrowY] = [width / 2 + dx * fraction, height / 2 + dy * fraction];
  const arrowFrame = Math.round((Math.atan2((y + toCanvasAnchor(goal)[1]) / 2 - arrowY, x - arrowX) * 4) / Math.PI) + 8;
  drawSprite(context, "goal-arrow", arrowX, arrowY + 9 * scale, scale, arrowFrame);
}
