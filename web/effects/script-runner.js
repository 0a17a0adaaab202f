// Runs each script in a new sandbox. Shows its output, and forwards its other reports to Python.
import { appendOutput } from "../sandbox/output.js";
import { Sandbox } from "../sandbox/sandbox.js";

const FLUSH_INTERVAL_MS = 40;
const STANDBY_LIFETIME_MS = 5 * 60_000;
const FINAL_REPORT_TYPES = ["result", "crash", "startup_error"];

/** Started in advance, so that a run begins without waiting for Python to load. @type {Sandbox | undefined} */
let standby;
let standbyTimer = 0;
let stopRun = () => {};

function ensureStandby() {
  if (standby?.hasFailed) closeStandby();
  clearTimeout(standbyTimer);
  standbyTimer = window.setTimeout(closeStandby, STANDBY_LIFETIME_MS);
  standby ??= new Sandbox();
  return standby;
}

function closeStandby() {
  standby?.close();
  standby = undefined;
}

/** @param {Effect} effect @param {SendInput} sendInput */
function startRun({ request, output_id, report_action, run_id }, sendInput) {
  const [sandbox, output] = [ensureStandby(), document.getElementById(output_id)];
  standby = undefined;
  /** The latest report of each type. All are sent every time, so an input that Python drops loses nothing. */
  const reports = /** @type {Record<string, string>} */ ({});
  let bufferedText = "";
  let hasUnsentReports = false;

  function flushOutput() {
    if (output && bufferedText) appendOutput(output, bufferedText);
    bufferedText = "";
  }

  const flushTimer = setInterval(() => {
    if (!output?.isConnected) return stopRun();
    flushOutput();
    if (!hasUnsentReports || document.body.dataset.busy === "true" || document.querySelector("dialog[open]")) return;
    sendInput({ action: report_action, value: JSON.stringify({ ...reports, run_id }) });
    // A final report is repeated until Python acknowledges it by stopping the run.
    hasUnsentReports = FINAL_REPORT_TYPES.some((type) => type in reports);
  }, FLUSH_INTERVAL_MS);
  stopRun = () => {
    clearInterval(flushTimer);
    flushOutput();
    sandbox.close();
  };
  output?.replaceChildren();
  sandbox.run(request, (type, text) => {
    if (type === "started") ensureStandby();
    if (type === "output") bufferedText += text;
    else [reports[type], hasUnsentReports] = [text, true];
  });
}

/**
 * Stops the current run. Then runs `effect.request` if present, or starts a standby sandbox if `effect.prewarm` is set.
 * @param {Effect} effect @param {SendInput} sendInput
 */
export default function controlScriptRunner(effect, sendInput) {
  stopRun();
  if (effect.request) startRun(effect, sendInput);
  else if (effect.prewarm) ensureStandby();
}
