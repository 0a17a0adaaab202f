"""Compiles each language's gettext catalogs, `assets/translations/LANG/*.po`, into `assets/translations/LANG.mo`."""

from functools import partial
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from pylab.page_messages import PAGE_MESSAGES
from tools.bootstrap import ROOT
from tools.cache import get_or_compute

TRANSLATIONS_DIRECTORY = ROOT / "assets/translations"


def compile_catalogs(texts: list[bytes], language: str) -> bytes:
    """Merge the .po files in `texts` into one .mo file. The first translation of a message wins."""
    merged, *others = (read_po(BytesIO(text), locale=language.replace("-", "_"), abort_invalid=True) for text in texts)
    merged.charset = "utf-8"
    for message in (message for catalog in others for message in catalog if message.id):
        existing = merged.get(message.id, message.context)
        if not existing or existing.fuzzy or not any(existing.string or ()):
            merged.delete(message.id, message.context)
            merged[message.id] = message
    compiled = BytesIO()
    write_mo(compiled, merged)
    return compiled.getvalue()


def write_catalogs(directory: Path = TRANSLATIONS_DIRECTORY) -> dict[str, bytes]:
    """Write every `LANG.mo`, and return their contents by language."""
    compiled = {}
    for language in sorted({path.parent.name for path in directory.glob("*/*.po")}):
        texts = [path.read_bytes() for path in sorted((directory / language).glob("*.po"))]
        merge = partial(compile_catalogs, texts, language)
        compiled[language] = get_or_compute(merge, Path(__file__).read_bytes(), language, *texts)
        target = directory / f"{language}.mo"
        if not target.exists() or target.read_bytes() != compiled[language]:
            target.write_bytes(compiled[language])
    return compiled


def translate_page_messages(catalogs: dict[str, bytes]) -> dict[str, dict[str, str]]:
    """Return `PAGE_MESSAGES` by language, translated with the compiled `catalogs`."""
    translations = {language: GNUTranslations(BytesIO(compiled)) for language, compiled in catalogs.items()}
    return {"en": PAGE_MESSAGES} | {
        language: {message_id: translation.gettext(message) for message_id, message in PAGE_MESSAGES.items()}
        for language, translation in translations.items()
    }
