import { getElement } from "../page/dom.js";

/** @param {Effect} effect */
export default function announceText({ text }) {
  getElement("announcer").textContent = text;
}
