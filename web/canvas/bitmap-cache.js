// Caches small shapes as bitmaps, because copying one is much faster than stroking its path in every frame.

const MAX_CACHE_SIZE = 400;
/** @type {Map<string, HTMLCanvasElement>} */
const cache = new Map();
document.fonts.addEventListener("loadingdone", () => cache.clear());

/**
 * @param {unknown[]} keyParts Every value that the bitmap depends on.
 * @param {(context: CanvasRenderingContext2D) => Point} getHalfSize Returns half of its width and height.
 * @param {(context: CanvasRenderingContext2D) => void} draw Draws it centred on (0, 0).
 */
export function getCachedBitmap(keyParts, getHalfSize, draw) {
  const key = keyParts.join();
  const cached = cache.get(key);
  if (cached) return cached;
  if (cache.size > MAX_CACHE_SIZE) cache.clear();
  const bitmap = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (bitmap.getContext("2d"));
  const [x, y] = getHalfSize(context).map((length) => Math.ceil(length) + 1);
  Object.assign(bitmap, { width: 2 * x, height: 2 * y });
  Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  context.translate(x, y);
  draw(context);
  cache.set(key, bitmap);
  return bitmap;
}

/** @param {CanvasRenderingContext2D} context @param {HTMLCanvasElement} bitmap @param {Point} centre */
export function drawCentred(context, bitmap, [x, y]) {
  context.drawImage(bitmap, Math.round(x) - bitmap.width / 2, Math.round(y) - bitmap.height / 2);
}
