// The sprite atlas. The canvas draws from it, and the HTML uses it through SVG symbols named `s-NAME`.
import art from "generated/art.json";
import url from "generated/atlas.png";
import { getGridBitmap } from "./grid-sprite.js";

const atlasImage = Object.assign(new Image(), { src: url });
/** Drawing from a bitmap skips the checks that an image element needs at every call. @type {ImageBitmap} */
let atlasBitmap;

export async function loadAtlas() {
  const symbols = Object.entries(art.frames).map(([name, [[x, y, width, height]]]) => {
    const attributes = `viewBox="${x} ${y} ${width} ${height}" width="${width}" height="${height}"`;
    return `<symbol id="s-${name}" viewBox="0 0 ${width} ${height}"><svg ${attributes}><use href="#atlas"/></svg></symbol>`;
  });
  await atlasImage.decode();
  atlasBitmap = await createImageBitmap(atlasImage);
  const image = `<image id="atlas" href="${url}" width="${atlasImage.width}" height="${atlasImage.height}"/>`;
  const svg = `<svg id="sprites"><defs>${image}</defs>${symbols.join("")}</svg>`;
  document.body.insertAdjacentHTML("beforeend", svg);
}

/**
 * Draws a sprite with its bottom centre at (x, y). `frameIndex` wraps around.
 * @param {CanvasRenderingContext2D} context @param {string} name
 * @param {number} x @param {number} y @param {number} scale @param {number} [frameIndex]
 */
export function drawSprite(context, name, x, y, scale, frameIndex = 0) {
  const bitmap = name.startsWith("grid:") ? getGridBitmap(name) : null;
  const frames = bitmap ? [[0, 0, bitmap.width, bitmap.height]] : art.frames[name];
  if (!frames) return;
  const [left, top, width, height] = frames[Math.floor(frameIndex) % frames.length];
  const [scaledWidth, scaledHeight] = [width * scale, height * scale];
  context.drawImage(
    bitmap ?? atlasBitmap,
    left,
    top,
    width,
    height,
    Math.round(x - scaledWidth / 2),
    Math.round(y - scaledHeight),
    scaledWidth,
    scaledHeight,
  );
}

/** @param {string} name */
export const getSpriteHeight = (name) => art.frames[name]?.[0][3] ?? 0;

/**
 * Draws a shadow under a sprite whose bottom centre is at (x, y).
 * @param {CanvasRenderingContext2D} context @param {number} x @param {number} y @param {number} scale
 */
export function drawShadow(context, x, y, scale) {
  context.fillStyle = "#23203a30";
  context.fillRect(Math.round(x - 6 * scale), Math.round(y - 2 * scale), 12 * scale, 2 * scale);
  context.fillRect(Math.round(x - 4 * scale), Math.round(y), 8 * scale, scale);
}

/**
 * Returns a deterministic frame index for the ground tile at (`column`, `row`): 0 for about 82% of tiles.
 * @param {number} column @param {number} row
 */
export function getTileVariant(column, row) {
  const noise = Math.abs(Math.sin(column * 127.1 + row * 311.7) * 43758.5) % 1;
  return noise < 0.82 ? 0 : Math.floor(noise * 97);
}
