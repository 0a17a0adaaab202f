import htpy as h
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression

from pylab.dialogs.class_kit.class_table import parse_codes
from pylab.dialogs.class_kit.quiz import TOPICS, build_question, compute_answer_key, example_questions
from pylab.dialogs.class_kit.result_code import NONCE_BITS, QuizResult, decode_result, encode_result

RESULTS = st.builds(
    QuizResult, st.sampled_from(list(TOPICS)), st.tuples(*[st.integers(0, 2)] * 10), st.integers(0, 2**NONCE_BITS - 1)
)
CODE = encode_result(QuizResult("look-inside", (0, 1, 2, 0, 1, 2, 0, 1, 2, 0), 12345))
OTHER_CODE = encode_result(QuizResult("teach-it", (1,) * 10, 7))


@pytest.mark.parametrize(
    ("lesson_id", "before", "after"),
    [
        (
            "teach-it",
            ["Let in", "Let in", "Keep out", "One of the two piles", "New ones"],
            ["Keep out", "Keep out", "Let in", "One of the two piles", "New ones"],
        ),
        (
            "bad-examples",
            ["smooth / spiky", "All sorts", "smooth", "Keep out", "Friends like this one"],
            ["small / big", "All sorts", "smooth pale tall", "Let in", "Friends like this one"],
        ),
        (
            "look-inside",
            ["A straight fence", "Two groups", "Add a neuron", "2", "zombie"],
            ["A straight fence", "Two groups", "Add a neuron", "2", "zombie"],
        ),
    ],
)
def test_computed_answers_are_the_intended_ones(lesson_id, before, after):
    questions = [build_question(lesson_id, index) for index in range(10)]
    labels = [question.options[answer].label for question, answer in zip(questions, compute_answer_key(lesson_id))]
    assert labels == before + after
    pictures = [
        str(h.fragment[question.picture, [option.picture for option in question.options]]) for question in questions
    ]
    assert len(set(pictures)) == 10


@pytest.mark.parametrize("case", [0, 1])
def test_bias_answer_matches_scikit_learn(case):
    examples = example_questions._build_biased(case)
    oracle = LogisticRegression().fit([figure.inputs for figure, _ in examples], [label for _, label in examples])
    figure, true_label = example_questions._build_test_set(case)[2 * case]
    assert example_questions.ask_bias(case).find_answer() == oracle.predict(np.array([figure.inputs]))[0] != true_label


@given(RESULTS)
def test_code_round_trips_in_any_case_and_spacing(result):
    code = encode_result(result)
    assert decode_result(code.lower().replace("-", " ").replace("0", "o").replace("1", "l")) == result
    assert parse_codes(f"Anna {code}\t\n\n https://a.example/x-1-y/#class-table/{code}") == ([code, code], [])


def test_every_wrong_character_and_neighbour_swap_is_refused():
    text = CODE.replace("-", "")
    typos = {text[:i] + other + text[i + 1 :] for i in range(12) for other in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"}
    typos |= {text[:i] + text[i + 1] + text[i] + text[i + 2 :] for i in range(11)} | {text[1:], text + "0"}
    for typo in typos - {text}:
        assert parse_codes(typo) == ([], [typo])


def test_line_with_one_mistyped_code_is_refused_whole():
    assert parse_codes(f"{CODE}, {OTHER_CODE}") == ([CODE, OTHER_CODE], [])
    line = f"{CODE}, {OTHER_CODE[:-1]}"
    assert parse_codes(line) == ([], [line])
