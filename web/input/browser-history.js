// Sends the browser's Back button to Python while it has somewhere to go back to. Otherwise Back leaves the site.
// Each of the game's history entries stores its depth: the number of the game's entries before it.

let currentDepth = history.state?.depth ?? 0;
let handlesBack = false;

/** Removes the URL fragment, so that a reload resumes the game instead of following the link again. */
export function clearFragment() {
  history.replaceState({ depth: currentDepth }, "", location.href.split("#")[0]);
}

/** @param {boolean} canGoBack */
export function setCanGoBack(canGoBack) {
  handlesBack = canGoBack;
  if (!canGoBack || currentDepth > 0) return;
  const url = location.href;
  clearFragment();
  history.pushState({ depth: ++currentDepth }, "", url);
}

/** @param {SendInput} sendInput */
export function addHistoryListeners(sendInput) {
  function followFragment() {
    if (location.hash) sendInput({ link: location.hash.slice(1) });
    clearFragment();
  }
  addEventListener("hashchange", followFragment);
  addEventListener("popstate", ({ state }) => {
    // A link that was followed adds an entry without a state.
    const depth = state?.depth ?? currentDepth + 1;
    if (depth < currentDepth && handlesBack) {
      // Returning to the entry, rather than pushing another, needs no user gesture.
      history.go(currentDepth - depth);
      return sendInput({ history_back: true });
    }
    if (depth < currentDepth) history.go(-depth - 1);
    currentDepth = depth;
  });
  followFragment();
}
