// The position of the unit square on the canvas, and path helpers.

export const DARK_COLOUR = "#23203a";
export const LIGHT_COLOUR = "#fffaea";
export const viewport = { left: 0, top: 0, size: 1 };

/** @param {Point} point @returns {Point} */
export const toCanvasPoint = ([x, y]) => [viewport.left + x * viewport.size, viewport.top + (1 - y) * viewport.size];

/** @param {CanvasRenderingContext2D} context @param {Point[]} points In canvas pixels. */
export function tracePath(context, points) {
  for (const [i, [x, y]] of points.entries()) {
    if (i) context.lineTo(x, y);
    else context.moveTo(x, y);
  }
}

/**
 * Strokes the current path in `colour`, over a wider outline.
 * @param {CanvasRenderingContext2D} context @param {string} colour @param {number} width
 * @param {string} outlineColour @param {number} outlineWidth
 */
export function strokeWithOutline(context, colour, width, outlineColour, outlineWidth) {
  Object.assign(context, { strokeStyle: outlineColour, lineWidth: width + 2 * outlineWidth }).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
}

/**
 * Fills the current path with `colour`, inside an outline.
 * @param {CanvasRenderingContext2D} context @param {string} colour @param {string} outlineColour @param {number} width
 */
export function fillWithOutline(context, colour, outlineColour, width) {
  Object.assign(context, { strokeStyle: outlineColour, lineWidth: width }).stroke();
  Object.assign(context, { fillStyle: colour }).fill();
}

/** @param {string} colour The result contrasts with it. */
export const getOutlineColour = (colour) =>
  Number.parseInt(colour.slice(3, 5), 16) > 160 ? DARK_COLOUR : LIGHT_COLOUR;
