"""Printing, the clipboard and speech, with the browser's APIs mocked."""

import re

import pytest

MOCK_VOICES = """voices => {
  window.spokenWith = null;
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  speechSynthesis.getVoices = () =>
    voices.map(voice => ({ localService: true, default: false, voiceURI: '', ...voice }));
  speechSynthesis.speak = ({ text, voice }) => { spokenWith = [voice.name, text] };
  speechSynthesis.dispatchEvent(new Event('voiceschanged'));
}"""


def count_pdf_pages(game, paper_size):
    return len(re.findall(rb"/Type /Page\b", game.page.pdf(format=paper_size)))


@pytest.mark.extended
def test_printed_page_fits_one_sheet_and_survives_paper_change_until_next_input(open_game):
    game = open_game()
    game.page.evaluate("() => { window.print = () => dispatchEvent(new Event('afterprint')) }")
    game.press("menu", "guide")
    for name in ("floor-game", "blank"):
        game.press(f"print-{name}")
        game.page.locator("#print-area h1").wait_for(state="attached")
        assert [count_pdf_pages(game, paper_size) for paper_size in ("A4", "Letter")] == [1, 1]
        game.page.emulate_media(media="print")
        visible = [game.page.is_visible(selector) for selector in ("#print-area h1", "#dialog", "#game")]
        assert visible == [True, False, False]
        game.page.emulate_media(media="null")
    game.press("close")
    assert game.get_text("#print-area") == ""


@pytest.mark.extended
def test_copy_notice_reports_whether_clipboard_accepted_text(open_game):
    game = open_game("pasture/bet-one")
    game.press("menu", "guide")
    for clipboard, expected_notice in (
        ("{ writeText: () => Promise.reject(new DOMException('Denied', 'NotAllowedError')) }", "would not copy"),
        ("{ writeText: async text => { window.copiedText = text } }", "Copied!"),
        ("undefined", "would not copy"),
    ):
        game.page.evaluate(
            f"void Object.defineProperty(navigator, 'clipboard', {{ value: {clipboard}, configurable: true }})"
        )
        game.press("copy-link")
        game.page.locator("#dialog .notice", has_text=expected_notice).wait_for()
    assert game.page.evaluate("copiedText") == "#class/pasture"


def create_safari_voice(name, uri_prefix, locale="en-US"):
    return {"name": name, "lang": locale, "default": True, "voiceURI": f"com.apple.{uri_prefix}.{name}"}


VOICES_BY_EXPECTED_NAME = {
    "Local": [{"name": "Remote", "lang": "en-GB", "localService": False}, {"name": "Local", "lang": "en-US"}],
    "Daniel": [
        create_safari_voice("Albert", "speech.synthesis.voice"),
        create_safari_voice("Burbujas", "speech.synthesis.voice", "en-GB"),
        create_safari_voice("Eddy", "eloquence.en-GB", "en-GB"),
        create_safari_voice("Karen", "voice.compact.en-AU", "en-AU"),
        create_safari_voice("Daniel", "voice.compact.en-GB", "en-GB"),
    ],
    "Chosen": [{"name": "Other", "lang": "en-GB"}, {"name": "Chosen", "lang": "en-IE", "default": True}],
    "Samantha": [{"name": "Zarvox", "lang": "en-US"}, {"name": "Samantha", "lang": "en-US"}],
}


@pytest.mark.extended
def test_read_aloud_selects_local_ordinary_voice_for_locale(open_game):
    game = open_game("pasture/bet-one", locale="en-GB")
    for expected_name, voices in VOICES_BY_EXPECTED_NAME.items():
        game.page.evaluate(MOCK_VOICES, voices)
        game.press("read")
        game.wait_until("spokenWith")
        name, text = game.page.evaluate("spokenWith")
        assert (name, text.startswith(game.get_text())) == (expected_name, True)
