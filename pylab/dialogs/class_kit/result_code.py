"""A pupil's result code: the class lesson, ten answers, a random nonce and a checksum. It holds no name.

The 60 bits are written as 12 characters of Crockford's base 32: 2 for the lesson, 2 for each answer, 22 for the nonce,
and a CRC-16, which detects any one wrong character and any swap of neighbours.
"""

from binascii import crc_hqx
from functools import lru_cache
from typing import NamedTuple

from pylab.dialogs.class_kit.quiz import OPTION_COUNT, QUESTION_COUNT, TOPICS

NONCE_BITS, CODE_LENGTH = 22, 12
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_ANSWER_COUNT = 2 * QUESTION_COUNT


class QuizResult(NamedTuple):
    lesson_id: str
    answers: tuple[int, ...]
    nonce: int


def _compute_checksum(payload: int) -> int:
    return crc_hqx(payload.to_bytes(6, "big"), 0xFFFF)


def encode_result(result: QuizResult) -> str:
    """Return the code of `result`, as XXXX-XXXX-XXXX."""
    payload = list(TOPICS).index(result.lesson_id)
    for answer in result.answers:
        payload = payload << 2 | answer
    payload = payload << NONCE_BITS | result.nonce
    value = payload << 16 | _compute_checksum(payload)
    text = "".join(_ALPHABET[value >> 5 * index & 31] for index in reversed(range(CODE_LENGTH)))
    return f"{text[:4]}-{text[4:8]}-{text[8:]}"


@lru_cache(1024)  # The class table reads every code at each keystroke.
def decode_result(code: str) -> QuizResult:
    """Decode `code`, ignoring letter case and separators. Raises ValueError if it is mistyped."""
    text = "".join(filter(str.isalnum, code)).upper().translate(_LOOKALIKES)
    if len(text) != CODE_LENGTH or not set(text) <= set(_ALPHABET):
        raise ValueError(f"code is {code!r}; expected {CODE_LENGTH} base-32 characters")
    value = sum(_ALPHABET.index(character) << 5 * index for index, character in enumerate(reversed(text)))
    payload = value >> 16
    lesson_index, packed_answers = divmod(payload >> NONCE_BITS, 4**_ANSWER_COUNT)
    answers = tuple(packed_answers >> 2 * index & 3 for index in reversed(range(_ANSWER_COUNT)))
    if value & 0xFFFF != _compute_checksum(payload) or lesson_index >= len(TOPICS) or max(answers) >= OPTION_COUNT:
        raise ValueError(f"code {code!r} has a wrong checksum")
    return QuizResult(list(TOPICS)[lesson_index], answers, payload % 2**NONCE_BITS)
