"""The lab notebook: one stored page per run, with its prediction and drawing."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from pylab.lab.run import TrainingRun
from pylab.runtime.notebook_catalog import NotebookCatalog
from pylab.runtime.session import Session
from pylab.runtime.theme import DatasetTheme
from pylab.storage.migrations import rename_keys
from pylab.storage.records import RecordType
from pylab.storage.runs import migrate_run_v1_to_v2

MAX_PAGE_CHECKPOINTS = 40
MAX_DRAWING_POINTS = 4000
Ink = Literal["ink", "green", "cyan", "red"]
INK_COLOURS: dict[Ink, str] = {"ink": "#23203a", "green": "#3ddc63", "cyan": "#3fdcf0", "red": "#e0443f"}


@dataclass(frozen=True)
class Stroke:
    ink: Ink
    points: list[tuple[float, float]]

    def __post_init__(self) -> None:
        if not 0 < len(self.points) <= MAX_DRAWING_POINTS:
            raise ValueError(f"a stroke has {len(self.points)} points; expected 1 to {MAX_DRAWING_POINTS}")


@dataclass(frozen=True)
class StoredPage:
    """A page as it is stored. The ids are keys of the `NotebookCatalog` of the place."""

    place_id: str
    date: str
    run: TrainingRun
    title_id: str = ""
    prediction_id: str = ""
    theme_id: str = ""
    drawing: tuple[Stroke, ...] = ()
    test_score: tuple[int, int] | None = None
    """The correct and total counts on the test set."""
    title_text: str = ""
    prediction_text: str = ""
    ground_sprite: str = ""
    """These three hold what version 1 stored instead of the ids, until the catalog has mapped it."""


def _migrate_v1_to_v2(data: Any) -> Any:
    page = rename_keys(place="place_id", title="title_text", guess="prediction_text", held_out="test_score")(data)
    ground_sprite = page.pop("look")["ground"]
    return page | {"run": migrate_run_v1_to_v2(page["run"]), "ground_sprite": ground_sprite}


PAGE_RECORD = RecordType(StoredPage, migrations=(_migrate_v1_to_v2,))


@dataclass(frozen=True)
class NotebookPage:
    """A page with its ids resolved. `title` and `prediction` are untranslated."""

    place: str
    title: str
    date: str
    prediction: str
    run: TrainingRun
    theme: DatasetTheme
    drawing: tuple[Stroke, ...] = ()
    test_score: tuple[int, int] | None = None


def get_page_key(session: Session, number: int) -> str:
    return session.get_player_key(f"notebook/{number}")


def list_page_numbers(session: Session) -> list[int]:
    """Return the current player's page numbers in ascending order."""
    prefix = session.get_player_key("notebook/")
    names = [key.removeprefix(prefix) for key in session.store.list_keys(prefix)]
    return sorted(int(name) for name in names if name.isdecimal() and len(name) < 10)


def _get_catalog(session: Session, page: StoredPage) -> NotebookCatalog:
    return session.notebook_catalogs.get(page.place_id) or NotebookCatalog()


def load_stored_page(session: Session, number: int) -> StoredPage | None:
    """Return the page, with each version-1 text that its catalog knows replaced by the id."""
    page = session.store.get(get_page_key(session, number), PAGE_RECORD)
    if not page:
        return None
    catalog = _get_catalog(session, page)
    if title_id := catalog.find_id(catalog.titles, page.title_text):
        page = replace(page, title_id=title_id, title_text="")
    if prediction_id := catalog.find_id(catalog.predictions, page.prediction_text):
        page = replace(page, prediction_id=prediction_id, prediction_text="")
    if theme_id := next((key for key, theme in catalog.themes.items() if theme.ground == page.ground_sprite), ""):
        page = replace(page, theme_id=theme_id, ground_sprite="")
    return page


def read_page(session: Session, number: int) -> NotebookPage | None:
    """Return the page for display, or None if it is missing or unreadable."""
    page = load_stored_page(session, number)
    if not page:
        return None
    catalog = _get_catalog(session, page)
    return NotebookPage(
        page.place_id,
        catalog.titles.get(page.title_id, page.title_text),
        page.date,
        catalog.predictions.get(page.prediction_id, page.prediction_text),
        page.run,
        catalog.themes.get(page.theme_id) or next(iter(catalog.themes.values())),
        page.drawing,
        page.test_score,
    )


def append_page(session: Session, page: StoredPage) -> int:
    """Store `page` after the last one, and return its number."""
    number = max(list_page_numbers(session), default=0) + 1
    session.store.put(get_page_key(session, number), PAGE_RECORD, page)
    return number


def save_drawing(session: Session, number: int, drawing: tuple[Stroke, ...]) -> None:
    if page := load_stored_page(session, number):
        session.store.put(get_page_key(session, number), PAGE_RECORD, replace(page, drawing=drawing))
