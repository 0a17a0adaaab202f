"""Controls that open, paste, describe and remove a table."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, ngettext
from pylab.lab.examples import Examples
from pylab.lab.exports import BYTE_ORDER_MARK
from pylab.lab.parsing.labels import infer_label_column
from pylab.lab.selection import ColumnSelection
from pylab.lab.table import MAX_BYTES, Table, abbreviate
from pylab.lessons.workshop.drawer.context import DrawerContext
from pylab.lessons.workshop.drawer.settings import Source
from pylab.lessons.workshop.drawer.table_import import SelectionDraft, import_table
from pylab.lessons.workshop.drawer.views import column_dialog

_ACCEPTED_FILES = ".csv,.tsv,.tab,.data,.txt,text/csv,text/plain,text/tab-separated-values"
_PENGUIN_CREDIT = N_(
    "Palmer penguins (CC0): measured by Kristen Gorman and Palmer Station LTER, Antarctica, and packaged by Allison "
    "Horst, Alison Hill and Kristen Gorman. Of the 344 birds, two have no measurements: an Adelie in row 5 and a "
    "Gentoo in row 273. They are the incomplete rows."
)


def render_table_picker(drawer: DrawerContext) -> Node:
    render_picker = partial(ui.render_file_picker, max_megabytes=MAX_BYTES // 2**20, accept=_ACCEPTED_FILES)
    return render_picker(drawer.session, "open-table", _("Open"), partial(_open_table, drawer))


def render_import_controls(drawer: DrawerContext) -> Node:
    paste = ui.render_button("paste", _("Paste"), partial(_open_paste_dialog, drawer), icon="icon-copy", css="small")
    return [
        h.h3[_("Your own table")],
        h.div(".control-grid")[render_table_picker(drawer), paste],
        ui.render_footnote("Open, drop or paste CSV or TSV. It stays on this device."),
    ]


def select_stored_table(drawer: DrawerContext, selection: ColumnSelection) -> None:
    """Use `selection` of the user's table. If it no longer fits, the column dialog opens."""
    _load_draft(drawer, "table", selection, column_dialog.submit_draft)


def render_table_summary(drawer: DrawerContext, selection: ColumnSelection) -> Node:
    """Render the predicted column, the inputs and the notes of the table in use, and its controls."""
    controller, source = drawer.controller, drawer.settings.data.source
    name = _get_table_name(drawer, source)

    def remove_table() -> None:
        controller.delete_table()
        controller.load()

    question = _("This removes {name} and its runs from this device. Your own file is not touched.", name=name)
    confirm = partial(ui.request_confirmation, drawer.session, question, _("Remove"), remove_table)
    remove = ui.render_button("remove-table", _("Remove the table"), confirm, icon="icon-trash", css="hidden-label")
    open_dialog = partial(_load_draft, drawer, source, selection, column_dialog.open_column_dialog)
    choose = ui.render_button("columns", _("Choose the columns"), open_dialog, icon="icon-table", css="small")
    return [
        _render_notes(name, controller.current.data.source) if controller.current and controller.is_ready else None,
        h.div(".control-row")[choose, source == "table" and remove],
        source == "penguins" and ui.render_footnote(_PENGUIN_CREDIT),
    ]


def _render_notes(name: str, source: Examples) -> Node:
    inputs = ", ".join(dict.fromkeys(abbreviate(encoding.column) for encoding in source.encodings))
    count = ngettext("{name}: {n} row is in use.", "{name}: {n} rows are in use.", len(source.field), name=name)
    task = _("Predicts “{column}” from {inputs}.", column=abbreviate(source.kind), inputs=inputs)
    return [h.p[h.b[task]], h.p[h.b[count], [[" ", note] for note in source.notes]]]


def _get_table_name(drawer: DrawerContext, source: Source) -> str:
    return drawer.settings.table_name if source == "table" else "penguins.csv"


def _show_error(drawer: DrawerContext, message: str) -> None:
    drawer.session.notice = _("{problem} Nothing was changed.", problem=message)


def _load_draft(
    drawer: DrawerContext,
    source: Source,
    selection: ColumnSelection,
    on_draft: Callable[[DrawerContext, SelectionDraft], None],
) -> None:
    """Read the table of `source`, and pass a draft of `selection` to `on_draft`."""

    def create_draft(table: Table) -> None:
        draft = SelectionDraft(source, _get_table_name(drawer, source), table, selection)
        is_valid = selection.fits(len(table.names))
        if not is_valid or not draft.get_class_counts(selection.label_column).keys() >= set(selection.class_names):
            draft.select_label_column(selection.label_column if is_valid else infer_label_column(table))
            column_dialog.open_column_dialog(drawer, draft)
        else:
            on_draft(drawer, draft)

    column_dialog.start_table_job(drawer, drawer.loader.read_table(source), create_draft, partial(_show_error, drawer))


def _open_table(drawer: DrawerContext, name: str, content: bytes) -> None:
    def finish(result: tuple[SelectionDraft, Examples | None]) -> None:
        draft, examples = result
        if examples:
            column_dialog.confirm_and_apply(drawer, draft, examples)
        else:
            column_dialog.open_column_dialog(drawer, draft)

    column_dialog.start_table_job(drawer, import_table(name, content), finish, partial(_show_error, drawer))


def _open_paste_dialog(drawer: DrawerContext) -> None:
    pasted_text = ""

    def set_text(text: str) -> None:
        nonlocal pasted_text
        pasted_text = text

    def submit() -> None:
        # The byte-order mark tells the reader that these bytes are UTF-8.
        _open_table(drawer, _("Pasted table"), (BYTE_ORDER_MARK + pasted_text).encode(errors="replace"))

    def build_dialog() -> ui.Dialog:
        label = _("Copy cells from a spreadsheet, with a column for each input and one for the kind.")
        text_area = ui.render_text_input("pasted", label, pasted_text, set_text, max_length=MAX_BYTES + 1, line_count=8)
        button = column_dialog.render_submit_button(drawer, "use-paste", _("Use this table"), submit)
        return ui.Dialog(_("Paste a table"), [text_area, button])

    drawer.session.jobs.cancel()
    drawer.session.open_dialog(build_dialog)
