"""Holds what children read to about grade 3. Every message counts, except those in the grown-ups' modules."""

import re
from collections import defaultdict

import pytest

from tools.bootstrap import ROOT
from tools.messages import extract_messages, get_catalog_name

ADULT_MODULES = re.compile(
    r"grown_up|prompts|parent_panel|report|theory|guide|teacher|backup|page_messages|/(lab|cli|drawer|command_block)/"
)
SENTENCES_BY_CATALOG = defaultdict(list)
for path in sorted(ROOT.glob("pylab/**/*.py")):
    if not ADULT_MODULES.search(path.relative_to(ROOT).as_posix()):
        for message in extract_messages(path):
            for text in [message.id] if isinstance(message.id, str) else message.id:
                SENTENCES_BY_CATALOG[get_catalog_name(path)] += re.split(
                    r"(?<=[.!?…])\s+", re.sub(r"{\w+}", "two", text)
                )


def split_words(sentence):
    return re.findall(r"[\w'.]*\w", sentence.lower())


def count_syllables(word):
    return max(1, len(re.findall(r"[aeiouy]+", re.sub(r"(?<=[^aeiouylcgs])e[sd]?$|(?<=[cgs])e$", "", word))))


def compute_grade(sentences):
    """The Flesch-Kincaid grade level."""
    words = [word for sentence in sentences for word in split_words(sentence)]
    return 0.39 * len(words) / len(sentences) + 11.8 * sum(map(count_syllables, words)) / len(words) - 15.59


def test_grade_separates_easy_from_hard_text():
    assert (
        compute_grade(["The sheep are safe."])
        < 1
        < 10
        < compute_grade(["Backpropagation computes every partial derivative."])
    )


@pytest.mark.parametrize("catalog", SENTENCES_BY_CATALOG)
def test_childrens_sentences_are_short_and_easy(catalog):
    assert [sentence for sentence in SENTENCES_BY_CATALOG[catalog] if len(split_words(sentence)) > 12] == []
    assert (
        compute_grade([sentence for sentence in SENTENCES_BY_CATALOG[catalog] if sentence.endswith((".", "!", "?"))])
        <= 3.5
    )
