"""The Golem Brain Workshop: two chapters that earn the crown, then free play around the workbench."""

from dataclasses import replace
from functools import partial

from pylab.i18n import N_
from pylab.lesson_framework import Chapter, Choice, LessonDefinition, RealWorldExample, Step, steps
from pylab.lessons.workshop import bench, introduction, lost_sheep, parent_panel, prompts, shelf, stump
from pylab.lessons.workshop.comparison import render_comparison
from pylab.lessons.workshop.drawer import DRAWER_STEP
from pylab.lessons.workshop.puzzle_editor import render_draft
from pylab.lessons.workshop.shared_puzzle import SHARED_PUZZLE_STEP, open_share_link
from pylab.lessons.workshop.sharing import build_share_dialog
from pylab.lessons.workshop.state import STATE_RECORD, WorkshopState
from pylab.lessons.workshop.trainer import PREDICTION_STEP, TRAINER_SLOT, render_training_step
from pylab.lessons.workshop.wall.board import render_board
from pylab.lessons.workshop.wall.overview import render_overview
from pylab.lessons.workshop.wall.result import NIGHT_STEP, RIVAL_STEP
from pylab.lessons.workshop.wall.stars import add_star_publishing

_FACE_UNLOCK = RealWorldExample(
    N_("Unlocking a phone"),
    Choice(N_("Your face"), "player-down"),
    Choice(N_("Other faces"), "grain-keeper"),
    N_("Its night test is faces that it never saw."),
)
_Sandbox = steps.SandboxStep[WorkshopState]
_OptionalChapter = partial(Chapter[WorkshopState], is_required=False)

_ENDING_STEPS: list[Step[WorkshopState]] = [
    steps.RewardStep(
        "crown", N_("We test a brain on new animals! You have earned this crown."), guests=("neuron", "boss")
    ),
    steps.DialogueStep(
        "real-world",
        N_("Grown-ups call this testing a model. Phones that know faces get tested too!"),
        _FACE_UNLOCK,
        next_label=N_("Workbench"),
        prompt=prompts.REAL_WORLD,
    ),
]
_TRAINER_STEPS = [
    PREDICTION_STEP,
    _Sandbox("build", render_training_step, run_slot=TRAINER_SLOT, describes_checkpoint=True, prompt=prompts.TRAINING),
    _Sandbox("compare", render_comparison, run_slot=TRAINER_SLOT, prompt=prompts.COMPARISON),
    SHARED_PUZZLE_STEP,
]
_OVERVIEW = _Sandbox("puzzles", render_overview, prompt=prompts.WALL)
_BOARD = _Sandbox("fences", render_board, undo_fields=("board",))
_DRAFT_EDITOR = _Sandbox("make", render_draft, undo_fields=("draft_dataset",), prompt=prompts.EDITOR)
_STUMP_EDITOR = _Sandbox("stump", stump.render_editor, undo_fields=("stump_dataset",), prompt=prompts.STUMP)
_CHAPTERS = [
    introduction.CHAPTER,
    lost_sheep.CHAPTER,
    _OptionalChapter("crown", "", _ENDING_STEPS),
    _OptionalChapter("bench", N_("Workbench"), [_Sandbox("bench", bench.render_bench, prompt=prompts.BENCH)]),
    _OptionalChapter("puzzles", N_("Puzzles"), [_OVERVIEW, _BOARD, RIVAL_STEP, NIGHT_STEP], state_fields=("outcome",)),
    _OptionalChapter("trainer", "", _TRAINER_STEPS),
    _OptionalChapter("make", N_("Make a puzzle"), [_DRAFT_EDITOR]),
    _OptionalChapter("shelf", N_("Shelf"), [_Sandbox("shelf", shelf.render_shelf)]),
    _OptionalChapter("stump", N_("Stump the Golem"), [_STUMP_EDITOR, stump.TRAINING_STEP]),
    _OptionalChapter("drawer", N_("The grown-up's drawer"), [DRAWER_STEP]),
]

LESSON = LessonDefinition(
    STATE_RECORD,
    [replace(chapter, steps=[add_star_publishing(step) for step in chapter.steps]) for chapter in _CHAPTERS],
    render_maths=parent_panel.render_maths,
    experiment_card=parent_panel.EXPERIMENT_CARD,
    lab_notes=prompts.LAB_NOTES,
    open_link=open_share_link,
    dialogs={"share": build_share_dialog, "shelf-item": shelf.build_item_dialog, "stump-size": stump.build_size_dialog},
)
