"""Text-to-speech for the current turn."""

from pylab.i18n import get_language
from pylab.runtime.session import Session


class SpeechController:
    def __init__(self) -> None:
        self._last_text = ""

    def update(self, session: Session, text: str) -> None:
        """Speak `text` if it changed or a repeat was requested; cancel speech if reading aloud is off."""
        is_enabled = session.device.read_aloud and session.has_voice and not session.device.muted
        text = text if is_enabled and not session.dialog else ""
        if text != self._last_text or session.repeat_speech:
            session.effects.emit("speak", text=text, language=get_language())
        self._last_text, session.repeat_speech = text, False
