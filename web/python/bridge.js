// Sends input to Python and applies its responses. At most one tick is in flight, and none while the game is idle.
import { clearSentInk } from "../input/ink-pad.js";
import { setBannerVisible } from "../page/banners.js";
import { runEffect } from "../page/effects.js";
import { FatalError, showFatalError } from "../page/error-dialog.js";
import { removeLoadingScreen, showProgress } from "../page/loading-screen.js";
import { applyUpdates } from "../page/updates.js";
import { readRecords, saveRecords } from "../storage.js";
import { Interpreter } from "./interpreter.js";

/** Within this window, the first crash restarts Python, the second restarts it in safe mode, and the third is fatal. */
const CRASH_WINDOW_MS = 60_000;
/** After a slower page update, the next animation tick is delayed by RENDER_INTERVAL_FACTOR times its duration. */
const SLOW_RENDER_MS = 5;
const RENDER_INTERVAL_FACTOR = 5;
const RESTART_BANNER_MS = 8000;

/** @type {Interpreter} */
let interpreter;
/** @type {() => Promise<StartOptions>} */
let getStartOptions;
/** @type {Input[]} */
let inputQueue = [];
/** @type {number[]} */
let crashTimes = [];
let isTickInFlight = true;
let lastTickTime = 0;
let tickTimer = 0;
let pendingStorage = Promise.resolve();

/** @param {Input} input */
export function sendInput(input) {
  inputQueue.push(input);
  document.body.dataset.busy = "true";
  sendTick();
}

function sendTick() {
  if (isTickInFlight || document.body.dataset.error) return;
  const [now, inputs] = [performance.now(), inputQueue];
  interpreter
    .request({ seconds: (now - lastTickTime) / 1000, inputs: JSON.stringify(inputs) })
    .catch((error) => recoverFromError(error, "", inputs))
    .then((json) => applyResponse(json, inputs.length > 0))
    .catch(showFatalError);
  [inputQueue, isTickInFlight, lastTickTime] = [[], true, now];
}

/** @param {TickResponse} response */
function writeRecords(response) {
  return saveRecords(response.storage_writes, () => sendInput({ storage_cleared: true }));
}

/**
 * Serves the response's writes and reads. `data-busy` stays "true" until all have finished and no tick is needed.
 * @param {TickResponse} response
 */
async function serveStorage(response) {
  const { storage_reads: keys } = response;
  const storage = Promise.all([
    pendingStorage,
    writeRecords(response),
    keys.length && readRecords(keys).then((records) => sendInput({ records })),
  ]).then(() => {});
  pendingStorage = storage;
  document.body.dataset.busy = "true";
  await storage;
  if (pendingStorage === storage && !isTickInFlight && !response.needs_tick) document.body.dataset.busy = "false";
}

/** @param {string} json A `TickResponse`. @param {boolean} hadInput Whether the tick carried any input. */
function applyResponse(json, hadInput) {
  /** @type {TickResponse} */
  const response = JSON.parse(json);
  isTickInFlight = false;
  clearTimeout(tickTimer);
  serveStorage(response).catch(showFatalError);
  if (!inputQueue.length) clearSentInk();
  // Python processes queued input or its job in parallel with the page update below.
  if (inputQueue.length || (response.job_running && !document.hidden)) sendTick();
  const startTime = performance.now();
  applyUpdates(response.updates);
  for (const effect of response.effects) runEffect(effect, sendInput);
  const renderMs = performance.now() - startTime;
  if (isTickInFlight || !response.needs_tick) return;
  const throttleMs = renderMs > SLOW_RENDER_MS && !hadInput ? RENDER_INTERVAL_FACTOR * renderMs : 0;
  scheduleTick(Math.max(1000 * response.next_tick_delay_seconds, throttleMs));
}

/** @param {number} delayMs */
function scheduleTick(delayMs) {
  if (document.hidden) document.addEventListener("visibilitychange", sendTick, { once: true });
  else if (delayMs) tickTimer = window.setTimeout(() => requestAnimationFrame(sendTick), delayMs);
  else requestAnimationFrame(sendTick);
}

/**
 * Constructs `GameApi` and serves its reads, and returns its first rendered response.
 * @param {string} link @param {Input[]} retryInputs Inputs to send again afterwards.
 * @returns {Promise<string>}
 */
async function createGame(link, retryInputs = []) {
  const start = JSON.stringify({ ...(await getStartOptions()), link, safe_mode: crashTimes.length > 1 });
  try {
    let json = await interpreter.request({ start, inputs: "[]" });
    for (let response = JSON.parse(json); !response.updates.layout; response = JSON.parse(json)) {
      writeRecords(response);
      const records = await readRecords(response.storage_reads);
      json = await interpreter.request({ inputs: JSON.stringify([{ records }]) });
    }
    inputQueue = [...retryInputs, ...inputQueue].filter((input) => !("records" in input));
    return json;
  } catch (error) {
    return recoverFromError(error, link, retryInputs);
  }
}

/**
 * Retries `failedInputs` if `error` came from a pack that was not loaded yet. Otherwise restarts Python.
 * @param {unknown} error @param {string} link @param {Input[]} failedInputs
 */
async function recoverFromError(error, link, failedInputs) {
  if (await interpreter.loadMissingPacks(error)) return createGame(link, failedInputs);
  crashTimes = [...crashTimes.filter((time) => time > performance.now() - CRASH_WINDOW_MS), performance.now()];
  interpreter.terminate();
  if (crashTimes.length > 2) throw new FatalError("crashed", error);
  console.error(error);
  setBannerVisible("restarted", true);
  interpreter = new Interpreter();
  await interpreter.start(() => {});
  await interpreter.loadDeferredPacks();
  setTimeout(setBannerVisible, RESTART_BANNER_MS, "restarted", false);
  inputQueue = [];
  return createGame("");
}

export function startInterpreter() {
  interpreter = new Interpreter();
  return interpreter.start(showProgress);
}

/**
 * Replaces the loading screen with the game's first response. `sendInput` works once this resolves.
 * @param {() => Promise<StartOptions>} getOptions Called again after each restart. @param {string} link
 */
export async function startGame(getOptions, link) {
  getStartOptions = getOptions;
  const json = await createGame(link);
  removeLoadingScreen();
  lastTickTime = performance.now();
  applyResponse(json, false);
}

export const loadDeferredPacks = () => interpreter.loadDeferredPacks();
