// Caches one version of the game for offline play. Its required files are installed completely or not at all.
import { clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { DECOMPRESSED_HEADERS, downloadPack, readPack } from "../python/download.js";

const OPTIONAL_CACHE_NAME = "craftlab-optional";
const optionalUrls = VERSION.optional_files.map((name) => new URL(name, location.href).href);

const precache = new PrecacheController({
  plugins: [
    {
      // Caching packs decompressed verifies their checksums, and saves that work on later visits.
      async fetchDidSucceed({ request, response }) {
        if (!request.url.endsWith(".bin")) return response;
        const bytes = await readPack(response).catch(() => downloadPack(request.url));
        return new Response(bytes, { headers: DECOMPRESSED_HEADERS });
      },
      // A host may inject markup, so index.html has no integrity hash. It must name this version's entry script.
      async cacheWillUpdate({ request, response }) {
        const isStale = request.url.includes("index.html") && !(await response.clone().text()).includes(VERSION.main);
        return response.ok && !isStale ? response : null;
      },
    },
  ],
});
precache.precache(VERSION.required_files);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
registerRoute(
  ({ url }) => optionalUrls.includes(url.href),
  async ({ request }) => {
    const response = await fetch(request).catch(() => Response.error());
    return response.ok ? response : ((await caches.match(request, { cacheName: OPTIONAL_CACHE_NAME })) ?? response);
  },
);
clientsClaim();

/** Downloads every file that is not cached. Rejects if a required file is still missing. */
async function fillCaches() {
  const cache = await caches.open(OPTIONAL_CACHE_NAME);
  await Promise.allSettled(optionalUrls.map(async (url) => (await cache.match(url)) ?? cache.add(url)));
  // Workbox writes to its cache only for an event of type "install".
  await precache.install({ type: "install", waitUntil() {} });
}

// A message with a port requests `fillCaches` and receives whether it succeeded. Any other activates this version.
addEventListener("message", (event) => {
  const [port] = event.ports;
  if (!port) return skipWaiting();
  const isComplete = fillCaches().then(
    () => true,
    () => false,
  );
  /** @type {MessageEvent & ExtendableEvent} */ (event).waitUntil(isComplete.then((value) => port.postMessage(value)));
});
