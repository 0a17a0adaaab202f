// Appended to the game's worker by benchmarks/throttling.py, because DevTools cannot throttle a worker.
Object.assign(self, { throttleWorker });

/** During a tick, runs the clock `factor` times faster, and delays the reply to match. @param {number} factor */
function throttleWorker(factor) {
  const now = performance.now.bind(performance);
  const [handleMessage, sendReply] = [self.onmessage, postMessage];
  const neverNotified = new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer);
  let tickStart = 0;
  performance.now = () => (tickStart ? tickStart + factor * (now() - tickStart) : now());
  self.onmessage = (event) => {
    tickStart = event.data.start || !event.data.inputs ? 0 : now();
    handleMessage?.call(self, event);
  };
  self.postMessage = (message) => {
    const elapsedMs = tickStart && now() - tickStart;
    Atomics.wait(neverNotified, 0, 0, (factor - 1) * elapsedMs);
    tickStart = 0;
    sendReply(message);
  };
}
