"""The journal: every place, what was learned there, what comes next, and a way to travel."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from htpy import Node

from pylab.i18n import N_, _
from pylab.runtime.session import Dialog, Session
from pylab.ui.widgets.controls import render_button, render_hidden_text, render_sprite
from pylab.world.place import Place

_STATUS_LABELS = {
    "untouched": (N_("Not started"), ""),
    "begun": (N_("Started"), "icon-star-empty"),
    "finished": (N_("Finished"), "icon-star"),
}
"""The label and icon of each status."""


def get_suggested_place(session: Session, places: Sequence[Place]) -> Place | None:
    """Return the first place whose reward is not earned yet."""
    return next((place for place in places if place.reward and place.id not in session.progress.finished), None)


def _get_status(session: Session, place: Place) -> str:
    """Return a key of `_STATUS_LABELS`."""
    if place.id in session.progress.finished:
        return "finished"
    return "begun" if session.store.has_record(session.get_player_key(f"{place.id}/bookmark")) else "untouched"


def _describe_next(session: Session, place: Place | None) -> str:
    if not place:
        return _("You have helped everyone! Visit anyone again.")
    if _get_status(session, place) == "begun":
        return _("Next: go back and finish {place}.", place=_(place.name))
    return _("Next: visit {place}.", place=_(place.name))


def build_journal_dialog(session: Session, places: Sequence[Place]) -> Dialog:
    suggested_place = get_suggested_place(session, places)

    def render_entry(place: Place) -> Node:
        status = _get_status(session, place)
        status_label, status_icon = _STATUS_LABELS[status]
        label, travel = [_("Go"), render_hidden_text(": ", _(place.name))], partial(session.navigate, place.id)
        return h.li(class_=status)[
            render_sprite(place.host.sprite, "portrait"),
            h.div[
                h.h3[_(place.name)],
                h.p(".journal-status")[render_sprite(status_icon) if status_icon else None, _(status_label)],
                h.p[_(place.summary if status == "finished" else place.question)],
                h.p(".secondary-text")[_("9 and up, or with a grown-up")] if place.is_advanced else None,
            ],
            render_button(f"go-{place.id}", label, travel, icon="icon-next", primary=place is suggested_place),
        ]

    entries = h.ol(".journal")[[render_entry(place) for place in places]]
    return Dialog(_("Journal"), [h.p[h.b[_describe_next(session, suggested_place)]], entries])
