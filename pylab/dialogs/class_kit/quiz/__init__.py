"""The picture questions that open and close each class lesson."""

from collections.abc import Sequence
from functools import cache

from pylab.dialogs.class_kit.quiz import example_questions, field_questions
from pylab.dialogs.class_kit.quiz.question import Question, QuestionBuilder

QUESTION_COUNT, OPTION_COUNT = 5, 3
TOPICS: dict[str, dict[str, QuestionBuilder]] = {
    "teach-it": {
        "similar": example_questions.ask_similar,
        "one-class": example_questions.ask_one_class,
        "swapped": example_questions.ask_swapped,
        "novel": example_questions.ask_novel,
        "fair-test": example_questions.ask_fair_test,
    },
    "bad-examples": {
        "feature": example_questions.ask_feature,
        "variety": example_questions.ask_variety,
        "wrong-label": example_questions.ask_wrong_label,
        "bias": example_questions.ask_bias,
        "repair": example_questions.ask_repair,
    },
    "look-inside": {
        "shape": field_questions.ask_shape,
        "separable": field_questions.ask_separable,
        "stuck": field_questions.ask_stuck,
        "unit-count": field_questions.ask_unit_count,
        "both-sides": field_questions.ask_both_sides,
    },
}
"""By class lesson id. Saves and result codes hold the positions of lessons, topics and options, so none may move."""


def build_question(lesson_id: str, index: int) -> Question:
    """Return question `index` of the ten: five before the lesson, then their five parallels."""
    case, topic_index = divmod(index, QUESTION_COUNT)
    return list(TOPICS[lesson_id].values())[topic_index](case)


@cache
def compute_answer_key(lesson_id: str) -> tuple[int, ...]:
    """Return the index of the correct option of each of the ten questions."""
    return tuple(build_question(lesson_id, index).find_answer() for index in range(2 * QUESTION_COUNT))


def check_answers(lesson_id: str, answers: Sequence[int]) -> list[bool]:
    return [answer == correct for answer, correct in zip(answers, compute_answer_key(lesson_id))]
