/** Asks the browser not to evict the records, and reports its answer. @param {Effect} _effect @param {SendInput} sendInput */
export default async function requestPersistentStorage(_effect, sendInput) {
  const isPersistent = await navigator.storage?.persist?.().catch(() => false);
  sendInput({ is_storage_persistent: Boolean(isPersistent) });
}
