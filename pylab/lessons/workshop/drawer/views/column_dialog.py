"""The dialog that selects a table's inputs, label and classes. A selection is applied only once it has been read."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lab import Job
from pylab.lab.examples import Examples
from pylab.lab.parsing.labels import sort_classes
from pylab.lab.selection import select_examples
from pylab.lab.table import TableError, abbreviate
from pylab.lessons.workshop.drawer.context import DrawerContext
from pylab.lessons.workshop.drawer.table_import import SelectionDraft

T = TypeVar("T")

_PREVIEW_ROWS, _MAX_LISTED_CLASSES = 3, 40


def start_table_job(
    drawer: DrawerContext, job: Job[T], on_done: Callable[[T], object], on_error: Callable[[str], object]
) -> None:
    """Start `job`, and pass its result to `on_done` or the message of its TableError to `on_error`."""

    def catch_error() -> Job[Callable[[], object]]:
        try:
            return partial(on_done, (yield from job))
        except TableError as error:
            return partial(on_error, str(error))

    drawer.controller.start_job(catch_error(), lambda callback: callback())


def open_column_dialog(drawer: DrawerContext, draft: SelectionDraft) -> None:
    drawer.session.open_dialog(lambda: _build_dialog(drawer, draft))


def submit_draft(drawer: DrawerContext, draft: SelectionDraft) -> None:
    """Read the selection of `draft` and apply it, or open the dialog with the error."""

    def show_error(message: str) -> None:
        draft.message = message
        open_column_dialog(drawer, draft)

    job = select_examples(draft.table, draft.selection)
    start_table_job(drawer, job, partial(confirm_and_apply, drawer, draft), show_error)


def confirm_and_apply(drawer: DrawerContext, draft: SelectionDraft, examples: Examples) -> None:
    """Use `examples`, which `draft` gave. Asks first if that replaces a stored table and its runs."""
    session, settings = drawer.session, drawer.settings

    def apply() -> None:
        session.open_dialog(None)
        if draft.content is not None:
            drawer.controller.delete_table()
            drawer.loader.save_table(draft.content, draft.table)
        if draft.source == "table":
            settings.table_name, settings.table_columns = draft.name, draft.selection
        drawer.loader.cache_selection(draft.source, draft.selection, examples)
        settings.tab = "data"
        drawer.controller.configure(replace(settings.data, source=draft.source, columns=draft.selection))

    if draft.content is None or not settings.table_name:
        apply()
    else:
        question = _("A new table replaces {name} and its runs.", name=settings.table_name)
        ui.request_confirmation(session, question, _("Replace"), apply)


def render_submit_button(drawer: DrawerContext, name: str, label: str, on_press: Callable[[], object]) -> Node:
    """Render a primary button or, while a table job is active, its progress and a Stop button."""
    jobs = drawer.session.jobs
    if jobs.active_job and not drawer.controller.is_training:
        bar = h.progress(value=f"{jobs.active_job.progress:.2f}", aria_label=_("Working"))
        return [bar, ui.render_button("stop", _("Stop"), jobs.cancel, icon="icon-stop", primary=True)]
    # It does not take the focus, which would scroll the dialog's message out of view.
    return ui.render_button(name, label, on_press, icon="icon-yes", css="primary")


def render_button_group(label: str, buttons: Node) -> Node:
    return h.div(".button-group", role="group", aria_label=label)[h.span[label], buttons]


def _build_dialog(drawer: DrawerContext, draft: SelectionDraft) -> ui.Dialog:
    table, selection = draft.table, draft.selection
    names = dict(enumerate(map(abbreviate, table.names)))
    class_counts = draft.get_class_counts(selection.label_column)

    def update(**changes: Any) -> None:
        drawer.session.jobs.cancel()
        draft.selection, draft.message = replace(selection, **changes), ""

    def select_label_column(column: int) -> None:
        update()
        draft.select_label_column(column)

    def render_input_toggle(column: int) -> Node:
        toggle = partial(update, input_columns=tuple(sorted({*selection.input_columns} ^ {column})))
        is_selected = column in selection.input_columns
        return ui.render_button(f"column-{column}", names[column], toggle, pressed=is_selected, css="small")

    def render_class_toggle(index: int, name: str) -> Node:
        toggle = partial(update, class_names=tuple(sort_classes({*selection.class_names} ^ {name})))
        label, is_selected = f"{abbreviate(name)} ({class_counts[name]})", name in selection.class_names
        return ui.render_button(f"class-{index}", label, toggle, pressed=is_selected, css="small")

    caption = ngettext("{name}: {n} row", "{name}: {n} rows", len(table.rows), name=draft.name)
    preview = [[str(row.number), *map(abbreviate, row.cells)] for row in table.rows[:_PREVIEW_ROWS]]
    has_other_classes = len(class_counts) > len(selection.class_names)
    toggle_skip = partial(update, skip_incomplete=not selection.skip_incomplete)
    skip_label, is_skipping = _("Leave out incomplete rows"), selection.skip_incomplete
    skip = ui.render_button("skip-incomplete", skip_label, toggle_skip, pressed=is_skipping, css="small")
    submit = render_submit_button(drawer, "use-columns", _("Use these columns"), partial(submit_draft, drawer, draft))
    input_toggles = [render_input_toggle(column) for column in names if column != selection.label_column]
    body = h.div(".stack.column-dialog")[
        h.p(".notice", role="alert")[draft.message] if draft.message else None,
        ui.render_select("label-column", _("The kind is in"), names, selection.label_column, select_label_column),
        render_button_group(_("Kinds"), list(map(render_class_toggle, range(_MAX_LISTED_CLASSES), class_counts))),
        has_other_classes and ui.render_footnote("Rows of any other kind will be left out, and counted."),
        render_button_group(_("Inputs"), input_toggles),
        ui.render_footnote("Two inputs make a field. Any other number is drawn in the hidden space."),
        ui.render_table(caption, [_("Row"), *names.values()], preview),
        h.div(".controls")[skip, submit],
    ]
    return ui.Dialog(_("Choose the columns"), body, is_wide=True)
