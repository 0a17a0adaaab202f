"""The player is the output unit: behind a curtain, they classify each animal from the two fences' answers alone."""

from dataclasses import dataclass
from functools import partial

import htpy as h

from pylab import ui
from pylab.animals import SHEEP, ZOMBIE
from pylab.i18n import N_, _
from pylab.lab import ManualLine
from pylab.lesson_framework import Choice, render_choice_buttons
from pylab.lessons.pasture.datasets import RIVER
from pylab.lessons.pasture.state import PastureRunner
from pylab.nn.rng import Mulberry32

REQUIRED_STREAK = 4
_LINES = (ManualLine(0.7, 0.5, 180), ManualLine(0.3, 0.5, 0))
_ROWS_BY_GROUP = ((3, 4, 5), (0, 1, 2), (6, 7, 8), (3, 4, 5))
"""Sheep, left zombies, right zombies and sheep again. Each block of four rounds draws one row from each."""
_CHOICES = {"sheep": Choice(N_("Sheep"), "sheep"), "zombie": Choice(N_("Zombie"), "zombie")}
_MAX_ROUND_COUNT = 200


@dataclass
class _Reveal:
    is_shown: bool = False


def _get_row(runner: PastureRunner, round_index: int) -> tuple[float, ...]:
    block, position = divmod(round_index, len(_ROWS_BY_GROUP))
    rng = Mulberry32(1 + block + 1000 * runner.attempt.number)
    row_indices = [rows[rng.randrange(len(rows))] for rows in _ROWS_BY_GROUP]
    return RIVER.rows[sorted(row_indices, key=lambda _index: rng.uniform_signed())[position]]


def _build_round(runner: PastureRunner, round_index: int, *, is_revealed: bool = True) -> ui.CurtainRound:
    x, y, label = _get_row(runner, round_index)
    sides = [line.boundary.signed_distance(x, y) >= 0 for line in _LINES]
    description = " ".join(
        _("Fence {number}: safe side.", number=i) if is_safe else _("Fence {number}: wrong side.", number=i)
        for i, is_safe in enumerate(sides, 1)
    )
    signals = tuple("flag-safe" if is_safe else "flag-alarm" for is_safe in sides)
    if not is_revealed:
        return ui.CurtainRound(signals, description)
    name = "sheep" if label == SHEEP else "zombie"
    description += " " + _("It was a {kind}.", kind=_(runner.theme.class_names[int(label)]))
    return ui.CurtainRound(signals, description, name, runner.state.output_unit_answers[round_index] == label)


def _count_streak(runner: PastureRunner) -> int:
    answers = runner.state.output_unit_answers
    errors = (i for i in reversed(range(len(answers))) if answers[i] != _get_row(runner, i)[2])
    return len(answers) - 1 - next(errors, -1)


def has_streak(runner: PastureRunner) -> bool:
    return _count_streak(runner) >= REQUIRED_STREAK


def render_output_unit_game(runner: PastureRunner) -> ui.Screen:
    answers, effects = runner.state.output_unit_answers, runner.session.effects
    reveal = runner.get_transient_state(_Reveal)
    is_revealed = bool(answers) and (reveal.is_shown or has_streak(runner))

    def answer(choice_id: str) -> None:
        if len(answers) >= _MAX_ROUND_COUNT:
            answers.clear()
        answers.append(SHEEP if choice_id == "sheep" else ZOMBIE)
        reveal.is_shown = True
        effects.play_sound("solved" if has_streak(runner) else "right" if _count_streak(runner) else "wrong")
        effects.announce(_build_round(runner, len(answers) - 1).description)

    current = _build_round(runner, len(answers) - is_revealed, is_revealed=is_revealed)
    history = [_build_round(runner, i) for i in range(len(answers))[-REQUIRED_STREAK - 1 :]]
    sources = [("neuron", _("Fence {number}", number=i)) for i in (1, 2)]
    scene = ui.build_curtain_scene(sources, current, history, slot_count=REQUIRED_STREAK + 1)
    streak = min(REQUIRED_STREAK, _count_streak(runner))
    stars = [ui.render_sprite("icon-star" if i < streak else "icon-star-empty") for i in range(REQUIRED_STREAK)]
    score = h.p(".indicators")[stars, h.b[_("{count} of {total} in a row", count=streak, total=REQUIRED_STREAK)]]
    scene.items += [ui.build_confetti()] if has_streak(runner) else []
    if is_revealed:
        hide = partial(setattr, reveal, "is_shown", False)
        controls = ui.render_button("another", _("Next animal"), hide, icon="icon-next", primary=True)
    else:
        controls = render_choice_buttons(_CHOICES, answer)
    return ui.Screen("", controls, scene, score=score, is_question=not (is_revealed or runner.is_satisfied))


def is_after_error(runner: PastureRunner) -> bool:
    """Return whether a wrong answer is on display."""
    return runner.get_transient_state(_Reveal).is_shown and not _count_streak(runner)
