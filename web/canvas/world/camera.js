// The visible region of the world.

export const TILE_SIZE = 16;
/** Sprite pixels from the centre of a tile down to the bottom of a sprite on it. */
const ANCHOR_OFFSET = 6;
/** The view shows about this many sprite pixels along each axis, at any canvas size. */
const VIEW_SIZE = 290;

export const camera = { left: 0, top: 0, scale: 1 };

/**
 * Centres the view on `target`, clamped to the bounds of `ground`.
 * @param {Frame} frame @param {Point} target @param {{width: number, height: number}} ground
 */
export function centreCamera({ width, height, pixelRatio }, [x, y], ground) {
  const preferredScale = Math.round(Math.max(2 * pixelRatio, Math.sqrt(width * height) / VIEW_SIZE));
  const scale = Math.ceil(Math.max(preferredScale, width / ground.width, height / ground.height));
  camera.scale = scale;
  camera.left = Math.round(Math.max(0, Math.min(ground.width * scale - width, x * TILE_SIZE * scale - width / 2)));
  camera.top = Math.round(Math.max(0, Math.min(ground.height * scale - height, y * TILE_SIZE * scale - height / 2)));
}

/** @param {Point} position @returns {Point} The bottom centre of a sprite there, in canvas pixels. */
export function toCanvasAnchor([x, y]) {
  const { left, top, scale } = camera;
  return [x * TILE_SIZE * scale - left, (y * TILE_SIZE + ANCHOR_OFFSET) * scale - top];
}

/** @param {number} x @param {number} y @returns {Point} The canvas pixel (x, y) in tile coordinates. */
export const toWorldPoint = (x, y) => [
  (x + camera.left) / camera.scale / TILE_SIZE,
  (y + camera.top) / camera.scale / TILE_SIZE,
];
