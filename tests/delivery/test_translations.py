from gettext import GNUTranslations
from io import BytesIO

from pylab.page_messages import PAGE_MESSAGES
from tools import messages
from tools.translations import translate_page_messages, write_catalogs

HEADER = 'msgid ""\nmsgstr "Language: es\\nPlural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'


def test_write_catalogs_merges_files_and_prefers_first_translation(tmp_path):
    (tmp_path / "es").mkdir()
    first = 'msgid "Try again"\nmsgstr ""\n\nmsgid "Sheep"\nmsgstr "Oveja"\n'
    second = (
        'msgid "Try again"\nmsgstr "Inténtalo otra vez"\n\nmsgid "Sheep"\nmsgstr "Cordero"\n\n'
        'msgctxt "decimal mark"\nmsgid "."\nmsgstr ","\n\n'
        'msgid "fence"\nmsgid_plural "fences"\nmsgstr[0] "valla"\nmsgstr[1] "vallas"\n'
    )
    for name, text in (("a", first), ("b", second)):
        (tmp_path / f"es/{name}.po").write_text(HEADER + text, "utf-8")
    catalogs = write_catalogs(tmp_path)
    spanish = GNUTranslations(BytesIO((tmp_path / "es.mo").read_bytes()))
    assert spanish.info()["language"] == "es"
    assert (spanish.ngettext("fence", "fences", 2), spanish.pgettext("decimal mark", ".")) == ("vallas", ",")
    assert translate_page_messages(catalogs)["es"] == PAGE_MESSAGES | {"retry": "Inténtalo otra vez", "sheep": "Oveja"}


def test_update_catalogs_keeps_fuzzy_flags_and_comments_for_regional_language(tmp_path, monkeypatch):
    source = {"game": ["Sheep", "Loading"], "granary": ["Pebble"]}
    extracted = {name: [messages.Message(text) for text in texts] for name, texts in source.items()}
    monkeypatch.setattr(messages, "extract_all_messages", lambda: extracted)
    (tmp_path / "pt-BR").mkdir()
    (tmp_path / "pt-BR/game.po").write_text(
        '# Ask a teacher.\n#, fuzzy\nmsgid "Sheep"\nmsgstr "Ovelha"\n\n'
        '# A small stone.\nmsgid "Pebble"\nmsgstr "Seixo"\n\nmsgid "Removed"\nmsgstr "Removido"\n'
    )
    messages.update_catalogs("pt-BR", tmp_path)
    actual = {
        message.id: (message.string, message.fuzzy, message.user_comments)
        for message in messages.load_translations("pt-BR", tmp_path).values()
    }
    assert actual == {
        "Sheep": ("Ovelha", True, ["Ask a teacher."]),
        "Loading": ("", False, []),
        "Pebble": ("Seixo", False, ["A small stone."]),
    }
    assert "Seixo" in (tmp_path / "pt-BR/granary.po").read_text()
    assert translate_page_messages(write_catalogs(tmp_path))["pt-BR"]["sheep"] == "Sheep"
