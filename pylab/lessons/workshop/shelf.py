"""The shelf's screen, and the dialog of one item."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lab import Dataset, TrainingRun
from pylab.lab.exports import brain_json, field_csv
from pylab.lesson_framework.run_descriptions import describe_untrainable
from pylab.lessons.workshop.sharing import render_share_button
from pylab.lessons.workshop.shelf_store import MAX_NAME_LENGTH, Shelf, ShelfItem
from pylab.lessons.workshop.state import WorkshopRunner
from pylab.lessons.workshop.trainer import open_dataset, open_run
from pylab.lessons.workshop.widgets import describe_fence_count, render_card_thumbnail, render_link, render_run_score


def render_keep_button(runner: WorkshopRunner, dataset: Dataset, run: TrainingRun | None, css: str = "small") -> Node:
    def add_item() -> None:
        if not dataset.rows:
            runner.session.notice = describe_untrainable(dataset)
        elif number := Shelf(runner).add_item(dataset, run):
            runner.session.effects.play_sound("page")
            runner.session.open_dialog(f"shelf-item/{number}")

    return ui.render_button("keep", _("Keep"), add_item, icon="icon-shelf", css=css)


def render_keep_and_share(
    runner: WorkshopRunner, dataset: Dataset, run: TrainingRun | None, css: str = "small"
) -> Node:
    return [render_keep_button(runner, dataset, run, css), render_share_button(runner, dataset, run, css)]


def _edit_copy(runner: WorkshopRunner, item: ShelfItem) -> None:
    """Make `item` the draft. A different draft is stored on the shelf first."""
    state = runner.state
    if state.draft_dataset in (Dataset(), item.dataset) or Shelf(runner).add_item(state.draft_dataset, None):
        state.draft_dataset = item.dataset
        runner.session.open_dialog(None)
        runner.go_to("make")


def _open_item(runner: WorkshopRunner, item: ShelfItem) -> None:
    if describe_untrainable(item.dataset):
        return _edit_copy(runner, item)
    runner.session.open_dialog(None)
    return open_run(runner, item.run) if item.run else open_dataset(runner, item.dataset)


def _delete_item(runner: WorkshopRunner, number: int) -> None:
    Shelf(runner).delete_item(number)
    runner.session.open_dialog(None)
    runner.session.effects.play_sound("erase")
    if runner.step.id != "shelf":
        runner.go_to("shelf")
    runner.session.notice = _("Deleted. Press Undo to put it back.")


def build_item_dialog(runner: WorkshopRunner, number_text: str) -> ui.Dialog | None:
    shelf, session, is_browsing = Shelf(runner), runner.session, runner.step.id == "shelf"
    if number_text not in map(str, shelf.list_numbers()):
        return None
    number = int(number_text)
    item, run = shelf.items[number], shelf.items[number].run

    def render_action(name: str, label: str, icon: str, on_press: Callable[[], object], primary: bool = False) -> Node:
        return ui.render_button(name, label, on_press, icon=icon, primary=primary, css="" if primary else "small")

    def render_download(name: str, label: str, filename: str, get_text: Callable[[], str]) -> Node:
        return render_action(name, label, "icon-save", lambda: session.effects.download(filename, get_text()))

    open_button = render_action("open", _("Open"), "icon-open", partial(_open_item, runner, item), is_browsing)
    done_button = render_action("done", _("Done"), "icon-yes", partial(session.open_dialog, None), not is_browsing)
    actions = [
        done_button if is_browsing else open_button,
        render_action("change", _("Change a copy"), "icon-pencil", partial(_edit_copy, runner, item)),
        render_share_button(runner, item.dataset, run, name="share-kept"),
        render_action("delete", _("Delete"), "icon-trash", partial(_delete_item, runner, number)),
    ]
    get_csv = partial(field_csv, item.dataset)
    downloads = [render_download("save-field", _("Save the field as CSV"), "field.csv", get_csv)]
    if run:
        get_json = partial(brain_json, run.get_network())
        downloads.append(render_download("save-brain", _("Save the brain as JSON"), "brain.json", get_json))
    rename = partial(shelf.rename_item, number)
    body = h.div(".stack")[
        ui.render_text_input("name", _("Give it a name"), item.name, rename, max_length=MAX_NAME_LENGTH),
        open_button if is_browsing else done_button,
        h.div(".button-grid")[actions],
        ui.render_details("files", _("Files for grown-ups"), h.div(".stack")[downloads]),
    ]
    return ui.Dialog(_("On your shelf"), h.div(".media-row")[render_card_thumbnail(item.dataset, run), body])


def _render_card(runner: WorkshopRunner, number: int, item: ShelfItem) -> Node:
    default_name = _("Brain {number}", number=number) if item.run else _("Puzzle {number}", number=number)
    label = [render_card_thumbnail(item.dataset, item.run), h.span[item.name.strip() or default_name]]
    if run := item.run:
        size = describe_fence_count(run.first_layer_size)
        label.append(h.span(".card-marks")[size, " ", render_run_score(run)])
    open_dialog = partial(runner.session.open_dialog, f"shelf-item/{number}")
    return ui.render_button(f"kept-{number}", label, open_dialog, css="card thumbnail-card")


def render_shelf(runner: WorkshopRunner) -> ui.Screen:
    shelf, controls = Shelf(runner), [render_link(runner, "bench")]
    if shelf.list_deleted_numbers():
        controls.insert(0, ui.render_button("undo", _("Undo"), shelf.undo_deletion, icon="icon-undo"))
    if cards := [_render_card(runner, number, shelf.items[number]) for number in shelf.list_numbers()]:
        speech = _("Here are your puzzles and brains. Tap one!")
        return ui.Screen(speech, controls, board=h.div(".gallery")[cards], is_question=True, css="has-workspace")
    controls.insert(0, render_link(runner, "make", primary=True))
    speech = _("Your shelf is empty. Make a puzzle, then press Keep!")
    return ui.Screen(speech, controls, board=ui.render_sprite("icon-shelf", "empty-shelf"))
