/** The constants and modules that the build generates. */

/** Whether this bundle is for dist/craftlab.html rather than the site. */
declare const SINGLE_FILE: boolean;
/** In the service worker: this version's entry script and files. */
declare const VERSION: {
  main: string;
  required_files: import("workbox-precaching").PrecacheEntry[];
  optional_files: string[];
};
declare function skipWaiting(): Promise<void>;
interface ExtendableEvent {
  type: string;
  waitUntil(promise: Promise<unknown>): void;
}

declare module "generated/packs.json" {
  const manifest: Record<string, { file: string; size: number; compressed_size: number }>;
  export default manifest;
}

declare module "generated/messages.json" {
  const messagesByLanguage: Record<string, Record<string, string>>;
  export default messagesByLanguage;
}

declare module "generated/*.png" {
  const url: string;
  export default url;
}

declare module "generated/art.json" {
  const art: { frames: Record<string, [number, number, number, number][]>; spawn: Point; props: Entity[] };
  export default art;
  export const hosts: Entity[];
}

/** A separately bundled script: its URL on the site, and its source in the single file. */
declare module "script:*" {
  const script: string;
  export default script;
}

/** The source of a separately bundled script. */
declare module "text:*" {
  const source: string;
  export default source;
}

declare module "zzfx" {
  export const ZZFX: { audioContext: AudioContext };
  export function zzfx(...parameters: number[]): unknown;
}
