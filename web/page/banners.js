import { getElement } from "./dom.js";
import { getMessage } from "./i18n.js";

/**
 * Adds or removes a non-blocking status banner above the game.
 * @param {"downloading" | "restarted" | "unsaved"} messageId @param {boolean} isVisible
 */
export function setBannerVisible(messageId, isVisible) {
  const id = `banner-${messageId}`;
  const banner = document.getElementById(id);
  if (!isVisible) return banner?.remove();
  if (banner) return;
  getElement("banners").append(Object.assign(document.createElement("p"), { id, textContent: getMessage(messageId) }));
}
