// The device's speech voices. A voice that sends text to a server is never used.

/** Apple's novelty and robotic voices. Safari identifies them by `voiceURI`, and other browsers by name. */
const NOVELTY_VOICE = new RegExp(
  "com\\.apple\\.(eloquence|speech\\.synthesis\\.voice)\\.|\\b(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|" +
    "Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b",
);

const getLocalVoices = () => globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

/**
 * Returns the best local voice for `language`. The criteria, in order: not a novelty, the device's default (which Safari
 * sets on every voice), and one of the browser's locales.
 * @param {string} language
 */
export function selectVoice(language) {
  /** @param {SpeechSynthesisVoice} voice */
  const getRank = (voice) =>
    4 * Number(!NOVELTY_VOICE.test(`${voice.voiceURI} ${voice.name}`)) +
    2 * Number(voice.default) +
    Number(navigator.languages.includes(voice.lang.replace("_", "-")));
  const voices = getLocalVoices().filter(({ lang }) => lang.startsWith(language));
  return voices.sort((a, b) => getRank(b) - getRank(a))[0];
}

/** Sends the languages of the local voices, now and whenever they change. @param {SendInput} sendInput */
export function reportVoices(sendInput) {
  const sendVoices = () => {
    const voices = getLocalVoices().map(({ lang }) => lang);
    if (voices.length) sendInput({ voices });
  };
  globalThis.speechSynthesis?.addEventListener("voiceschanged", sendVoices);
  sendVoices();
}
