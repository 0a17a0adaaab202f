"""Printable pages: the floor game with its cut-outs, a blank field and card, and a certificate."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.lesson_framework.side_panel.parent_panel import CARD_HEADINGS
from pylab.runtime.players import get_profile
from pylab.runtime.session import Session
from pylab.ui.widgets.controls import render_sprite
from pylab.world.place import Place


def render_floor_game_page() -> Node:
    rules = [
        _("Cut out the animals. Find two strings, or two pencils."),
        _("Put the sheep in a strip. Put zombies on both sides."),
        _("Lay one straight string. Can it keep every zombie out?"),
        _("Now lay two. You are the boss: check each animal against both strings."),
        _("Make a new field for a friend. How many strings does it need?"),
    ]
    animals = [h.div[render_sprite(name)] for name in ["sheep"] * 8 + ["zombie"] * 12]
    return [h.h1[_("Zombie Fence on the floor")], h.ol[[h.li[rule] for rule in rules]], h.div(".cut-outs")[animals]]


def render_blank_page() -> Node:
    parts = [h.div[_(name)] for name in CARD_HEADINGS]
    return [
        h.h1[_("My experiment")],
        h.p[_("Draw sheep, zombies and straight fences.")],
        h.div(".blank-field")[render_sprite("sheep"), render_sprite("zombie")],
        h.div(".blank-card")[parts],
    ]


def render_certificate_page(session: Session, places: Sequence[Place]) -> Node:
    player_profile = get_profile(session, session.player_id)
    earned = [
        h.li[render_sprite(place.reward.sprite), h.span[h.b[_(place.reward.achievement)], h.br, _(place.summary)]]
        for place in places
        if place.reward and place.id in session.progress.finished
    ]
    return h.div(".certificate")[
        h.div[render_sprite("sheep"), render_sprite("golem-antenna", "large"), render_sprite("zombie")],
        h.h1[_("Young Scientist of Craft Lab World")],
        h.p(".name")[render_sprite(f"avatar-{player_profile.picture}"), h.span[player_profile.nickname]],
        h.p[_("guessed, tested and found out:")],
        h.ul[earned],
        h.p[session.today],
    ]
