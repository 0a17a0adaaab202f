"""Describes a script's exception, and finds the line that caused it, which is often not the line that raised."""

import ast
import re
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from types import FrameType

from .drawing import DrawError, GuessError

MAX_TRACEBACK_FRAMES = 2000
MAX_TEXT_LENGTH = 6000
_HARNESS_DIRECTORY = str(Path(__file__).parent)
_CURLY_QUOTES = {'"': "“”„«»", "'": "‘’"}

Diagnosis = dict[str, object]
"""Fields of `ScriptError`."""


def describe_error(error: BaseException, filename: str, source: str) -> Diagnosis:
    """Return the `ScriptError` report for `error`. Its traceback omits the harness's frames."""
    summary = traceback.TracebackException.from_exception(error, limit=MAX_TRACEBACK_FRAMES)
    summary.stack[:] = [frame for frame in summary.stack if not frame.filename.startswith(_HARNESS_DIRECTORY)]
    lines = [frame.lineno for frame in summary.stack if frame.filename == filename]
    if isinstance(error, SyntaxError) and error.filename == filename:
        lines.append(error.lineno)
    report: Diagnosis = {
        "type_name": type(error).__name__,
        "message": error.msg if isinstance(error, SyntaxError) else str(summary),
        "name": getattr(error, "name", None) or "",
        "traceback": re.sub(rf"\b{__package__}\.\w+\.", "", "".join(summary.format()))[-MAX_TEXT_LENGTH:],
    }
    report |= _diagnose_cause(error, filename, source)
    line = report.pop("line", 0) or (lines and lines[-1]) or 0
    texts = {key: str(text)[:MAX_TEXT_LENGTH].encode(errors="replace").decode() for key, text in report.items()}
    return {**texts, "line": line}


def _diagnose_cause(error: BaseException, filename: str, source: str) -> Diagnosis:
    if isinstance(error, SyntaxError):
        return {"type_name": "CurlyQuoteError"} if _has_curly_closing_quote(error) else {}
    if isinstance(error, GuessError):
        return _diagnose_guess(error, filename, ast.parse(source))
    if isinstance(error, DrawError):
        tree = ast.parse(source)
        node = next(filter(None, (_find_literal(tree, value) for value in error.suspects)), None)
        return (_diagnose_decimal_comma(node, source) or {"line": node.lineno}) if node else {}
    if isinstance(error, TypeError) and re.search("tuple|sequence", str(error)):
        return _diagnose_tuple_operand(error, filename, source)
    return {}


def _has_curly_closing_quote(error: SyntaxError) -> bool:
    """Return whether `error` is an unterminated string on a line with the curly form of its opening quote."""
    opening_quote = re.search("[\"']", (error.text or "")[(error.offset or 1) - 1 :])
    if "unterminated" not in error.msg or not opening_quote:
        return False
    return any(quote in (error.text or "") for quote in _CURLY_QUOTES[opening_quote[0]])


def _find_literal(tree: ast.Module, value: object) -> ast.expr | None:
    """Return a literal in `tree` that equals `value`: the last that is assigned to a name, or else the first."""
    assigned = [node.value for node in ast.walk(tree) if isinstance(node, ast.Assign)]
    for node in (*reversed(assigned), *ast.walk(tree)):
        if isinstance(node, ast.expr):
            with suppress(ValueError, TypeError):
                if type(literal := ast.literal_eval(node)) is type(value) and literal == value:
                    return node
    return None


def _diagnose_decimal_comma(node: ast.expr, source: str) -> Diagnosis:
    """Detect `-0,4` as a whole value, or among items that are otherwise separated by a comma and a space."""
    text = ast.get_source_segment(source, node) or ""
    match = re.fullmatch(r"-?\d+, ?\d+", text) or (", " in text and re.search(r"(?<![\d.])-?\d+,\d+(?![\d.])", text))
    if not match or not isinstance(node, ast.Tuple | ast.List):
        return {}
    return {"type_name": "DecimalCommaError", "name": re.sub(", ?", ".", match[0]), "line": node.lineno}


def _diagnose_tuple_operand(error: TypeError, filename: str, source: str) -> Diagnosis:
    """Look for a decimal comma in the variables that the innermost failing line uses."""
    *_outer, (frame, line) = traceback.walk_tb(error.__traceback__)
    tree, variables = ast.parse(source), {**frame.f_globals, **frame.f_locals}
    names = list(frame.f_locals)
    if frame.f_code.co_filename == filename:
        names = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and node.lineno == line]
    nodes = [_find_literal(tree, variables[name]) for name in names if type(variables.get(name)) is tuple]
    return next(filter(None, (_diagnose_decimal_comma(node, source) for node in nodes if node)), {})


def _diagnose_guess(error: GuessError, filename: str, tree: ast.Module) -> Diagnosis:
    """Repeat the failing call, and follow its invalid result back through `return` statements to its origin."""
    returns: list[tuple[str, int, object]] = []

    def record_return(frame: FrameType, event: str, value: object) -> None:
        if event == "return" and frame.f_code.co_filename == filename and frame.f_code.co_name != "<genexpr>":
            returns.append((frame.f_code.co_name, frame.f_lineno, value))

    sys.setprofile(record_return)
    with suppress(Exception):
        error.repeat_call()
    sys.setprofile(None)
    forwarding_lines = {
        line
        for node in ast.walk(tree)
        if isinstance(node, ast.Lambda) or (isinstance(node, ast.Return) and node.value)
        for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
    }
    diagnosis: Diagnosis = {"name": "guess"}
    for name, line, value in reversed(returns):
        if value is not returns[-1][2]:
            break
        diagnosis = {"name": name, "line": line}
        if line not in forwarding_lines:
            return diagnosis | ({"type_name": "MissingReturnError"} if value is None else {})
    return diagnosis
