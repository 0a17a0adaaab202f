// Draws the world's reaction to a tap: a sprite that jumps, under a few words.
import { drawSprite } from "../atlas.js";
import { camera, toCanvasAnchor } from "./camera.js";
import { drawSign } from "./wayfinding.js";

const DURATION_SECONDS = 1.8;
const JUMP_SECONDS = 0.6;

let latest = { number: 0, startSeconds: 0 };

/** @param {Frame} frame @param {Reaction} reaction It starts when its `number` changes. */
export function drawReaction(frame, { number, position, sprite, text }) {
  // With reduced motion the clock stands at 0, so the reaction stays until Python removes it.
  if (number !== latest.number) latest = { number, startSeconds: frame.seconds };
  const age = frame.seconds - latest.startSeconds;
  if (age > DURATION_SECONDS) return;
  const [x, y] = toCanvasAnchor(position);
  const height = 4 + 10 * Math.abs(Math.sin((Math.PI * age) / JUMP_SECONDS)) * (1 - age / DURATION_SECONDS);
  drawSprite(frame.context, sprite, x, y - height * camera.scale, camera.scale, age * 8);
  const signX = Math.max(26 * camera.scale, Math.min(frame.width - 26 * camera.scale, x));
  drawSign(frame, { position, text, direction: "here" }, signX, y - 22 * camera.scale);
}
