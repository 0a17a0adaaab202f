"""The step types in which lessons are written."""

from pylab.lesson_framework.definition import configure_steps
from pylab.lesson_framework.steps.dialogue import DialogueStep
from pylab.lesson_framework.steps.ending import FarewellStep, RewardStep
from pylab.lesson_framework.steps.exercise import ExerciseStep
from pylab.lesson_framework.steps.multiple_choice import MultipleChoiceStep
from pylab.lesson_framework.steps.prediction import (
    PredictionStep,
    describe_prediction_outcome,
    get_prediction,
    reveal_prediction,
)
from pylab.lesson_framework.steps.sandbox import CustomStep, SandboxStep
from pylab.lesson_framework.steps.training import TrainingStep

__all__ = [
    "CustomStep",
    "DialogueStep",
    "ExerciseStep",
    "FarewellStep",
    "MultipleChoiceStep",
    "PredictionStep",
    "RewardStep",
    "SandboxStep",
    "TrainingStep",
    "configure_steps",
    "describe_prediction_outcome",
    "get_prediction",
    "reveal_prediction",
]
