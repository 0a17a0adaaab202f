// Injected into the page before the game. Measures input latency, and counts ticks and animation frames.
(() => {
  /** @type {{ ticks: number, frames: number, latencies: { action: string, ms: number }[] }} */
  const probe = { ticks: 0, frames: 0, latencies: [] };
  Object.assign(window, { probe });
  let lastInputTime = 0;
  for (const type of ["click", "keydown"]) addEventListener(type, (event) => (lastInputTime = event.timeStamp), true);
  addEventListener("pointermove", (event) => (lastInputTime = event.buttons ? event.timeStamp : lastInputTime), true);

  /** A frame has been painted once a task runs or, on a busy page, the next frame starts. */
  const currentFrame = { time: 0, onPainted: /** @type {(() => void)[]} */ ([]) };
  function endFrame() {
    for (const callback of currentFrame.onPainted.splice(0)) callback();
  }
  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    requestFrame((now) => {
      probe.frames++;
      if (now !== currentFrame.time) endFrame();
      callback(now);
    });

  /** For each pending request, the action and time of the input that it carries. @type {([string, number] | null)[]} */
  const pendingInputs = [];
  function onResponse() {
    const input = pendingInputs.shift();
    if (!input) return;
    const [action, inputTime] = input;
    requestAnimationFrame((now) => {
      currentFrame.time = now;
      currentFrame.onPainted.push(() => probe.latencies.push({ action, ms: performance.now() - inputTime }));
      setTimeout(endFrame);
    });
  }
  const { postMessage } = Worker.prototype;
  /** @this {Worker} @param {WorkerRequest} request @param {any} transfer */
  Worker.prototype.postMessage = function (request, transfer) {
    probe.ticks++;
    const input = lastInputTime && request.inputs && JSON.parse(request.inputs)[0];
    pendingInputs.push(input ? [input.action ?? "key", lastInputTime] : null);
    if (input) lastInputTime = 0;
    this.addEventListener("message", onResponse);
    postMessage.call(this, request, transfer);
  };
})();
