"""What a hidden layer learns."""

from pylab.lesson_framework import LessonDefinition
from pylab.lessons.granary import ending, features, one_unit, output_unit, twelve_inputs, two_layers
from pylab.lessons.granary.notebook import MAP_THEME
from pylab.lessons.granary.parent_panel.experiment_card import EXPERIMENT_CARD
from pylab.lessons.granary.parent_panel.inspector import render_lesson_inspector
from pylab.lessons.granary.parent_panel.maths import render_maths
from pylab.lessons.granary.prompts import LAB_NOTES
from pylab.lessons.granary.state import STATE_RECORD

_CHAPTER_MODULES = (output_unit, one_unit, two_layers, features, twelve_inputs, ending)
LESSON = LessonDefinition(
    STATE_RECORD,
    [*(module.CHAPTER for module in _CHAPTER_MODULES), ending.ENDING],
    render_maths=render_maths,
    render_inspector=render_lesson_inspector,
    theme=MAP_THEME,
    experiment_card=EXPERIMENT_CARD,
    lab_notes=LAB_NOTES,
)
