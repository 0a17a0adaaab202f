// Draws a sprite on the field, with its animation.
import { drawShadow, drawSprite } from "../atlas.js";
import { toCanvasPoint, viewport } from "./viewport.js";

/**
 * Maps elapsed seconds to [fraction of the distance to the target, pixels right, pixels up].
 * @type {Record<string, (seconds: number) => [number, number, number]>}
 */
const ANIMATIONS = {
  still: () => [0, 0, 0],
  idle: () => [0, 0, 0],
  hop: (seconds) => [0, 0, 5 * Math.abs(Math.sin(seconds * 6))],
  shiver: (seconds) => [0, 2.5 * Math.sin(seconds * 11), Math.abs(Math.sin(seconds * 11))],
  bump: (seconds) => {
    const cycle = (seconds / 1.3) % 1;
    return cycle < 0.7
      ? [(cycle / 0.7) ** 2, 0, 0]
      : [1 - (cycle - 0.7) / 0.3, 0, 5 * Math.sin(((cycle - 0.7) / 0.3) * Math.PI)];
  },
  dash: (seconds) => [Math.min(1, seconds / 1.4), 0, 2 * Math.abs(Math.sin(seconds * 9))],
};

/** @param {Frame} frame @param {Item} actor `startTime` is the start of its animation, and `phase` desynchronizes it. */
export function drawActor({ context, seconds }, actor) {
  const scale = Math.max(1, Math.round((actor.size * viewport.size) / 16 + 0.15));
  const [progress, offsetX, offsetY] = ANIMATIONS[actor.animation](
    Math.max(0, seconds - actor.startTime - actor.phase * 0.4),
  );
  const [x, centreY] = toCanvasPoint([
    actor.x + progress * (actor.target[0] - actor.position[0]),
    actor.y + progress * (actor.target[1] - actor.position[1]),
  ]);
  const bottom = centreY + 8 * scale;
  context.globalAlpha = actor.translucent ? 0.45 : 1;
  if (actor.animation !== "still" && !actor.foreground) drawShadow(context, x, bottom, scale);
  const frameIndex =
    actor.animation === "still" ? 0 : seconds * (actor.animation === "idle" ? 1.5 : 6) + actor.phase * 4;
  drawSprite(context, actor.name, x + offsetX * scale, bottom - offsetY * scale, scale, frameIndex);
  if (actor.marker)
    drawSprite(
      context,
      actor.marker,
      x + 7 * scale,
      bottom - (11 + offsetY) * scale,
      Math.max(1, Math.floor(scale * 0.7)),
    );
  context.globalAlpha = 1;
}
