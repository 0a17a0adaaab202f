"""Writes a lesson's runs into the lab notebook."""

from typing import Any

from pylab.lab.dataset import Dataset
from pylab.lab.run import TrainingRun
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.notebook import MAX_PAGE_CHECKPOINTS, StoredPage, append_page


def record_run(
    runner: LessonRunner[Any],
    title_id: str,
    run: TrainingRun,
    prediction_id: str = "",
    *,
    test_set: Dataset | None = None,
) -> int:
    """Store `run` as a new page, scored on `test_set` if given, and return the page number.

    The ids are keys of the place's `NotebookCatalog`. An unknown `prediction_id` counts as no prediction.
    """
    catalog = runner.place.notebook
    if title_id not in catalog.titles:
        raise ValueError(f"title_id is {title_id!r}; expected one of {list(catalog.titles)}")
    page = StoredPage(
        runner.place.id,
        runner.session.today,
        run.downsample(MAX_PAGE_CHECKPOINTS),
        title_id,
        prediction_id if prediction_id in catalog.predictions else "",
        next((theme_id for theme_id, theme in catalog.themes.items() if theme == runner.theme), ""),
        test_score=(test_set.evaluate(run.get_network()).correct_count, len(test_set)) if test_set else None,
    )
    return append_page(runner.session, page)
