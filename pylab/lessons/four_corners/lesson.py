"""XOR with a held-out test set."""

from pylab.lesson_framework import LessonDefinition
from pylab.lessons.four_corners import digging, flags, parent_panel, prompts, runs, seeds, shelf
from pylab.lessons.four_corners.checklist import build_clipboard_dialog
from pylab.lessons.four_corners.notebook import PLOT_THEME
from pylab.lessons.four_corners.state import STATE_RECORD

LESSON = LessonDefinition(
    STATE_RECORD,
    [digging.CHAPTER, runs.CHAPTER, flags.CHAPTER, seeds.CHAPTER, shelf.ENDING, shelf.CHAPTER],
    render_maths=parent_panel.render_maths,
    render_inspector=parent_panel.render_lesson_inspector,
    theme=PLOT_THEME,
    experiment_card=parent_panel.EXPERIMENT_CARD,
    lab_notes=prompts.LAB_NOTES,
    dialogs={"clipboard": build_clipboard_dialog},
)
