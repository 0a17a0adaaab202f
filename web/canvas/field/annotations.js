// Draws lines, areas, rings and labels on the field.

import { drawCentred, getCachedBitmap } from "../bitmap-cache.js";
import {
  DARK_COLOUR,
  getOutlineColour,
  LIGHT_COLOUR,
  strokeWithOutline,
  toCanvasPoint,
  tracePath,
  viewport,
} from "./viewport.js";

/** @type {Record<string, (frame: Frame, item: Item) => void>} */
export const ANNOTATION_RENDERERS = {
  line({ context }, { points, colour, width, dashed }) {
    context.beginPath();
    tracePath(context, [points[0], ...points].filter(Boolean).map(toCanvasPoint));
    context.setLineDash(dashed ? [viewport.size * 0.02, viewport.size * 0.03] : []);
    strokeWithOutline(context, colour, width * viewport.size, getOutlineColour(colour), viewport.size * 0.003);
    context.setLineDash([]);
  },
  area({ context }, { points, colour }) {
    context.beginPath();
    tracePath(context, points.map(toCanvasPoint));
    Object.assign(context, { fillStyle: colour }).fill();
  },
  ring({ context, seconds }, { position, colour, radius, requires_focus }) {
    if (requires_focus && document.activeElement !== context.canvas) return;
    context.beginPath();
    context.arc(
      ...toCanvasPoint(position),
      radius * viewport.size * (1 + 0.05 * Math.sin(seconds * 4)),
      0,
      2 * Math.PI,
    );
    strokeWithOutline(
      context,
      colour,
      viewport.size * 0.01,
      colour === DARK_COLOUR ? LIGHT_COLOUR : DARK_COLOUR,
      viewport.size * 0.004,
    );
  },
  label({ context, pixelRatio }, { text, position, vertical, small }) {
    const fontSize = Math.max(12 * pixelRatio, viewport.size * (small ? 0.032 : 0.042));
    const font = `bold ${fontSize}px Andika, sans-serif`;
    const bitmap = getCachedBitmap(
      ["label", fontSize, vertical, viewport.size, text],
      (context) => {
        const halfWidth = (Object.assign(context, { font }).measureText(text).width + fontSize) / 2;
        return vertical ? [fontSize, halfWidth] : [halfWidth, fontSize];
      },
      (context) => {
        if (vertical) context.rotate(-Math.PI / 2);
        Object.assign(context, { font, strokeStyle: LIGHT_COLOUR, lineWidth: fontSize / 3 }).strokeText(
          text,
          0,
          0,
          viewport.size,
        );
        Object.assign(context, { fillStyle: DARK_COLOUR }).fillText(text, 0, 0, viewport.size);
      },
    );
    drawCentred(context, bitmap, toCanvasPoint(position));
  },
};
