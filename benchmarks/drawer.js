// The two halves of the drawer's speed benchmark that run in the page.

/** @type {any} */
const page = globalThis;

/**
 * Presses TRAIN, and waits for the first frame that shows enough test rows correct.
 * @param {number} targetCount
 * @returns {Promise<{ seconds: number, epochs: number } | null>}
 */
page.timeDrawer = (targetCount) =>
  new Promise((resolve) => {
    /** @param {string} id */
    const readInteger = (id) => Number.parseInt(document.getElementById(id)?.textContent ?? "", 10);
    const observer = new MutationObserver(() => {
      const [isReached, epochs] = [readInteger("test-score") >= targetCount, readInteger("epoch")];
      if (!isReached && document.body.dataset.busy === "true") return;
      observer.disconnect();
      requestAnimationFrame(() =>
        resolve(isReached ? { seconds: (performance.now() - startTime) / 1000, epochs } : null),
      );
    });
    const startTime = performance.now();
    document.getElementById("action-train")?.click();
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  });

/**
 * Trains ConvNetJS on the same rows and shape, drawing nothing. With `isPaced`, it runs 20 epochs every 50 ms.
 * @param {{ trainingRows: number[][], testRows: number[][], hiddenSizes: number[], targetCount: number,
 *   maxEpochs: number, seed: number, options: object, isPaced: boolean }} task
 */
page.timeConvNet = async ({ trainingRows, testRows, hiddenSizes, targetCount, maxEpochs, seed, options, isPaced }) => {
  let state = seed;
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const net = new page.convnetjs.Net();
  net.makeLayers([
    { type: "input", out_sx: 1, out_sy: 1, out_depth: 2 },
    ...hiddenSizes.map((units) => ({ type: "fc", num_neurons: units, activation: "tanh" })),
    { type: "softmax", num_classes: 2 },
  ]);
  const trainer = new page.convnetjs.Trainer(net, options);
  const [training, test] = [trainingRows, testRows].map((rows) =>
    rows.map(([x, y, label]) => ({ input: new page.convnetjs.Vol([x, y]), label })),
  );
  const startTime = performance.now();
  for (let epochs = 1; epochs <= maxEpochs; epochs++) {
    for (const { input, label } of training) trainer.train(input, label);
    if (isPaced && epochs % 20) continue;
    const correctCount = test.filter(({ input, label }) => net.forward(input).w[label] > 0.5).length;
    if (correctCount >= targetCount) return { seconds: (performance.now() - startTime) / 1000, epochs };
    if (isPaced) await new Promise((resolve) => setTimeout(resolve, startTime + 2.5 * epochs - performance.now()));
  }
  return null;
};
