"""The Drawing Hut's chapters and dialogs."""

from pylab.i18n import N_
from pylab.lesson_framework import Chapter, Choice, LessonDefinition, RealWorldExample, steps
from pylab.lessons.drawing_hut import dialogs, pad, parent_panel, prompts
from pylab.lessons.drawing_hut.chapters import fool_it, gate, held_out, someone_else, studio, swap_labels, two_things
from pylab.lessons.drawing_hut.state import STATE_RECORD, HutState

_HANDWRITING = RealWorldExample(
    N_("Reading handwriting"),
    Choice(N_("A two"), "real-digit-two"),
    Choice(N_("A seven"), "real-digit-seven"),
    N_("Its examples are numbers that many people wrote."),
    class_sprites=("doodle-sun", "doodle-fish"),
)

_ENDING = Chapter[HutState](
    "brush",
    "",
    [
        steps.RewardStep(
            "brush", N_("Five stars! This brush is for my teacher."), guests=("doodle-sun", "doodle-fish")
        ),
        steps.DialogueStep(
            "real-world",
            N_("Grown-ups call this training a model. Models read handwriting too!"),
            _HANDWRITING,
            next_label=N_("Draw anything"),
            next_icon="icon-pencil",
            prompt=prompts.REAL_WORLD,
        ),
    ],
    is_required=False,
)

LESSON = LessonDefinition(
    STATE_RECORD,
    [
        two_things.CHAPTER,
        held_out.CHAPTER,
        someone_else.CHAPTER,
        fool_it.CHAPTER,
        swap_labels.CHAPTER,
        _ENDING,
        studio.CHAPTER,
        gate.CHAPTER,
    ],
    render_maths=parent_panel.render_maths,
    render_inspector=studio.render_inspector,
    dialogs={
        "stamps": pad.build_stamp_dialog,
        "pile": dialogs.build_pile_dialog,
        "new-pile": dialogs.build_new_pile_dialog,
        "sets": dialogs.build_sets_dialog,
        "more": studio.build_more_dialog,
    },
)
