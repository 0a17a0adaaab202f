"""A lesson's text for the parent panel. String literals passed to these classes are extracted for translation."""

from collections.abc import Callable
from typing import Any, NamedTuple

_Part = str | Callable[[Any], str]


class DiscussionPrompt(NamedTuple):
    """The opening of the parent panel: what happened, a question to ask, and a good answer. Untranslated."""

    summary: str
    question: str
    example_answer: str


class LabNotes(NamedTuple):
    goal: str
    finding: str
    artefact: str
    confusion: str
    failure: str
    teaching_point: str
    next_step: str


class ExperimentCard(NamedTuple):
    """Each part is an untranslated message, or a function of the runner that returns translated text."""

    number: int
    question: _Part
    hypothesis: _Part
    experiment: _Part
    control: _Part
    measurement: _Part
    result: _Part
    conclusion: _Part
    next_question: _Part
