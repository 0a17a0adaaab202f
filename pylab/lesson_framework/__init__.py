"""What lessons are written with: the names below, and the step types in `steps`. See `docs/lessons.md`."""

from pylab.lesson_framework.buttons import YES_OR_NO as YES_OR_NO
from pylab.lesson_framework.buttons import Choice as Choice
from pylab.lesson_framework.buttons import render_choice_buttons as render_choice_buttons
from pylab.lesson_framework.buttons import render_dialog_button as render_dialog_button
from pylab.lesson_framework.buttons import render_job_button as render_job_button
from pylab.lesson_framework.buttons import render_next_button as render_next_button
from pylab.lesson_framework.buttons import render_train_button as render_train_button
from pylab.lesson_framework.definition import Callback as Callback
from pylab.lesson_framework.definition import Chapter as Chapter
from pylab.lesson_framework.definition import Finding as Finding
from pylab.lesson_framework.definition import LessonDefinition as LessonDefinition
from pylab.lesson_framework.definition import RequiredRun as RequiredRun
from pylab.lesson_framework.definition import Speech as Speech
from pylab.lesson_framework.definition import Step as Step
from pylab.lesson_framework.definition import View as View
from pylab.lesson_framework.definition import render_view as render_view
from pylab.lesson_framework.parent_text import DiscussionPrompt as DiscussionPrompt
from pylab.lesson_framework.parent_text import ExperimentCard as ExperimentCard
from pylab.lesson_framework.parent_text import LabNotes as LabNotes
from pylab.lesson_framework.real_world import RealWorldExample as RealWorldExample
from pylab.lesson_framework.run_recorder import record_run as record_run
from pylab.lesson_framework.run_renderer import render_metrics as render_metrics
from pylab.lesson_framework.run_renderer import render_run as render_run
from pylab.lesson_framework.runner import LessonRunner as LessonRunner
