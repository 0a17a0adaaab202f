// Draws the world around the player.
import art, { hosts } from "generated/art.json";
import url from "generated/ground.png";
import { drawShadow, drawSprite } from "../atlas.js";
import { camera, centreCamera, TILE_SIZE, toCanvasAnchor } from "./camera.js";
import { drawReaction } from "./reaction.js";
import { drawIndicators, drawSign } from "./wayfinding.js";

/** In tiles. A shorter move of the player is interpolated, and a longer one is instant. */
const TELEPORT_DISTANCE = 4;
/** The largest sprite's extent from its anchor, in sprite pixels, for culling. */
const [MAX_HALF_WIDTH, MAX_HEIGHT] = [44, 84];

const ground = Object.assign(new Image(), { src: url });
const staticProps = art.props.filter((prop) => !prop.roam_range);
const roamingProps = art.props.filter((prop) => prop.roam_range);
/** The displayed positions of the player and of the camera target. @type {Record<string, Point>} */
const interpolated = { player: art.spawn, cameraTarget: art.spawn };

/** @typedef {Entity & {frameIndex?: number, shadow?: boolean, mirrored?: boolean, sign?: Sign}} Drawable */

export const loadGround = () => ground.decode();

/** @returns {WorldScene} The scene to show before Python has started. */
export function createInitialScene() {
  const player = { position: art.spawn, facing: "down", moving: false };
  return {
    kind: "world",
    description: "",
    player,
    entities: hosts,
    signs: [],
    goal: null,
    nearby_host: null,
    destination: null,
    reaction: null,
  };
}

/** @param {Point} from @param {Point} to @param {number} fraction @returns {Point} */
const interpolatePoint = ([x, y], [toX, toY], fraction) => [x + (toX - x) * fraction, y + (toY - y) * fraction];
/** @param {Point} from @param {Point} to */
const getDistance = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);

/**
 * Returns `creature` at time `seconds`. It moves between waypoints near its origin, and pauses at each unless it flies.
 * It hops when the player comes close.
 * @param {Entity} creature @param {number} index @param {number} seconds @returns {Drawable}
 */
function animateCreature(creature, index, seconds) {
  const { position, roam_range = [0, 0], flies } = creature;
  const time = seconds / (flies ? 2.5 : 6) + index * 0.37;
  /** @param {number} cycle @returns {Point} */
  const getWaypoint = (cycle) => [
    position[0] + roam_range[0] * Math.sin(cycle * 2.4 + index),
    position[1] + roam_range[1] * Math.sin(cycle * 1.7),
  ];
  const [from, to] = [getWaypoint(Math.floor(time)), getWaypoint(Math.floor(time) + 1)];
  const fraction = Math.min(1, (time % 1) * (flies ? 1 : 2.2));
  const current = interpolatePoint(from, to, fraction);
  const isNearPlayer = !flies && getDistance(current, interpolated.player) < 1.4;
  const hop = Math.abs(Math.sin(seconds * 7 + index));
  const elevation = isNearPlayer ? 5 * hop : flies ? 3 * Math.sin(seconds * 3 + index) : 0;
  const frameIndex = seconds * (creature.frame_rate ?? 2) * (fraction < 1 && !flies ? 2 : 1) + index;
  const restingSprite = `${creature.name}-resting`;
  const name = fraction === 1 && !isNearPlayer && restingSprite in art.frames ? restingSprite : creature.name;
  return { ...creature, name, position: current, elevation, frameIndex, shadow: !flies, mirrored: to[0] < from[0] };
}

/** @param {Frame} frame @param {Drawable} drawable */
function drawEntity(frame, { name, position, elevation = 0, frame_rate = 2, frameIndex, shadow, mirrored, sign }) {
  const { context, width, height, seconds } = frame;
  const { scale } = camera;
  const [x, y] = toCanvasAnchor(position);
  if (y < 0 || y > height + MAX_HEIGHT * scale || x < -MAX_HALF_WIDTH * scale || x > width + MAX_HALF_WIDTH * scale)
    return;
  if (sign) return drawSign(frame, sign, x, y);
  if (shadow) drawShadow(context, x, y, scale);
  if (mirrored) context.setTransform(-1, 0, 0, 1, 2 * Math.round(x), 0);
  drawSprite(
    context,
    name,
    x,
    y - elevation * scale,
    scale,
    frameIndex ?? (seconds && seconds * frame_rate + position[0] * 1.3 + position[1]),
  );
  if (mirrored) context.resetTransform();
}

/** @param {Frame} frame @param {WorldScene} scene */
export function drawWorld(frame, scene) {
  const { context, width, height, seconds, easing } = frame;
  const { player, destination } = scene;
  const hasTeleported = getDistance(interpolated.player, player.position) > TELEPORT_DISTANCE;
  interpolated.player = interpolatePoint(interpolated.player, player.position, hasTeleported ? 1 : easing);
  interpolated.cameraTarget = interpolatePoint(
    interpolated.cameraTarget,
    interpolated.player,
    hasTeleported ? 1 : easing,
  );
  // Offset northwards, because buildings extend above their tiles.
  centreCamera(frame, [interpolated.cameraTarget[0], interpolated.cameraTarget[1] - 1.25], ground);
  const { left, top, scale } = camera;
  const [column, row] = [Math.floor(left / scale), Math.floor(top / scale)];
  const [viewWidth, viewHeight] = [Math.ceil(width / scale) + 1, Math.ceil(height / scale) + 1];
  context.drawImage(
    ground,
    column,
    row,
    viewWidth,
    viewHeight,
    column * scale - left,
    row * scale - top,
    viewWidth * scale,
    viewHeight * scale,
  );
  if (destination) drawEntity(frame, { name: "tap-ring", position: destination, elevation: -3, frame_rate: 8 });

  const playerEntity = {
    name: `player-${player.facing}`,
    position: interpolated.player,
    frameIndex: player.moving ? seconds * 8 : 0,
  };
  /** @type {Drawable[]} */
  const dynamicEntities = [
    ...scene.entities.map((entity, index) =>
      entity.roam_range ? animateCreature(entity, index, seconds) : { ...entity, shadow: !entity.elevation },
    ),
    ...scene.signs.map((sign) => ({ name: "", position: sign.position, sign })),
    ...roamingProps.map((creature, index) => animateCreature(creature, index, seconds)),
    { ...playerEntity, shadow: true },
  ].sort((a, b) => a.position[1] - b.position[1]);
  // The static props are already sorted by y, so the dynamic entities are merged in.
  const [north, south] = [row / TILE_SIZE - 1, (row + viewHeight + MAX_HEIGHT) / TILE_SIZE];
  let nextIndex = 0;
  for (const prop of staticProps) {
    if (prop.position[1] < north || prop.position[1] > south) continue;
    while (nextIndex < dynamicEntities.length && dynamicEntities[nextIndex].position[1] < prop.position[1])
      drawEntity(frame, dynamicEntities[nextIndex++]);
    drawEntity(frame, prop);
  }
  for (const entity of dynamicEntities.slice(nextIndex)) drawEntity(frame, entity);
  // A translucent copy keeps the player visible behind other sprites.
  context.globalAlpha = 0.4;
  drawEntity(frame, playerEntity);
  context.globalAlpha = 1;
  drawIndicators(frame, scene);
  if (scene.reaction) drawReaction(frame, scene.reaction);
}
