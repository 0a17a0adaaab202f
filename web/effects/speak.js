import { selectVoice } from "../input/voices.js";

/** Cancels any current speech, then speaks `text` with a local voice for `language`. @param {Effect} effect */
export default function speakText({ text, language }) {
  globalThis.speechSynthesis?.cancel();
  const voice = selectVoice(language);
  if (!text || !voice) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }));
}
