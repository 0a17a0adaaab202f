"""The dialog in which a teacher enters result codes, and reads what the class learned."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import htpy as h
from htpy import Node

from pylab.dialogs.class_kit.class_table import (
    MAX_CODE_COUNT,
    MAX_DRAFT_LENGTH,
    ClassTable,
    format_csv,
    load_class_table,
    parse_codes,
    save_class_table,
    summarize_results,
)
from pylab.dialogs.class_kit.quiz import QUESTION_COUNT, TOPICS, build_question, check_answers, compute_answer_key
from pylab.dialogs.class_kit.result_code import QuizResult, decode_result, encode_result
from pylab.dialogs.class_kit.teacher_misconceptions import MISCONCEPTIONS
from pylab.dialogs.class_kit.teacher_plans import PLANS
from pylab.i18n import _, ngettext
from pylab.runtime.session import Dialog, Session
from pylab.ui.widgets.controls import (
    build_confirmation_dialog,
    render_button,
    render_details,
    render_table,
    render_text_input,
    render_toggle_group,
)


def add_codes(session: Session, text: str) -> list[str]:
    """Add the codes in `text` to the table, show it with a notice of the outcome, and return the refused lines."""
    table, (codes, refused_lines) = load_class_table(session), parse_codes(text)
    merged = tuple(dict.fromkeys([*table.codes, *codes]))
    if len(merged) > MAX_CODE_COUNT:
        session.notice = _("A table holds at most {count} codes. Nothing was added.", count=MAX_CODE_COUNT)
        return text.splitlines()
    save_class_table(session, replace(table, codes=merged))
    added_count = len(merged) - len(table.codes)
    session.notice = _(
        "Added: {added}. Already in the table: {repeated}.", added=added_count, repeated=len(codes) - added_count
    )
    if refused_lines:
        session.notice += " " + _(
            "Lines refused: {count}. Check each against the pupil's card, starting with: {line}",
            count=len(refused_lines),
            line=refused_lines[0][:40],
        )
    if codes:
        session.open_dialog(f"class-table/{decode_result(codes[-1]).lesson_id}")
    return refused_lines


def _render_misconception(lesson_id: str, results: Sequence[QuizResult]) -> Node:
    """Render the topic with the most wrong answers after the lesson, and the commonest of those answers."""
    summaries = summarize_results(lesson_id, results)
    weakest = min(summaries, key=lambda summary: (summary.after_count, summary.after_count - summary.before_count))
    if weakest.after_count == len(results):
        return h.p[_("Every pupil answered all five questions correctly after the lesson.")]
    index, notes = QUESTION_COUNT + summaries.index(weakest), MISCONCEPTIONS[weakest.topic_id]
    wrong_answers = [
        result.answers[index] for result in results if result.answers[index] != compute_answer_key(lesson_id)[index]
    ]
    label = build_question(lesson_id, index).options[Counter(wrong_answers).most_common(1)[0][0]].label
    counts = _(
        "Wrong after the lesson: {count} of {total}. Most often chosen: {answer}.",
        count=len(wrong_answers),
        total=len(results),
        answer=label,
    )
    return h.div(".discussion-prompt.stack")[
        h.h3[_("Commonest misconception")],
        h.p[h.b[_(notes.belief)], " ", counts],
        h.p[h.b[_("What to do:")], " ", _(notes.remedy)],
    ]


def _render_summary(lesson_id: str, results: Sequence[QuizResult]) -> Node:
    def render_count(count: int) -> Node:
        return [f"{count}/{len(results)} ", h.meter(value=count, max=len(results), aria_hidden="true")]

    rows = [
        [
            _(MISCONCEPTIONS[summary.topic_id].topic),
            render_count(summary.before_count),
            render_count(summary.after_count),
        ]
        for summary in summarize_results(lesson_id, results)
    ]
    table = render_table(_("Pupils who answered correctly"), [_("Question"), _("Before"), _("After")], rows)
    return [h.div("#class-summary")[table], _render_misconception(lesson_id, results)]


def _render_codes(session: Session, lesson_id: str, results: Sequence[QuizResult]) -> Node:
    def confirm_removal(codes: Sequence[str]) -> None:
        def handle_answer(is_confirmed: bool) -> None:
            table = load_class_table(session)
            if is_confirmed:
                save_class_table(
                    session, replace(table, codes=tuple(code for code in table.codes if code not in codes))
                )
            session.open_dialog(f"class-table/{lesson_id}")

        question = ngettext("Remove {n} code from the table?", "Remove {n} codes from the table?", len(codes))
        session.open_dialog(lambda: build_confirmation_dialog(question, _("Remove"), handle_answer))

    def build_row(result: QuizResult) -> list[Node]:
        checks, code = check_answers(lesson_id, result.answers), encode_result(result)
        remove = render_button(f"remove-{code}", _("Remove"), partial(confirm_removal, [code]), css="small")
        return [code, str(sum(checks[:QUESTION_COUNT])), str(sum(checks[QUESTION_COUNT:])), remove]

    header = [_("Code"), _("Before"), _("After"), _("Remove")]
    remove_all = partial(confirm_removal, list(map(encode_result, results)))
    return [
        render_table(_("Correct answers, out of 5"), header, map(build_row, results)),
        render_button("remove-all", _("Remove all, for another class"), remove_all, icon="icon-trash", css="small"),
    ]


def build_class_table_dialog(session: Session, lesson_id: str) -> Dialog:
    table = load_class_table(session)
    if lesson_id not in TOPICS:
        lesson_id = decode_result(table.codes[-1]).lesson_id if table.codes else next(iter(TOPICS))
    results = table.get_results(lesson_id)

    def save_draft(text: str) -> None:
        save_class_table(session, ClassTable(load_class_table(session).codes, text))

    def add_draft() -> None:
        save_draft("\n".join(add_codes(session, load_class_table(session).draft)))

    def export_csv() -> None:
        session.effects.download(f"class-{lesson_id}-{session.today}.csv", format_csv(lesson_id, results))

    label = _("Type or paste the pupils' codes, one on each line. Scanning a card's QR code adds it too.")
    names = {plan_id: f"{_(plan.title)} ({len(table.get_results(plan_id))})" for plan_id, plan in PLANS.items()}
    body: list[Node] = [
        render_text_input("codes", label, table.draft, save_draft, max_length=MAX_DRAFT_LENGTH, line_count=3),
        h.div(".controls")[render_button("add-codes", _("Add"), add_draft, icon="icon-plus")],
        render_toggle_group(
            "lesson", _("Lesson"), names, lesson_id, lambda plan_id: session.open_dialog(f"class-table/{plan_id}")
        ),
    ]
    if results:
        body += [
            _render_summary(lesson_id, results),
            render_button("export-csv", _("Export CSV"), export_csv, icon="icon-table", css="small"),
            render_details("codes", _("Each pupil's code"), _render_codes(session, lesson_id, results)),
        ]
    note = _(
        "Five questions are a rough guide, not a grade: guessing gets a third right. The table holds no names, and is "
        "saved with this player and in backups."
    )
    return Dialog(_("Class table"), [body, h.p(".secondary-text")[note]])
