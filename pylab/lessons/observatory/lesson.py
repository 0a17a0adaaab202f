"""The parts of a unit, backpropagation, and generalisation to real stars."""

from pylab.i18n import N_
from pylab.lesson_framework import Chapter, Choice, LessonDefinition, RealWorldExample, steps
from pylab.lessons.observatory import checkerboard, matrices, one_neuron, prompts, real_sky, rules, sky, sorter
from pylab.lessons.observatory.experiment_report import EXPERIMENT_CARD
from pylab.lessons.observatory.notebook import CHART_THEME, SPRITES
from pylab.lessons.observatory.parent_panel import render_lesson_inspector, render_maths
from pylab.lessons.observatory.state import STATE_RECORD, ObservatoryState

_SKY_SURVEY = RealWorldExample(
    N_("Sorting the whole sky"),
    Choice(N_("A galaxy"), "real-galaxy"),
    Choice(N_("A star"), "star-unknown"),
    N_("Its examples are pictures that people sorted first."),
    (SPRITES[1], SPRITES[0]),
)

_ENDING = Chapter[ObservatoryState](
    "lens",
    "",
    [
        steps.RewardStep(
            "lens", N_("You checked my sorter against the real sky. This lens is yours!"), prompt=prompts.LENS
        ),
        steps.DialogueStep(
            "real-world", N_("Grown-ups call passing blame backpropagation. Big telescopes use it too!"), _SKY_SURVEY
        ),
        steps.FarewellStep(
            "goodbye",
            N_("Stay and tap the stars as long as you like. Can you find our Sun?"),
            real_sky.render_real_stars,
            required_runs=[real_sky.RETRAINED_RUN],
        ),
    ],
    is_required=False,
)

_CHAPTER_MODULES = (sky, one_neuron, sorter, rules, matrices, checkerboard, real_sky)
LESSON = LessonDefinition(
    STATE_RECORD,
    [*(module.CHAPTER for module in _CHAPTER_MODULES), _ENDING],
    render_maths=render_maths,
    render_inspector=render_lesson_inspector,
    theme=CHART_THEME,
    experiment_card=EXPERIMENT_CARD,
    lab_notes=prompts.LAB_NOTES,
)
