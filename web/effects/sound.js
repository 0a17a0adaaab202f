import sounds from "../../assets/sounds.json" with { type: "json" };

/** Creating the AudioContext blocks the main thread, so the page calls this while it is idle. */
export const loadAudio = () => import("zzfx");

/**
 * Plays the notes of `sound`. Each is a delay in seconds followed by ZzFX parameters.
 * @param {Effect} effect
 */
export default async function playSound({ sound }) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  // Synthesis blocks the main thread, so it waits until the next frame is painted.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
  const { zzfx, ZZFX } = await loadAudio();
  // Browsers suspend the AudioContext until the first user activation.
  ZZFX.audioContext.resume();
  for (const [delaySeconds, ...note] of /** @type {Record<string, number[][]>} */ (sounds)[sound]) {
    setTimeout(() => zzfx(...note), delaySeconds * 1000);
  }
}
