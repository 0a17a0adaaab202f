"""Questions on what one neuron and a small network can do, on fields that the Pasture does not show."""

from collections.abc import Sequence
from functools import cache, partial

import htpy as h
from htpy import Node

from pylab.animals import SHEEP, ZOMBIE
from pylab.dialogs.class_kit.quiz.question import Option, Question, find_best_index
from pylab.i18n import _
from pylab.lab.dataset import Dataset, Point
from pylab.lab.geometry.boundaries import get_decision_boundaries
from pylab.lab.jobs import run_to_completion
from pylab.lab.run import TrainingConfig, TrainingRun
from pylab.lab.solver.search import solve
from pylab.lab.training import train
from pylab.nn.network import Network
from pylab.runtime.theme import PASTURE_THEME
from pylab.ui.plots.thumbnail import build_svg_path, render_outlined_path, render_svg_sprite, render_thumbnail
from pylab.ui.scene.descriptions import describe_field, describe_region
from pylab.ui.widgets.badges import get_unit_colour
from pylab.ui.widgets.controls import render_sprite


def _build_field(sheep: Sequence[Point], zombies: Sequence[Point]) -> Dataset:
    return Dataset.from_rows([*((*point, SHEEP) for point in sheep), *((*point, ZOMBIE) for point in zombies)])


def _rotate(dataset: Dataset) -> Dataset:
    return Dataset.from_rows((1 - y, x, label) for x, y, label in dataset.rows)


_CORNER = _build_field([(0.2, 0.8), (0.5, 0.85), (0.17, 0.5)], [(0.8, 0.6), (0.55, 0.25), (0.83, 0.2)])
_STRIP = _build_field([(0.2, 0.5), (0.5, 0.5), (0.8, 0.5)], [(0.3, 0.85), (0.7, 0.85), (0.3, 0.15), (0.7, 0.15)])
_SLOPE = _build_field([(0.2, 0.2), (0.5, 0.5), (0.8, 0.8)], [(0.17, 0.7), (0.35, 0.85), (0.65, 0.15), (0.83, 0.3)])
_CROSS = _build_field([(0.25, 0.25), (0.75, 0.75)], [(0.25, 0.75), (0.75, 0.25)])
_ISLAND = _build_field([(0.5, 0.5)], [(0.5, 0.85), (0.17, 0.25), (0.83, 0.25)])
_NOOK = _build_field(
    [(0.15, 0.15), (0.55, 0.15), (0.15, 0.55), (0.55, 0.55)], [(0.15, 0.85), (0.85, 0.15), (0.85, 0.85)]
)
_BAND = _build_field([(0.2, 0.25), (0.5, 0.15), (0.8, 0.35)], [(0.2, 0.65), (0.5, 0.6), (0.8, 0.8)])
_PATHS: tuple[tuple[list[Point], ...], ...] = (
    (
        [(0.1 * i, 0.2 + 0.025 * (i - 5) ** 2) for i in range(11)],
        [(0, 0.3), (1, 0.75)],
        [(0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75), (0.25, 0.25)],
    ),
    ([(0.3, 0), (0.3, 0.6), (1, 0.6)], [(0.7, 0), (0.35, 1)], [(0.5, 0.8), (0.2, 0.25), (0.8, 0.25), (0.5, 0.8)]),
)
"""For each case: a bent, a straight and a closed fence."""


@cache
def _solve(dataset: Dataset, unit_count: int) -> TrainingRun:
    return run_to_completion(solve(dataset, unit_count))


def _render_field(dataset: Dataset, network: Network | None = None, overlay: Node = None) -> Node:
    boundaries = get_decision_boundaries(network) if network else ()
    return render_thumbnail(dataset, boundaries, label=describe_field(dataset, network, PASTURE_THEME), overlay=overlay)


def _render_units(unit_count: int) -> Node:
    return [render_sprite("neuron", "figure")] * unit_count


def _render_prompt(*pictures: Node) -> Node:
    return h.div(".quiz-picture")[
        h.div(".quiz-query")[pictures, render_sprite("icon-right"), render_sprite("icon-question", "figure")]
    ]


def ask_shape(case: int) -> Question:
    def render_path(points: list[Point]) -> Node:
        return render_thumbnail(Dataset(), overlay=render_outlined_path(build_svg_path(points), get_unit_colour(0)))

    labels = (_("A bent fence"), _("A straight fence"), _("A closed pen"))
    return Question(
        _("Which of these can one neuron make?"),
        _render_prompt(_render_units(1), render_sprite("icon-hammer", "figure")),
        list(map(Option, map(render_path, _PATHS[case]), labels)),
        partial(find_best_index, _PATHS[case], lambda points: len(points) == 2),
    )


def ask_separable(case: int) -> Question:
    fields = [(_CROSS, _STRIP, _CORNER), (_rotate(_ISLAND), _rotate(_SLOPE), _BAND)][case]
    labels = (_("An island") if case else _("A cross"), _("A strip"), _("Two groups"))
    return Question(
        _("Where can one neuron keep every zombie from the sheep?"),
        _render_prompt(_render_units(1), render_sprite("icon-star", "figure")),
        list(map(Option, map(_render_field, fields), labels)),
        partial(find_best_index, fields, lambda dataset: _solve(dataset, 1).is_solved),
    )


def ask_stuck(case: int) -> Question:
    dataset = (_CROSS, _rotate(_SLOPE))[case]
    jobs = [
        partial(solve, dataset, 2),
        partial(train, dataset, TrainingConfig((), 4, 1000, 1)),
        partial(train, dataset, TrainingConfig((), 4, 100, 2)),
    ]
    options = [
        Option([render_sprite("icon-plus"), _render_units(1)], _("Add a neuron")),
        Option([render_sprite("icon-train", "figure"), render_sprite("icon-replay", "figure")], _("Train for longer")),
        Option(render_sprite("icon-dice", "figure"), _("Start again")),
    ]
    picture = _render_prompt(
        _render_field(dataset, _solve(dataset, 1).get_network()), render_sprite("golem-puzzled", "figure")
    )
    return Question(
        _("This neuron is stuck. What will help?"),
        picture,
        options,
        partial(find_best_index, jobs, lambda create_job: run_to_completion(create_job()).is_solved),
    )


def ask_unit_count(case: int) -> Question:
    dataset, counts = (_SLOPE, _NOOK)[case], (1, 2, 3)
    return Question(
        _("What is the fewest fences that keep these sheep safe?"),
        _render_prompt(_render_field(dataset)),
        [Option(render_sprite(f"plot-fences-{count}", "figure"), str(count)) for count in counts],
        lambda: next(index for index, count in enumerate(counts) if _solve(dataset, count).is_solved),
    )


def ask_both_sides(case: int) -> Question:
    dataset, point = ((_STRIP, (0.9, 0.85)), (_SLOPE, (0.88, 0.1)))[case]
    network = _solve(dataset, 2).get_network()
    field_picture = _render_field(dataset, network, render_svg_sprite("mystery-box", point, 0.2))
    return Question(
        _("Just one fence calls this box safe. What does the boss say?"),
        _render_prompt(field_picture, render_sprite("boss", "figure", describe_region(*point))),
        [
            Option(render_sprite("zombie", "figure"), _("zombie")),
            Option(render_sprite("sheep", "figure"), _("sheep")),
            Option(render_sprite("boss-unsure", "figure"), _("I do not know")),
        ],
        lambda: int(network.predict_proba([[value] for value in point])[0] >= 0.5),
    )
