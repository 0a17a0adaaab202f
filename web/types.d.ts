/** The messages between the page and Python. docs/architecture.md describes them. */

type Point = [number, number];

/** When and where a finger or the mouse pressed, in milliseconds and CSS pixels. */
interface Tap {
  time_ms: number;
  x: number;
  y: number;
}

type Input =
  | { action: string; value: string; tap?: Tap }
  | { held_directions: string[] }
  | { pointer: "down" | "move" | "up"; x: number; y: number; tap?: Tap }
  | { history_back: true }
  | { records: Record<string, string | null> }
  | { storage_cleared: true }
  | { is_storage_persistent: boolean }
  | { request_id: number; file_chunk: string }
  | { key: string }
  | { voices: string[] }
  | { offline_status: "ready" | "failed" | "unsupported" }
  | { link: string };

type SendInput = (input: Input) => void;

/** The argument of `GameApi`, without `link` and `safe_mode`, which the bridge adds. */
interface StartOptions {
  keys: string[];
  build_id: string;
  base_url: string;
  today: string;
  languages: readonly string[];
}

/** One drawable of a field scene. Python's `items` module lists the fields of each type. */
// biome-ignore lint/suspicious/noExplicitAny: the fields depend on `type`
type Item = { type: string; key?: string } & Record<string, any>;

/** `cells` is `size` × `size` bytes in base64. */
interface Heatmap {
  size: number;
  cells: string;
  colours: [string, string];
}

interface FieldScene {
  kind: "field";
  description: string;
  items: Item[];
  interactive: boolean;
  autofocus: boolean;
  ground: string;
  surround: string;
  props: string[];
  heatmap: Heatmap | null;
  night: boolean;
  margin: number;
}

/** A sprite in the world. `position` and `roam_range` are in tiles, and `elevation` is in sprite pixels. */
interface Entity {
  name: string;
  position: Point;
  elevation?: number;
  frame_rate?: number;
  roam_range?: Point;
  flies?: boolean;
}

interface Sign {
  position: Point;
  text: string;
  direction: string;
}

interface Reaction {
  number: number;
  position: Point;
  sprite: string;
  text: string;
}

interface WorldScene {
  kind: "world";
  description: string;
  player: { position: Point; facing: string; moving: boolean };
  entities: Entity[];
  signs: Sign[];
  goal: Point | null;
  nearby_host: Point | null;
  destination: Point | null;
  reaction: Reaction | null;
}

type Scene = FieldScene | WorldScene | { kind: "none" };

// biome-ignore lint/suspicious/noExplicitAny: the fields depend on `name`
type Effect = { name: string } & Record<string, any>;

type Region = "toolbar" | "board" | "score" | "conversation" | "sidebar" | "dialog" | "notice";
type Updates = Partial<Record<Region | "layout" | "turn" | "language" | "player", string>> & {
  scene?: Scene;
  can_go_back?: boolean;
};

interface TickResponse {
  updates: Updates;
  effects: Effect[];
  storage_writes: Record<string, string | null>;
  storage_reads: string[];
  needs_tick: boolean;
  job_running: boolean;
  next_tick_delay_seconds: number;
}

/** The drawing state of one frame. `easing` is the fraction of its remaining distance that an animated value covers. */
interface Frame {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  pixelRatio: number;
  seconds: number;
  easing: number;
}
