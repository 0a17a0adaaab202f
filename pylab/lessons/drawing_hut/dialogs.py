"""The dialogs that manage piles and sets, and that save and open their files."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from unicodedata import normalize

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lab.dataset import MAX_CLASSES
from pylab.lab.doodles.drawing import Drawing
from pylab.lab.doodles.ndjson import MAX_MEGABYTES, DoodleFileError, format_classes, group_by_class, read_examples
from pylab.lessons.drawing_hut.state import DrawingSet, Pile
from pylab.lessons.drawing_hut.teaching import render_idea_cards, render_more_ideas_button
from pylab.lessons.drawing_hut.views.piles import render_sign
from pylab.lessons.drawing_hut.workspace import Runner, Workspace
from pylab.runtime.session import Session
from pylab.ui.widgets.drawings import render_drawing

_MAX_TYPED_NAME_LENGTH = 20


def confirm_action(session: Session, question: str, label: str, on_confirm: Callable[[], object]) -> None:
    """Ask `question`, and then return to the dialog that was open."""
    previous_dialog = session.dialog

    def handle_answer(is_confirmed: bool) -> None:
        session.open_dialog(previous_dialog)
        if is_confirmed:
            on_confirm()

    session.open_dialog(lambda: ui.build_confirmation_dialog(question, label, handle_answer))


def build_new_pile_dialog(runner: Runner, _argument: str) -> ui.Dialog | None:
    workspace = Workspace(runner)
    if len(workspace.drawing_set.piles) >= MAX_CLASSES:
        return None
    return ui.Dialog(_("Teach a new thing"), [render_idea_cards(workspace), render_more_ideas_button(workspace)])


def build_pile_dialog(runner: Runner, argument: str) -> ui.Dialog | None:
    workspace, session = Workspace(runner), runner.session
    drawing_set = workspace.drawing_set
    if argument not in map(str, range(len(drawing_set.piles))):
        return None
    label = int(argument)
    pile = drawing_set.piles[label]

    def delete_pile() -> None:
        workspace.delete_pile(label)
        session.open_dialog(None)

    def render_example(index: int, drawing: Drawing) -> Node:
        delete = partial(workspace.delete_drawing, label, index)
        on_press = partial(confirm_action, session, _("Throw this drawing away?"), _("Throw away"), delete)
        name = ui.render_hidden_text(_("Drawing {number}", number=index + 1))
        return ui.render_button(f"drawing-{index}", [render_drawing(drawing), name], on_press, css="pile-drawing")

    question = _("Throw this whole pile away?")
    return ui.Dialog(
        drawing_set.get_name(label),
        [
            h.p[_("Tap a drawing to throw it away.")] if pile.drawings else None,
            h.div(".button-group")[[render_example(*item) for item in enumerate(pile.drawings)]],
            ui.render_text_input(
                "pile-name",
                _("A name, if you like"),
                pile.name,
                lambda name: workspace.replace_pile(label, replace(pile, name=name)),
                max_length=_MAX_TYPED_NAME_LENGTH,
            ),
            ui.render_button(
                "delete-pile",
                _("Throw the pile away"),
                partial(confirm_action, session, question, _("Throw away"), delete_pile),
                icon="icon-trash",
            ),
        ],
    )


def _export_set(workspace: Workspace) -> None:
    """Download the current set. Piles that share a name are numbered, so that they stay apart."""
    drawing_set, classes = workspace.drawing_set, dict[str, tuple[Drawing, ...]]()
    for label, pile in enumerate(drawing_set.piles):
        name = normalize("NFC", drawing_set.get_name(label))
        while name in classes:
            name = f"{name[:_MAX_TYPED_NAME_LENGTH]} {label + 1}"
        classes[name] = pile.drawings
    workspace.session.effects.download(f"drawings-{workspace.state.set_id}.ndjson", format_classes(classes))


def _import_set(workspace: Workspace, filename: str, data: bytes) -> None:
    try:
        classes = group_by_class(read_examples(data))
    except DoodleFileError as error:
        workspace.session.notice = f"{filename}: {error} {_('Nothing was changed.')}"
        return
    workspace.session.open_dialog(None)
    piles = (Pile(tuple(drawings), name=name, min_size=1) for name, drawings in classes.items())
    workspace.create_set(DrawingSet(tuple(piles)))


def build_sets_dialog(runner: Runner, _argument: str) -> ui.Dialog:
    workspace, session = Workspace(runner), runner.session

    def select_set(set_id: int | None) -> None:
        if set_id != runner.state.set_id:
            workspace.select_set(set_id)
        session.open_dialog(None)

    def render_set(set_id: int) -> Node:
        drawing_set, name = workspace.load_set(set_id), _("Set {number}", number=set_id)
        question = _("Throw this whole set away?")
        delete = partial(confirm_action, session, question, _("Throw away"), partial(workspace.delete_set, set_id))
        return h.div(".set-row")[
            ui.render_button(
                f"set-{set_id}",
                [name, map(render_sign, drawing_set.piles)],
                partial(select_set, set_id),
                pressed=set_id == runner.state.set_id,
            ),
            ui.render_button(
                f"delete-set-{set_id}", f"{_('Throw away')}: {name}", delete, icon="icon-trash", css="hidden-label"
            ),
        ]

    on_file, can_export = partial(_import_set, workspace), bool(workspace.drawing_set.examples)
    export = partial(_export_set, workspace)
    buttons = [
        ui.render_button("new-set", _("New set"), partial(select_set, None), icon="icon-plus", css="small"),
        ui.render_button("export-set", _("Save as a file"), export, icon="icon-save", enabled=can_export, css="small"),
        ui.render_file_picker(
            session, "import-set", _("Open a file"), on_file, max_megabytes=MAX_MEGABYTES, accept=".ndjson,.jsonl,.txt"
        ),
    ]
    return ui.Dialog(_("My sets"), [h.div(".button-group")[buttons], map(render_set, workspace.list_set_ids())])
