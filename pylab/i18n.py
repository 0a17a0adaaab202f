"""Translation and number formatting. Messages are translated when they are rendered."""

from collections.abc import Mapping
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

LANGUAGES = {"en": "English", "es": "Español"}
"""Native names by language code. Every code except `en` has a directory in `assets/translations/`."""

_catalog: NullTranslations = NullTranslations()


class Verbatim(str):
    """User-supplied text, such as a column name, that `_` returns untranslated."""


def set_catalog(compiled: bytes | None) -> None:
    """Activate the gettext catalog in `compiled` (.mo bytes), or English if it is None."""
    global _catalog
    _catalog = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()


def get_language() -> str:
    """Return the active language code."""
    return _catalog.info().get("language", "en")


def _(message: str, /, **values: object) -> str:
    """Translate `message` and substitute `values` for its placeholders."""
    text = _catalog.gettext(message) if message and not isinstance(message, Verbatim) else message
    return text.format(**values) if values else text


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate `singular` or `plural` according to `n`, and substitute `n` and `values`."""
    return _catalog.ngettext(singular, plural, n).format(n=n, **values)


def N_(message: str) -> str:
    """Mark `message` for extraction without translating it."""
    return message


def format_number(value: float, digits: int = 2) -> str:
    """Format `value` with `digits` decimals, the locale's decimal mark and U+2212. From 1e7, use an exponent."""
    text = f"{value:z.{digits}f}" if abs(value) < 1e7 else f"{value:.2e}"
    # Translators: the decimal mark, between the whole part and the fraction.
    return text.replace("-", "−").replace(".", _catalog.pgettext("decimal mark", "."))


def format_against_threshold(value: float, threshold: float, digits: int = 2) -> str:
    """Format `value` with at least `digits` decimals, and enough that it stays on its side of `threshold`."""
    digits = next((d for d in range(digits, 17) if (round(value, d) >= threshold) == (value >= threshold)), 17)
    return format_number(value, digits)


def format_percent(fraction: float) -> str:
    """Format `fraction` (0 to 1) as a whole percentage."""
    return _("{number}%", number=format_number(100 * fraction, 0))


def format_counts(counts: Mapping[str, int]) -> str:
    """Format the `counts` of metrics or of a run as `hits/total`."""
    return "{hits}/{total}".format_map(counts)
