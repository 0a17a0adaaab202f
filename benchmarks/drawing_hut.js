// biome-ignore-all lint/correctness/noUnusedVariables: drawing_hut.py reads these measurements.
// Records, inside the page, how long each file or stroke keeps the game busy, and the frame intervals under the pen.
/** @type {{ busyMs: number[], frameMs: number[] }} */
var hutTimings = { busyMs: [], frameMs: [] };
{
  let startTime = 0;
  let isPenDown = false;
  let lastFrameTime = 0;
  const startTimer = () => {
    startTime = performance.now();
    isPenDown = false;
  };
  addEventListener("input", startTimer, true);
  addEventListener("pointerup", startTimer, true);
  addEventListener("pointerdown", () => (isPenDown = true), true);
  new MutationObserver(() => {
    if (!startTime || document.body.dataset.busy !== "false") return;
    hutTimings.busyMs.push(performance.now() - startTime);
    startTime = 0;
  }).observe(document.body, { attributeFilter: ["data-busy"] });
  /** @param {number} now */
  const recordFrame = (now) => {
    if (isPenDown) hutTimings.frameMs.push(now - lastFrameTime);
    lastFrameTime = now;
    requestAnimationFrame(recordFrame);
  };
  requestAnimationFrame(recordFrame);
}
