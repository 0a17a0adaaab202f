"""Trains three hidden units and ten on a checkerboard, from twenty seeds each."""

from dataclasses import dataclass
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import Job, run_in_sequence, train
from pylab.lesson_framework import Choice, Step, render_job_button, steps
from pylab.lessons.observatory.configs import RACE_SEEDS, RACE_WIDTHS, build_checkerboard, build_race_config
from pylab.lessons.observatory.state import ObservatoryRunner, ObservatoryState, Race

WINNER_CHOICES = {
    "three": Choice(N_("Three"), "neuron"),
    "ten": Choice(N_("Ten"), "icon-brain"),
    "tie": Choice(N_("A tie"), "icon-flip"),
}


@dataclass
class _ActiveRace:
    race: Race | None = None


def run_race(race: Race) -> Job[Race]:
    """Fill `race` seed by seed, so that its progress can be displayed."""
    dataset, counts_by_width = build_checkerboard(race.size), dict(zip(RACE_WIDTHS, race.correct_counts))
    jobs = [train(dataset, build_race_config(width, seed)) for seed in RACE_SEEDS for width in RACE_WIDTHS]
    yield from run_in_sequence(jobs, lambda run: counts_by_width[run.first_layer_size].append(run.correct_count))
    return race


def get_winner(race: Race) -> str:
    narrow, wide = race.solved_counts
    return "tie" if narrow == wide else "ten" if wide > narrow else "three"


def describe_race(size: int, runner: ObservatoryRunner) -> str:
    if not (race := runner.state.get_race(size)):
        return ""
    narrow, wide = race.solved_counts
    return _("Three neurons solve it in {narrow} of 20 starts, ten in {wide}.", narrow=narrow, wide=wide)


def _render_results(race: Race) -> Node:
    """Render a square per seed: a star if it solved the board, and otherwise its correct count."""

    def render_width(width: int, counts: list[int], wins: int) -> Node:
        cells = [h.span(".solved")[ui.render_sprite("star-giant")] if n == race.size**2 else h.span[n] for n in counts]
        return h.section[
            h.h2[_("{width} neurons", width=width)],
            h.div(".seed-grid", aria_hidden="true")[cells, [h.span(".pending")] * (len(RACE_SEEDS) - len(counts))],
            h.p(".result")[_("Solved: {wins} of {starts}", wins=wins, starts=len(counts))],
        ]

    sections = map(render_width, RACE_WIDTHS, race.correct_counts, race.solved_counts)
    legend = h.p(".race-legend")[_("Each square is one start. A star means all {total} right.", total=race.size**2)]
    return [h.div(".comparison.figure-row")[sections], legend]


def _render_race(size: int, runner: ObservatoryRunner) -> ui.Screen:
    session, active = runner.session, runner.get_transient_state(_ActiveRace)

    def start() -> None:
        active.race = Race(size)
        session.effects.play_sound("train")
        session.jobs.start(run_race(active.race), runner.state.races.append)

    race = (active.race if session.jobs.active_job else runner.state.get_race(size)) or Race(size)
    return ui.Screen("", render_job_button(runner, "race", _("RACE"), start), board=_render_results(race))


def build_race_step(step_id: str, size: int, invitation: str) -> Step[ObservatoryState]:
    """Return the race on a `size` × `size` board, which answers the prediction `step_id`-guess."""
    return steps.ExerciseStep(
        step_id,
        invitation,
        partial(_render_race, size),
        is_complete=lambda runner: bool(runner.state.get_race(size)),
        success_speech=steps.reveal_prediction(f"{step_id}-guess"),
    )
