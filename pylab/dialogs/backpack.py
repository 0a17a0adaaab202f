"""Crafted items and achievements, when they are earned and in the backpack."""

from collections.abc import Sequence

import htpy as h

from pylab.dialogs.class_kit.printables import render_certificate_page
from pylab.i18n import _
from pylab.runtime.session import Dialog, Session
from pylab.ui.widgets.controls import render_button
from pylab.ui.widgets.rewards import render_reward_card
from pylab.world.place import Place


def build_backpack_dialog(session: Session, places: Sequence[Place]) -> Dialog:
    cards = [
        render_reward_card(place.reward) for place in places if place.reward and place.id in session.progress.finished
    ]
    if not cards:
        return Dialog(_("Backpack"), h.p[_("Nothing yet. Help someone to earn a gift!")])

    def print_certificate() -> None:
        session.effects.print_page(render_certificate_page(session, places))

    printer = render_button("certificate", _("Print my certificate"), print_certificate, icon="icon-print")
    return Dialog(_("Backpack"), [cards, printer])
