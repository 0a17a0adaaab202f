"""Language selection."""

from collections.abc import Sequence

from pylab import files
from pylab.i18n import LANGUAGES, get_language, set_catalog


def activate_language(device_language: str, browser_languages: Sequence[str]) -> None:
    """Activate `device_language`, or else the first supported tag in `browser_languages`, or English."""
    codes = [device_language, *(tag.partition("-")[0].lower() for tag in browser_languages), "en"]
    code = next(code for code in codes if code in LANGUAGES)
    if code != get_language():
        set_catalog(None if code == "en" else files.read_asset(f"assets/translations/{code}.mo"))
