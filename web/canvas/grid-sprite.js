// Sprites that Python generates. Their names hold their pixels: `grid:COLOUR,COLOUR:ROW/ROW`.

const MAX_CACHE_SIZE = 300;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** @type {Map<string, HTMLCanvasElement>} */
const cache = new Map();

/** Returns the bitmap of `name`. Letters index the colours, and the first row has the full width. @param {string} name */
export function getGridBitmap(name) {
  const cached = cache.get(name);
  if (cached) return cached;
  if (cache.size > MAX_CACHE_SIZE) cache.clear();
  const [, colourList, rowList] = name.split(":");
  const [colours, rows] = [colourList.split(","), rowList.split("/")];
  const bitmap = Object.assign(document.createElement("canvas"), { width: rows[0].length, height: rows.length });
  const context = /** @type {CanvasRenderingContext2D} */ (bitmap.getContext("2d"));
  for (const [y, row] of rows.entries()) {
    for (const run of row.matchAll(/([a-z])\1*/g)) {
      context.fillStyle = colours[LETTERS.indexOf(run[1])];
      context.fillRect(run.index, y, run[0].length, 1);
    }
  }
  cache.set(name, bitmap);
  return bitmap;
}
