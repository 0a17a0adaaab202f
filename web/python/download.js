// Downloads and decompresses one pack. tools/packs.py describes the format.

/** Headers of a pack in the offline cache, which holds them decompressed. Only the wasm pack needs the content type. */
export const DECOMPRESSED_HEADERS = { "Content-Type": "application/wasm", "X-Inflated": "yes" };
const STALL_TIMEOUT_MS = 30_000;

/**
 * Returns the decompressed body of `response`. Rejects if zlib's checksum shows any corruption.
 * @param {Response} response @param {(byteCount: number) => void} [onProgress] Receives the decompressed size so far.
 */
export async function readPack(response, onProgress) {
  if (!response.ok || !response.body) throw new Error(`${response.url} returned status ${response.status}`);
  if (response.headers.has("X-Inflated")) return response.arrayBuffer();
  let byteCount = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      byteCount += chunk.length;
      onProgress?.(byteCount);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(new DecompressionStream("deflate")).pipeThrough(counter)).arrayBuffer();
}

/** @param {string} url @param {RequestCache} cache @param {(byteCount: number) => void} [onProgress] */
async function fetchPack(url, cache, onProgress) {
  const controller = new AbortController();
  let lastProgressTime = Date.now();
  const watchdog = setInterval(() => Date.now() - lastProgressTime > STALL_TIMEOUT_MS && controller.abort(), 1000);
  try {
    return await readPack(await fetch(url, { cache, signal: controller.signal }), (byteCount) => {
      lastProgressTime = Date.now();
      onProgress?.(byteCount);
    });
  } finally {
    clearInterval(watchdog);
  }
}

/**
 * Retries a failed or stalled download once, bypassing the HTTP cache, which may hold a corrupt copy.
 * @param {string} url @param {(byteCount: number) => void} [onProgress]
 */
export function downloadPack(url, onProgress) {
  return fetchPack(url, "force-cache", onProgress).catch(() => fetchPack(url, "reload", onProgress));
}
