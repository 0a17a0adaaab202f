"""The teacher's collection of result codes, its summary and its CSV export."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from io import StringIO
from typing import NamedTuple

from pylab.dialogs.class_kit.quiz import QUESTION_COUNT, TOPICS, check_answers
from pylab.dialogs.class_kit.result_code import QuizResult, decode_result, encode_result
from pylab.lab.exports import BYTE_ORDER_MARK
from pylab.runtime.session import Session
from pylab.storage.records import RecordType

MAX_CODE_COUNT = 1_000
MAX_DRAFT_LENGTH = 20_000
_CODE_PATTERN = re.compile(r"(?<![^\W_])[^\W_]{4}(?:[ \-–]*[^\W_]{4}){2}(?![^\W_])")


@dataclass(frozen=True)
class ClassTable:
    codes: tuple[str, ...] = ()
    draft: str = ""
    """Text that has been typed and not added, or was refused."""

    def __post_init__(self) -> None:
        for code in self.codes:
            decode_result(code)

    def get_results(self, lesson_id: str) -> list[QuizResult]:
        return [result for result in map(decode_result, self.codes) if result.lesson_id == lesson_id]


CLASS_TABLE_RECORD = RecordType(ClassTable)


def load_class_table(session: Session) -> ClassTable:
    return session.store.get(session.get_player_key("class-table"), CLASS_TABLE_RECORD) or ClassTable()


def save_class_table(session: Session, table: ClassTable) -> None:
    session.store.put(session.get_player_key("class-table"), CLASS_TABLE_RECORD, table)


def _extract_codes(line: str) -> list[str]:
    """Return the valid codes in `line`, which may have other text such as names. A mistyped code voids the line."""
    codes, position, remainder = [], 0, line
    while match := _CODE_PATTERN.search(line, position):
        try:
            codes.append(encode_result(decode_result(match[0])))
        except ValueError:
            position = match.start() + 1  # A name of four letters may precede the code.
        else:
            position, remainder = match.end(), remainder.replace(match[0], ";")
    return [] if re.search(r"\w*\d\w*-\w+-\w|\w-\w+-\w*\d", remainder.rpartition("#")[2]) else codes


def parse_codes(text: str) -> tuple[list[str], list[str]]:
    """Return the canonical codes in `text`, and the lines that were refused."""
    lines = [line.strip() for line in text.splitlines() if any(map(str.isalnum, line))]
    codes_by_line = [(line, _extract_codes(line)) for line in lines]
    return [code for _line, codes in codes_by_line for code in codes], [
        line for line, codes in codes_by_line if not codes
    ]


class TopicSummary(NamedTuple):
    """The number of pupils who answered a topic correctly."""

    topic_id: str
    before_count: int
    after_count: int


def summarize_results(lesson_id: str, results: Sequence[QuizResult]) -> list[TopicSummary]:
    checks = [check_answers(lesson_id, result.answers) for result in results]
    counts = [sum(check[index] for check in checks) for index in range(2 * QUESTION_COUNT)]
    return list(map(TopicSummary, TOPICS[lesson_id], counts[:QUESTION_COUNT], counts[QUESTION_COUNT:]))


def format_csv(lesson_id: str, results: Sequence[QuizResult]) -> str:
    """Return a row per pupil: the totals, then 1 or 0 for each question, then the option chosen, from 1 to 3."""
    names = [f"{phase}_{topic_id.replace('-', '_')}" for phase in ("before", "after") for topic_id in TOPICS[lesson_id]]
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(["code", "lesson", "before_total", "after_total", *names, *(f"{name}_option" for name in names)])
    for result in results:
        checks = list(map(int, check_answers(lesson_id, result.answers)))
        totals = sum(checks[:QUESTION_COUNT]), sum(checks[QUESTION_COUNT:])
        writer.writerow(
            [encode_result(result), lesson_id, *totals, *checks, *(answer + 1 for answer in result.answers)]
        )
    return BYTE_ORDER_MARK + text.getvalue()
