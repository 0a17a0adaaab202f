// Upsamples Python's grid of bytes bilinearly into a translucent heatmap, whose colour switches at the value 128.

const RESOLUTION = 144;
const heatmapCanvas = Object.assign(document.createElement("canvas"), { width: RESOLUTION, height: RESOLUTION });
const context = /** @type {CanvasRenderingContext2D} */ (heatmapCanvas.getContext("2d"));
const image = context.createImageData(RESOLUTION, RESOLUTION);
const pixels = new Uint32Array(image.data.buffer);
let renderedCells = "";
let palette = { colours: "", pixels: new Uint32Array() };

/** @param {[string, string]} colours */
function createRamp(colours) {
  const bytes = new Uint8ClampedArray(256 * 4);
  for (let value = 0; value < 256; value++) {
    const colour = colours[value >> 7];
    const strength = Math.min(1, Math.abs(value - 127.5) / 40);
    const channels = [1, 3, 5].map((offset) => Number.parseInt(colour.slice(offset, offset + 2), 16));
    bytes.set([...channels, value < 128 ? 62 + 50 * strength : 80 + 70 * strength], value * 4);
  }
  return new Uint32Array(bytes.buffer);
}

/** @param {Heatmap} heatmap */
export function renderHeatmap({ size, cells, colours }) {
  if (cells === renderedCells) return heatmapCanvas;
  renderedCells = cells;
  const values = atob(cells);
  if (palette.colours !== colours.join()) palette = { colours: colours.join(), pixels: createRamp(colours) };
  const pixelByValue = palette.pixels;
  const step = (size - 1) / RESOLUTION;
  const rowValues = new Float32Array(size);
  for (let y = 0; y < RESOLUTION; y++) {
    const row = Math.floor((y + 0.5) * step);
    const rowFraction = (y + 0.5) * step - row;
    for (let i = 0; i < size; i++) {
      rowValues[i] =
        values.charCodeAt(row * size + i) * (1 - rowFraction) + values.charCodeAt((row + 1) * size + i) * rowFraction;
    }
    for (let x = 0; x < RESOLUTION; x++) {
      const column = Math.floor((x + 0.5) * step);
      const columnFraction = (x + 0.5) * step - column;
      pixels[y * RESOLUTION + x] =
        pixelByValue[(rowValues[column] * (1 - columnFraction) + rowValues[column + 1] * columnFraction + 0.5) | 0];
    }
  }
  context.putImageData(image, 0, 0);
  return heatmapCanvas;
}
