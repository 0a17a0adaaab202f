"""Every catalogue is complete, and the game plays in Spanish with no English left showing."""

import html
import re
from functools import cache

import pytest

from pylab.app.language import activate_language
from pylab.i18n import LANGUAGES, format_number, format_percent, ngettext, set_catalog
from pylab.lessons import load_places
from pylab.lessons.observatory.stars import STARS
from pylab.world.tile_map import load_world
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_walk
from tools.messages import extract_all_messages, is_untranslated, load_translations

TRANSLATED_LANGUAGES = [code for code in LANGUAGES if code != "en"]
SPANISH = ["es-MX", "en"]
NAMES = re.compile("|".join([r"\w+\.(py|csv)\b", *(re.escape(text) for s in STARS for text in (s.name, s.source))]))
"""Files, stars and citations keep their own names."""
DRAWER_WALK = ["data-penguins", "one-epoch", "show-network", "show-training", "restart", "show-compare"]
WALKS = {"workshop/drawer": DRAWER_WALK, "command-block": ["scripts", "open-be_the_boss"]}
PLACE_IDS = [place.id for place in load_places(load_world()) if place.reward]
load_catalog = cache(load_translations)


@pytest.fixture(autouse=True)
def reset_language():
    yield
    set_catalog(None)


def list_forms(text):
    return [text] if isinstance(text, str) else list(text)


def find_placeholders(text):
    """The `{names}` in a text, and any brace that stands alone."""
    return set(re.findall(r"{\w+}|[{}]", text))


def find_words(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"{\w+}", " ", text.lower())))


@cache
def get_english_only_words():
    """The words that the English uses and the Spanish never does."""
    messages = load_catalog("es").values()
    english = find_words(" ".join(text for message in messages for text in list_forms(message.id)))
    return english - find_words(" ".join(text for message in messages for text in list_forms(message.string)))


def collect_text(driver):
    """All that can be seen or heard, apart from code, symbols, names and addresses."""
    markup = " ".join(
        driver.updates[name] for name in ("toolbar", "board", "score", "conversation", "sidebar", "dialog", "notice")
    )
    markup = re.sub(r'<(code|pre|mi)\b.*?</\1>|<span lang="en">.*?</span>|https://[^<]*', " ", markup, flags=re.DOTALL)
    texts = [*re.findall(r'(?:aria-label|aria-valuetext|title|alt)="(.*?)"', markup), *re.split(r"<[^>]*>", markup)]
    texts += [driver.updates["scene"].get("description", ""), *(label["text"] for label in driver.get_items("label"))]
    texts += [effect["text"] for effect in driver.effects if effect["name"] == "announce"]
    return {NAMES.sub("", html.unescape(text)) for text in texts}


def press_each(driver, names, back=()):
    texts = set()
    for name in names:
        if name in driver.action_names:
            driver.press(name)
            texts |= collect_text(driver)
            driver.press(*back)
    return texts


def collect_lesson_text(place, languages):
    """Walk a place, and at each new step look at every tab of the Dad Track. Then look through the menu."""
    driver, texts, step_ids = HeadlessDriver(place, languages=languages), set(), set()
    texts |= press_each(driver, ["talk"])
    for action in [*(WALKS.get(place) or load_walk(place)), "menu"]:
        texts |= collect_text(driver)
        if driver.step_id not in step_ids:
            step_ids.add(driver.step_id)
            texts |= press_each(driver, ["dad", "tab-brain", "tab-card", "tab-notes", "tab-dad", "dad"])
        driver.perform(action)
    dialog_names = ["journal", "levels", "notebook", "backpack", "players", "backup", "guide"]
    return texts | press_each(driver, dialog_names, back=["close", "menu"])


@pytest.mark.parametrize("code", TRANSLATED_LANGUAGES)
def test_every_message_is_translated_and_none_is_stale(code):
    expected = {(message.id, message.context) for part in extract_all_messages().values() for message in part}
    translated = {
        key for key, message in load_catalog(code).items() if not is_untranslated(message) and not message.fuzzy
    }
    assert translated == expected, f"run `python -m tools.messages {code}`, and fill in the blanks"


@pytest.mark.parametrize("code", TRANSLATED_LANGUAGES)
def test_translations_keep_placeholders(code):
    for message in load_catalog(code).values():
        for text in filter(None, list_forms(message.string)):
            assert find_placeholders(text) in map(find_placeholders, list_forms(message.id)), text


def test_spanish_opens_its_questions_and_exclamations():
    for message in load_catalog("es").values():
        for text in list_forms(message.string):
            assert (text.count("¿"), text.count("¡")) == (text.count("?"), text.count("!")), text


@pytest.mark.parametrize(
    ("languages", "expected"),
    [(["es"], "es"), (["es-419", "en"], "es"), (["eu", "ES-es"], "es"), (["en-US", "es"], "en"), (["eu"], "en")],
)
def test_browser_languages_select_language(languages, expected):
    assert HeadlessDriver(languages=languages).updates["language"] == expected


@pytest.mark.parametrize(("browser", "selected", "greeting"), [("en", "es", "¡Ayuda!"), ("es", "en", "Help!")])
def test_menu_language_survives_reload(browser, selected, greeting):
    driver = HeadlessDriver("pasture", languages=[browser])
    driver.press("talk", "menu", f"language-{selected}")
    assert driver.speech.startswith(greeting)
    set_catalog(None)
    driver.reload()
    assert driver.updates["language"] == selected
    assert driver.speech.startswith(greeting)


def test_plurals_and_numbers():
    activate_language("es", [])
    assert [ngettext("{n} fence", "{n} fences", n) for n in (0, 1, 2)] == ["0 cercas", "1 cerca", "2 cercas"]
    assert (format_number(-0.5), format_number(2.5e7), format_percent(0.95)) == (
        "−0,50",
        "2,50e+07",
        "95\N{NO-BREAK SPACE}%",
    )


@pytest.mark.parametrize(
    "place", [PLACE_IDS[0], *(pytest.param(link, marks=pytest.mark.extended) for link in [*PLACE_IDS[1:], *WALKS])]
)
def test_spanish_walk_shows_no_english(place):
    # English goes first, to fill any cache that would carry its words over.
    assert len(find_words(" ".join(collect_lesson_text(place, ["en"]))) & get_english_only_words()) > 100
    texts = collect_lesson_text(place, SPANISH)
    assert {text: english for text in texts if (english := find_words(text) & get_english_only_words())} == {}
    assert [text for text in texts if re.search(r"(?<!Python )\d\.\d", text)] == []
