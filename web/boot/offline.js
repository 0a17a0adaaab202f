// Maintains the offline copy, and activates a new version only when no work can be lost.

const container = SINGLE_FILE ? undefined : navigator.serviceWorker;

/** Registers the service worker, has it download any uncached file, and returns whether its copy is complete. */
async function fillOfflineCache() {
  const registration = await container?.register("offline.js").catch(console.warn);
  const worker = registration && (registration.active ?? registration.waiting ?? registration.installing);
  if (!worker) return false;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") return false;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("fill-caches", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/**
 * Completes the offline copy and sends its status, now and whenever the network or the tab becomes available again.
 * @param {SendInput} sendInput
 */
export function maintainOfflineCopy(sendInput) {
  if (!container) return sendInput({ offline_status: SINGLE_FILE ? "ready" : "unsupported" });
  const updateStatus = async () => sendInput({ offline_status: (await fillOfflineCache()) ? "ready" : "failed" });
  addEventListener("online", updateStatus);
  document.addEventListener("visibilitychange", () => document.hidden || updateStatus());
  updateStatus();
}

/** Activates a waiting version and reloads, but only before the first input. After that it waits for the next visit. */
export async function activatePendingUpdate() {
  if (!container?.controller) return;
  let hasInteracted = false;
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => (hasInteracted = true), true);
  const registration = await container.getRegistration();
  const activateIfIdle = () => {
    if (!registration?.waiting || hasInteracted || document.body.dataset.error === "other-tab") return;
    container.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("skip-waiting");
  };
  const watchInstallation = () => registration?.installing?.addEventListener("statechange", activateIfIdle);
  registration?.addEventListener("updatefound", watchInstallation);
  watchInstallation();
  activateIfIdle();
}
