// Runs in the sandboxed frame. Starts one worker, which inherits the frame's policy, and passes it the page's port.
self.onmessage = ({ data, ports }) => {
  const worker = new Worker(data, { type: "module" });
  worker.onerror = () => parent.postMessage("failed", "*");
  worker.postMessage(null, [...ports]);
};
