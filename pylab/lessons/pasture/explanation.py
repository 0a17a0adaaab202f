"""The player explains the three ideas with cards, and applies them to a new dataset."""

from functools import partial
from typing import NamedTuple

import htpy as h

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import TrainingRun, solve
from pylab.lesson_framework import Chapter, Choice, Step, render_run, steps
from pylab.lesson_framework.run_descriptions import describe_verdict, with_puzzled_host
from pylab.lessons.pasture import prompts
from pylab.lessons.pasture.datasets import HORIZONTAL_STRIP, HORIZONTAL_STRIP_TEST_SET
from pylab.lessons.pasture.illustrations import render_idea
from pylab.lessons.pasture.inference import add_mystery_animals
from pylab.lessons.pasture.state import PastureRunner, PastureState


class Idea(NamedTuple):
    """Untranslated text. The first of `choices` is correct, and `reply` answers the second."""

    question: str
    choices: dict[str, str]
    reply: str
    clue_sprites: tuple[str, ...]

    @property
    def correct_id(self) -> str:
        return next(iter(self.choices))


IDEAS = (
    Idea(
        N_("Now you teach me! What can one neuron make?"),
        {"straight": N_("A neuron makes one straight fence."), "bend": N_("It can bend its fence.")},
        N_("Hmm, my green fence slid and turned. Did it ever bend?"),
        ("neuron",),
    ),
    Idea(
        N_("What if zombies come from two sides?"),
        {"two": N_("Two sides call for two fences."), "longer": N_("Train for longer.")},
        N_("More time leaves one fence stuck. What did we add?"),
        ("zombie", "sheep", "zombie"),
    ),
    Idea(
        N_("And what does the boss do?"),
        {"both": N_("The boss checks both fences."), "third": N_("The boss builds a third fence.")},
        N_("The boss never sees the grass. Like a teacher, it just hears two answers."),
        ("boss",),
    ),
)
_TRANSFER_QUESTION = N_("How many neurons does this new field need?")


def _render_ideas(completed_count: int, runner: PastureRunner) -> ui.Screen:
    """Render the first `completed_count` ideas, and a clue for each of the others."""
    completed, pending = IDEAS[:completed_count], IDEAS[completed_count:]
    cards = [h.li(".completed")[render_idea(idea.correct_id), _(idea.choices[idea.correct_id])] for idea in completed]
    cards += [h.li(aria_hidden="true")[map(ui.render_sprite, idea.clue_sprites), "?"] for idea in pending]
    screen = ui.Screen(board=h.ol(".idea-cards.icon-list", aria_label=_("What the Golem has been taught"))[cards])
    is_wrong = runner.get_first_answer(runner.step.id) and not runner.is_satisfied
    return with_puzzled_host(runner, screen) if is_wrong else screen


def _build_idea_step(index: int, idea: Idea) -> Step[PastureState]:
    correct_id, distractor_id = idea.choices
    return steps.MultipleChoiceStep(
        f"idea-{correct_id}",
        idea.question,
        {choice_id: Choice(label) for choice_id, label in idea.choices.items()},
        partial(_render_ideas, index),
        correct_id=correct_id,
        replies={distractor_id: idea.reply},
        render_picture=render_idea,
        prompt=prompts.EXPLAIN,
    )


def _render_strip(runner: PastureRunner) -> ui.Screen:
    screen = render_run(runner, dataset=HORIZONTAL_STRIP, test_set=HORIZONTAL_STRIP_TEST_SET)
    return add_mystery_animals(runner, screen)


def _describe_result(runner: PastureRunner, run: TrainingRun) -> str:
    if not run.is_solved:
        return describe_verdict(run)
    if runner.get_first_answer("bet-sideways") == "2":
        return _("Two and a boss, just as you said!")
    return _("Two and a boss did it!")


CHAPTER = Chapter[PastureState](
    "idea-straight",
    N_("Teach the Golem"),
    [
        *(_build_idea_step(index, idea) for index, idea in enumerate(IDEAS)),
        steps.MultipleChoiceStep(
            "bet-sideways",
            _TRANSFER_QUESTION,
            {"1": Choice(N_("One"), "neuron"), "2": Choice(N_("Two and a boss"), "boss")},
            _render_strip,
            correct_id="2",
            replies={"1": N_("Look: zombies above and zombies below. How many neurons?")},
            is_shuffled=False,
            prompt=prompts.SIDEWAYS,
        ),
        steps.TrainingStep(
            "sideways",
            lambda _runner: solve(HORIZONTAL_STRIP, 2),
            _render_strip,
            title_id="sideways",
            starts_on_enter=True,
            progress_speech=_TRANSFER_QUESTION,
            describe_result=_describe_result,
        ),
    ],
)
