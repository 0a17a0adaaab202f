"""The lab notebook dialog, and its pages on the screen and on paper."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from htpy import Node

from pylab.i18n import _, ngettext
from pylab.lab.geometry.boundaries import get_decision_boundaries
from pylab.runtime.notebook import NotebookPage, get_page_key, list_page_numbers, read_page
from pylab.runtime.session import Dialog, Session
from pylab.ui.plots.thumbnail import render_thumbnail
from pylab.ui.scene.descriptions import describe_field
from pylab.ui.scene.field import MAX_LINE_COUNT
from pylab.ui.widgets.controls import render_button, render_hidden_text
from pylab.world.place import Place

_PAGES_PER_VIEW = 4


def _describe_result(page: NotebookPage) -> str:
    run = page.run
    score = {"hits": run.correct_count, "total": len(run.dataset)}
    if run.initial_network.activation == "step":
        return _("Set by hand, it got {hits} out of {total}.", **score)
    count = run.first_layer_size
    return {
        "fence": ngettext(
            "{n} fence got {hits} out of {total}.", "{n} fences got {hits} out of {total}.", count, **score
        ),
        "neuron": ngettext(
            "{n} neuron got {hits} out of {total}.", "{n} neurons got {hits} out of {total}.", count, **score
        ),
        "raptor": ngettext(
            "{n} raptor got {hits} out of {total}.", "{n} raptors got {hits} out of {total}.", count, **score
        ),
    }[page.theme.unit_noun]


def _describe_test_score(correct_count: int, total_count: int) -> str:
    return _("On new ones, never trained on: {hits} out of {total}.", hits=correct_count, total=total_count)


def render_notebook_page(number: int, page: NotebookPage, places: Sequence[Place], action: Node = None) -> Node:
    run, theme = page.run, page.theme
    figures = []
    if len(run.dataset.columns) == 2:
        network = theme.frame.normalize_network(run.get_network())
        description = describe_field(theme.frame.normalize_dataset(run.dataset), network, theme)
        figures.append(
            render_thumbnail(run.dataset, get_decision_boundaries(network)[:MAX_LINE_COUNT], theme, label=description)
        )
        if page.drawing:
            figures.append(render_thumbnail(run.dataset, (), theme, label=_("My drawing"), drawing=page.drawing))
    place = next((_(place.name) for place in places if place.id == page.place), "")
    return h.article(".entry")[
        h.div(".entry-figures")[figures],
        h.div[
            h.h3[f"{number}. {_(page.title)}"],
            h.p(".secondary-text")[f"{place} · {page.date}"],
            h.p[_("My guess: {guess}", guess=_(page.prediction))] if page.prediction else None,
            h.p[_describe_result(page), " ", _describe_test_score(*page.test_score) if page.test_score else None],
            action,
        ],
    ]


def _build_tear_out_dialog(session: Session, number: int, return_dialog_id: str) -> Dialog:
    """The confirming button is at the left edge and every Tear out at the right, so a double tap cannot hit both."""

    def tear_out() -> None:
        session.store.delete(get_page_key(session, number))
        session.open_dialog(return_dialog_id)

    keep = partial(session.open_dialog, return_dialog_id)
    buttons = h.div(".button-group.spaced")[
        render_button("confirm", _("Tear out"), tear_out, icon="icon-trash", css="small"),
        render_button("keep", _("No, keep"), keep, icon="icon-undo", primary=True, css="small"),
    ]
    question = _("Tear out page {number}? It will be gone for good.", number=number)
    return Dialog(_("Are you sure?"), [h.p[question], buttons])


def build_notebook_dialog(session: Session, places: Sequence[Place], offset_text: str = "") -> Dialog:
    """List `_PAGES_PER_VIEW` pages, newest first, after skipping the number of pages in `offset_text`."""
    session.store.require_records(session.store.list_keys(session.get_player_key("notebook/"), include_marked=True))
    numbers = list_page_numbers(session)[::-1]
    if not numbers:
        return Dialog(_("Lab notebook"), h.p[_("Nothing yet. Each time you train, it is written here.")])
    last_offset = (len(numbers) - 1) // _PAGES_PER_VIEW * _PAGES_PER_VIEW
    offset = min(int(offset_text[:9]), last_offset) if offset_text.isdecimal() else 0

    def render_entry(number: int) -> Node:
        page = read_page(session, number)
        if not page:
            return h.p(".entry")[_("Page {number} could not be read.", number=number)]
        label = [_("Open"), render_hidden_text(f" {number}")]
        open_page = partial(session.navigate, f"{page.place}/notebook/{number}")
        confirm = partial(session.open_dialog, partial(_build_tear_out_dialog, session, number, f"notebook/{offset}"))
        buttons = h.div(".button-group.spaced")[
            render_button(f"page-{number}", label, open_page, icon="icon-play", css="small"),
            render_button(f"tear-{number}", _("Tear out"), confirm, icon="icon-trash", css="hidden-label"),
        ]
        return render_notebook_page(number, page, places, buttons)

    def render_paging_button(name: str, label: str, icon: str, new_offset: int) -> Node:
        show = partial(session.open_dialog, f"notebook/{new_offset}")
        return render_button(name, label, show, icon=icon, enabled=0 <= new_offset <= last_offset, css="small")

    def print_notebook() -> None:
        cards = [render_notebook_page(n, page, places) for n in reversed(numbers) if (page := read_page(session, n))]
        session.effects.print_page([h.h1[_("Lab notebook")], cards])

    toolbar = h.div(".button-group")[
        render_paging_button("newer", _("Newer"), "icon-left", offset - _PAGES_PER_VIEW),
        render_paging_button("older", _("Older"), "icon-right", offset + _PAGES_PER_VIEW),
        render_button("print-notebook", _("Print"), print_notebook, icon="icon-print", css="small"),
    ]
    entries = [render_entry(number) for number in numbers[offset : offset + _PAGES_PER_VIEW]]
    return Dialog(_("Lab notebook"), [toolbar, entries])
