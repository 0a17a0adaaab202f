"""The Layered Network Test Record: every raw sum, output, target and result. Nothing on it can be edited."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import render_dialog_button, steps
from pylab.lessons.lever_gate.claims import VERDICT_HEADINGS, get_judged_claims
from pylab.lessons.lever_gate.labels import LAMP_NAMES, format_half
from pylab.lessons.lever_gate.network import BOTH, INITIAL_WEIGHT, ROWS, Levers, evaluate_row
from pylab.lessons.lever_gate.state import GateRunner, GateState, get_row_id

TITLE = N_("Layered Network Test Record")


def get_row_predictions(runner: GateRunner, row: Levers) -> tuple[list[float | None], list[int | None]]:
    """Return the predicted sum and activation of each unit for `row`, with None where there is no prediction."""
    sums = [steps.get_prediction(runner, f"{get_row_id(row)}-sum-{lamp}") for lamp in range(3)]
    lamps = [steps.get_prediction(runner, f"{get_row_id(row)}-lamp-{lamp}") for lamp in range(3)]
    return [float(total) if total else None for total in sums], [int(lamp == "lit") if lamp else None for lamp in lamps]


def count_correct_predictions(runner: GateRunner, row: Levers) -> tuple[int, int]:
    """Return how many predicted sums, and how many predicted activations, of `row` were correct."""
    row_result, (sums, lamps) = evaluate_row(row), get_row_predictions(runner, row)
    return sum(a == b for a, b in zip(sums, row_result.sums)), sum(a == b for a, b in zip(lamps, row_result.lamps))


@ui.memoize_html
def _render_row_name(row: Levers) -> Node:
    return [ui.render_sprite(f"gatehouse-{get_row_id(row)}"), h.span(".cell-value")[f"{row[0]}, {row[1]}"]]


@ui.memoize_html
def _render_cell(total: float | None, lit: int | None) -> Node:
    if total is None or lit is None:
        return "–"
    return [h.span(".cell-value")[format_half(total), " "], h.b(class_=["activation", bool(lit) and "active"])[lit]]


@ui.memoize_html
def render_run_table(caption: str, dial: float, rows: tuple[Levers, ...] = ROWS, *, shows_results: bool = True) -> Node:
    def build_row(row: Levers) -> list[Node]:
        result, name = evaluate_row(row, dial), _render_row_name(row)
        if row not in rows:
            return [name, "–", "–", "–", result.target, "–"]
        verdict = h.b(".pass")[_("pass")] if result.is_correct else h.b(".fail")[_("FAIL")]
        return [name, *map(_render_cell, result.sums, result.lamps), result.target, verdict if shows_results else "?"]

    header = ["A, B", *map(_, LAMP_NAMES), _("Target"), _("Result")]
    return h.div(".record-table.paper-card")[ui.render_table(caption, header, map(build_row, ROWS))]


def _render_prediction_table(runner: GateRunner) -> Node:
    rows = [row for row in ROWS[:-1] if row in runner.state.tested_rows]
    lines = [[_render_row_name(row), *map(_render_cell, *get_row_predictions(runner, row))] for row in rows]
    table = ui.render_table(_("My sums and bets"), ["A, B", *map(_, LAMP_NAMES)], lines)
    return table and h.div(".record-table.paper-card")[table]


def render_conclusion(state: GateState) -> Iterator[Node]:
    """Render the correctly judged claims."""
    for is_supported, heading in VERDICT_HEADINGS.items():
        if claims := get_judged_claims(state, is_supported=is_supported):
            entries = [h.li[ui.render_sprite(claim.icon), _(claim.text)] for claim in claims]
            css = ["claim-group paper-card", is_supported and "supported"]
            yield h.div(class_=css)[h.h3[_(heading)], h.ul(".icon-list")[entries]]


def render_first_run(runner: GateRunner) -> Node:
    caption = _("Run {number}: dial at {dial}", number=1, dial=format_half(INITIAL_WEIGHT))
    return render_run_table(caption, INITIAL_WEIGHT, (*runner.state.tested_rows, BOTH))


def render_record(runner: GateRunner) -> Node:
    def render_rerun(count: int, dial: float) -> Node:
        text = _("Run {number}: dial back at {dial}") if dial == INITIAL_WEIGHT else _("Run {number}: dial at {dial}")
        return render_run_table(text.format(number=count, dial=format_half(dial)), dial)

    text = runner.state.conclusion_text
    return h.div(".stack")[
        h.p(".secondary-text")[_("Each lamp shows its sum, then its answer. 1 is lit, or open.")],
        render_first_run(runner),
        [render_rerun(count, dial) for count, dial in enumerate(runner.state.tested_weights, 2)],
        _render_prediction_table(runner),
        render_conclusion(runner.state),
        h.div[h.h3[_("In my own words")], h.p(".conclusion-text")[text]] if text.strip() else None,
    ]


def build_record_dialog(runner: GateRunner, _argument: str) -> ui.Dialog:
    def print_record() -> None:
        heading = [h.h1[_(TITLE)], h.p[_(runner.place.name), ", ", runner.session.today]]
        runner.session.effects.print_page([heading, render_record(runner)])

    print_button = ui.render_button("print", _("Print"), print_record, icon="icon-print", css="small")
    return ui.Dialog(_(TITLE), [print_button, render_record(runner)])


def render_record_button(runner: GateRunner) -> Node:
    return render_dialog_button(runner, "record", _("Record"), "icon-table")


def render_record_button_once_satisfied(runner: GateRunner) -> Node:
    return render_record_button(runner) if runner.is_satisfied else None
