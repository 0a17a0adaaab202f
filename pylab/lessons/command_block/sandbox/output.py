"""The script's stdout and stderr."""

import io
import json
import re
from collections.abc import Callable
from typing import Any

SendReport = Callable[[str, str], object]
"""Receives a report's type and text."""

TAIL_LENGTH = 300
_ANSI_SEQUENCE = re.compile(r"\x1b\[[0-?]{0,64}[@-~]")
_INCOMPLETE_ANSI_SEQUENCE = re.compile(r"\x1b(\[[0-?]{0,64})?\Z")


class OutputStream(io.TextIOBase):
    """Reports each write, without ANSI control sequences. Exceeding a limit reports the result at once."""

    encoding = "utf-8"

    def __init__(self, send_report: SendReport, max_lines: int, max_characters: int) -> None:
        self._send_report, self._remaining_lines, self._remaining_characters = send_report, max_lines, max_characters
        self._tail = self._incomplete_sequence = ""

    @property
    def _is_over_limit(self) -> bool:
        return self._remaining_characters < 0 or self._remaining_lines < 0

    def write(self, text: str) -> int:
        if self._is_over_limit:
            raise SystemExit
        allowed_text = "\n".join(text[: self._remaining_characters].split("\n")[: self._remaining_lines + 1])
        self._remaining_lines -= text.count("\n")
        self._remaining_characters -= len(text)
        if visible_text := self._strip_ansi_sequences(allowed_text).encode(errors="replace").decode():
            self._tail = (self._tail + visible_text)[-TAIL_LENGTH:]
            self._send_report("output", visible_text)
        if self._is_over_limit:
            self._send_report("result", json.dumps({"error": {"type_name": "OutputLimitError"}}))
            self._send_report = lambda _type, _text: None
        return len(text)

    def _strip_ansi_sequences(self, text: str) -> str:
        """A sequence may span several writes, so an incomplete one is held back."""
        text = _ANSI_SEQUENCE.sub("", self._incomplete_sequence + text)
        match = _INCOMPLETE_ANSI_SEQUENCE.search(text)
        self._incomplete_sequence = match[0] if match else ""
        return text.removesuffix(self._incomplete_sequence)

    def send_result(self, result: dict[str, Any]) -> None:
        """Report `result`, with the last lines of output for screen readers."""
        tail = "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in self._tail.split("\n"))
        self._send_report("result", json.dumps({**result, "output_tail": tail}))
