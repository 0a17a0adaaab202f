// Entry point. Starts the canvas, Python and storage in parallel, then loads the optional resources.
import manifest from "generated/packs.json";
import { activatePendingUpdate, maintainOfflineCopy } from "./boot/offline.js";
import { startCanvasRenderer } from "./canvas/canvas-renderer.js";
import { loadAudio } from "./effects/sound.js";
import { addHistoryListeners, clearFragment } from "./input/browser-history.js";
import { addCanvasListeners } from "./input/canvas-input.js";
import { addControlListeners } from "./input/controls.js";
import { addInkPadListeners } from "./input/ink-pad.js";
import { reportVoices } from "./input/voices.js";
import { showFatalError } from "./page/error-dialog.js";
import { loadDeferredPacks, sendInput, startGame, startInterpreter } from "./python/bridge.js";
import { listRecordKeys } from "./storage.js";

/** @returns {Promise<StartOptions>} */
async function getStartOptions() {
  return {
    keys: await listRecordKeys(),
    // Pack file names contain a hash of their content.
    build_id: `${manifest.game.file}${manifest.deferred.file}`.replace(/\W/g, ""),
    base_url: location.href.split("#")[0],
    today: new Date().toLocaleDateString("sv"),
    languages: navigator.languages,
  };
}

async function main() {
  activatePendingUpdate();
  const firstPaint = startCanvasRenderer().then(() => performance.mark("first-picture"));
  await Promise.all([firstPaint, startInterpreter(), listRecordKeys()]);
  const fragment = location.hash;
  await startGame(getStartOptions, fragment.slice(1));
  if (location.hash === fragment) clearFragment();
  reportVoices(sendInput);
  addControlListeners(sendInput);
  addCanvasListeners(sendInput);
  addInkPadListeners(sendInput);
  addHistoryListeners(sendInput);
  performance.mark("playable");
  await loadDeferredPacks();
  maintainOfflineCopy(sendInput);
  await loadAudio().catch(console.warn);
}

document.body.dataset.started = "true";
if (!document.body.dataset.error) main().catch(showFatalError);
