"""The texts and themes that a lesson's notebook pages refer to by id."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pylab.runtime.theme import PASTURE_THEME, DatasetTheme


@dataclass(frozen=True)
class NotebookCatalog:
    """Part of a `Place`, so pages display without their lesson's code. Ids are stored, so they never change."""

    titles: Mapping[str, str] = field(default_factory=dict)
    predictions: Mapping[str, str] = field(default_factory=dict)
    """Untranslated sentences, by id."""
    themes: Mapping[str, DatasetTheme] = field(default_factory=lambda: {"default": PASTURE_THEME})
    """The first is the default."""
    version_1_ids: Mapping[str, str] = field(default_factory=dict)
    """Ids by the English text that version-1 pages hold, for each title or prediction that has been reworded."""

    def find_id(self, texts: Mapping[str, str], version_1_text: str) -> str:
        """Return the key in `texts` of `version_1_text`, or "" if there is none."""
        matching_id = next((key for key, text in texts.items() if text == version_1_text), "")
        return matching_id or self.version_1_ids.get(version_1_text, "")
