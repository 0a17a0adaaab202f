// Stores Python's serialized records in IndexedDB, and reads them on demand. Only the most recently opened tab may write.
import { createStore, promisifyRequest } from "idb-keyval";
import { setBannerVisible } from "./page/banners.js";
import { showErrorDialog } from "./page/error-dialog.js";

const DATABASE_NAME = "craft-lab-world";
/** The key of the writing tab's token. Record keys are strings, so none collides with it. */
const WRITER_KEY = 0;
const OPEN_TIMEOUT_MS = 20_000;

const withStore = createStore(DATABASE_NAME, "records");
/** This tab's token, followed by any earlier token that it failed to overwrite. */
const writerTokens = [crypto.getRandomValues(new Uint32Array(4)).join()];
/** The key of every record, written or not. @type {Set<string>} */
const recordKeys = new Set();
/** Changes that are not committed yet, where null deletes. They survive a restart of Python. @type {Map<string, string | null>} */
const unsavedChanges = new Map();
/** Whether the stored records could be listed. If not, nothing overwrites them. @type {Promise<boolean> | undefined} */
let isReadable;

function showOtherTabError() {
  showErrorDialog("other-tab", "play-here", () => location.reload());
}

/** Applies `changes` atomically. @param {IDBObjectStore} store @param {[string, string | null][]} changes */
async function commitChanges(store, changes) {
  try {
    store.put(writerTokens[0], WRITER_KEY);
    for (const [key, text] of changes) {
      if (text === null) store.delete(key);
      else store.put(text, key);
    }
  } catch (error) {
    store.transaction.abort();
    throw error;
  }
  await promisifyRequest(store.transaction);
}

/** Makes this tab the writer and returns every key, in one transaction. */
function acquireStore() {
  // The lock notifies the other tab immediately. Plain HTTP has no Web Locks, so the token is what guards the records.
  navigator.locks
    ?.request(DATABASE_NAME, { steal: true }, () => new Promise(() => {}))
    .catch((error) => error.name === "AbortError" && showOtherTabError());
  return withStore("readwrite", async (store) => {
    const [keys, token] = await Promise.all([
      promisifyRequest(store.getAllKeys()),
      promisifyRequest(store.get(WRITER_KEY)),
    ]);
    // A store that is too full for the token is still readable. The first write that fits replaces the token.
    await commitChanges(store, []).catch(() => writerTokens.push(token));
    return keys;
  });
}

async function openStore() {
  try {
    const timeout = new Promise((_resolve, reject) => setTimeout(reject, OPEN_TIMEOUT_MS, "IndexedDB timed out"));
    for (const key of await Promise.race([acquireStore(), timeout])) if (typeof key === "string") recordKeys.add(key);
    return true;
  } catch (error) {
    console.warn(error);
    setBannerVisible("unsaved", true);
    return false;
  }
}

export async function listRecordKeys() {
  isReadable ??= openStore();
  await isReadable;
  return [...recordKeys];
}

/**
 * Returns the text of each key, or null if the browser no longer has it. A failed read rejects, since Python would
 * overwrite a record that it took for missing.
 * @param {string[]} keys @returns {Promise<Record<string, string | null>>}
 */
export async function readRecords(keys) {
  const texts = new Map(keys.map((key) => [key, unsavedChanges.get(key) ?? null]));
  const storedKeys = keys.filter((key) => !unsavedChanges.has(key));
  if (storedKeys.length) {
    const values = await withStore("readonly", (store) =>
      Promise.all(storedKeys.map((key) => promisifyRequest(store.get(key)))),
    );
    for (const [index, key] of storedKeys.entries())
      if (values[index] !== undefined) texts.set(key, `${values[index]}`);
  }
  return Object.fromEntries(texts);
}

/** @param {() => void} onStorageCleared */
function writeUnsavedChanges(onStorageCleared) {
  return withStore("readwrite", async (store) => {
    const token = await promisifyRequest(store.get(WRITER_KEY));
    if (token !== undefined && !writerTokens.includes(token)) return showOtherTabError();
    const changes = [...unsavedChanges];
    await commitChanges(store, changes);
    for (const [key, text] of changes) if (unsavedChanges.get(key) === text) unsavedChanges.delete(key);
    if (token === undefined) onStorageCleared();
  });
}

/**
 * Writes `changes`, where null deletes a key. A failed write is retried with the next call.
 * @param {Record<string, string | null>} changes
 * @param {() => void} onStorageCleared Called if the browser has cleared its storage while the game was open.
 */
export async function saveRecords(changes, onStorageCleared) {
  for (const [key, text] of Object.entries(changes)) {
    if (text === null) recordKeys.delete(key);
    else recordKeys.add(key);
    unsavedChanges.set(key, text);
  }
  if (!Object.keys(changes).length || !(await isReadable)) return;
  await writeUnsavedChanges(onStorageCleared).then(
    () => setBannerVisible("unsaved", false),
    () => setBannerVisible("unsaved", true),
  );
}
