"""Zombie Fence, or Two Neurons and a Boss."""

from pylab.i18n import N_
from pylab.lesson_framework import Chapter, Choice, LessonDefinition, RealWorldExample, steps
from pylab.lessons.pasture import explanation, one_fence, own_puzzle, parent_panel, prompts, river_valley
from pylab.lessons.pasture.state import STATE_RECORD, PastureState

_MAIL = RealWorldExample(
    N_("Sorting mail"),
    Choice(N_("Real letters"), "real-letter"),
    Choice(N_("Junk mail"), "real-junk"),
    N_("Its examples are letters that people sorted."),
)

_ENDING = Chapter[PastureState](
    "totem",
    "",
    [
        steps.RewardStep(
            "totem", N_("A totem for you, and an antenna for me!"), guests=("sheep", "sheep"), prompt=prompts.TOTEM
        ),
        steps.FarewellStep(
            "goodbye",
            N_("Grown-ups call this machine learning. It sorts mail too!"),
            _MAIL,
            prompt=prompts.REAL_WORLD,
            render_maths=lambda _runner: parent_panel.render_chatbot_page(),
        ),
    ],
    is_required=False,
)

_REQUIRED_CHAPTERS = (one_fence.CHAPTER, river_valley.CHAPTER, own_puzzle.CHAPTER, explanation.CHAPTER)
LESSON = LessonDefinition(
    STATE_RECORD,
    [*_REQUIRED_CHAPTERS, _ENDING, one_fence.MEADOW_EDITOR, one_fence.FLOOR_GAME],
    render_maths=parent_panel.render_maths,
    experiment_card=parent_panel.EXPERIMENT_CARD,
    lab_notes=prompts.LAB_NOTES,
)
