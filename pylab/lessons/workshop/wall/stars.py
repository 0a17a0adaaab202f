"""Awards and displays stars."""

from dataclasses import replace

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lesson_framework import Step
from pylab.lessons.workshop.puzzles import PUZZLES, Puzzle
from pylab.lessons.workshop.state import NO_STARS, Stars, WorkshopRunner, WorkshopState

MAX_STAR_COUNT = len(NO_STARS) * len(PUZZLES)


def _publish_star_count(runner: WorkshopRunner) -> None:
    if not runner.is_reviewing and (star_count := runner.state.star_count):
        runner.session.progress.star_counts[runner.place.id] = star_count


def add_star_publishing(step: Step[WorkshopState]) -> Step[WorkshopState]:
    """Return `step`, publishing the star count on activation, so that a migrated save counts at whichever step."""

    def handle_activation(runner: WorkshopRunner) -> None:
        _publish_star_count(runner)
        if step.on_activate:
            step.on_activate(runner)

    return replace(step, on_activate=handle_activation)


def award_stars(runner: WorkshopRunner, puzzle: Puzzle, stars: Stars) -> None:
    """Add `stars` to those of `puzzle`. A star is never lost."""
    previous = runner.state.get_stars(puzzle)
    runner.state.stars[puzzle.id] = previous[0] or stars[0], previous[1] or stars[1], previous[2] or stars[2]
    _publish_star_count(runner)


def render_goals(puzzle: Puzzle, stars: Stars) -> Node:
    """Render the three goals of `puzzle`, marking those in `stars`."""
    goals = [_("All safe"), ngettext("Only {n} fence", "Only {n} fences", puzzle.par), _("Safe at night")]
    if puzzle.kind == "proof":
        goals[:2] = _("Prove it"), _("Only {count} rings", count=puzzle.witness_size)
    won = ui.render_sprite("icon-star", label=_("Star won"))
    missing = ui.render_sprite("icon-star-empty", label=_("No star yet"))
    items = [h.li(".star-won")[won, goal] if is_won else h.li[missing, goal] for goal, is_won in zip(goals, stars)]
    return h.ul(".goals")[items]
