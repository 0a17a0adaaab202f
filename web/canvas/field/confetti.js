// Draws one burst of confetti from the two bottom corners of the canvas.
import { viewport } from "./viewport.js";

const PIECE_COUNT = 90;
const DURATION_SECONDS = 2.8;

/** @param {Frame} frame @param {Item} item `startTime` is the start of the burst. With reduced motion, `seconds` stays 0. */
export function drawConfetti({ context, width, height, seconds }, { startTime, colours }) {
  const elapsed = seconds - startTime;
  if (elapsed <= 0 || elapsed > DURATION_SECONDS) return;
  const pieceSize = viewport.size * 0.02;
  const launchProgress = 1 - Math.exp(-3.5 * elapsed);
  context.globalAlpha = Math.min(1, 2 * (DURATION_SECONDS - elapsed));
  for (let i = 0; i < PIECE_COUNT; i++) {
    const [range, altitude] = [(i * 0.755) % 1, (i * 0.57) % 1];
    const x = 0.55 * range * launchProgress + 0.012 * Math.sin(5 * elapsed + i);
    const y = (0.45 + 0.7 * altitude) * launchProgress - 0.08 * elapsed ** 2;
    context.fillStyle = colours[(i >> 1) % colours.length];
    const heightScale = 0.3 + Math.abs(Math.sin(6 * elapsed + i));
    context.fillRect((i % 2 ? 1 - x : x) * width, (1 - y) * height, pieceSize, pieceSize * heightScale);
  }
  context.globalAlpha = 1;
}
