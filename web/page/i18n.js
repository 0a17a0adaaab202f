// The messages that the page shows while Python is not running. The build translates them from pylab's catalogue.
import messagesByLanguage from "generated/messages.json";

/** Sets the document's language from the browser's preferences. Python later sets the player's own. */
export function detectLanguage() {
  const preferred = navigator.languages.map((tag) => tag.split("-")[0]);
  document.documentElement.lang = preferred.find((language) => language in messagesByLanguage) ?? "en";
}

/** @param {string} messageId */
export function getMessage(messageId) {
  return (messagesByLanguage[document.documentElement.lang] ?? messagesByLanguage.en)[messageId];
}
