"""The guide for parents and teachers."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from pylab.i18n import N_, _
from pylab.ui.widgets.controls import render_details
from pylab.world.place import Place

_SECTIONS: dict[str, tuple[str, ...]] = {
    "desk": (
        N_("On a desk, in pairs"),
        N_("Print one sheet of cut-outs for each pair. Two pencils are the fences."),
        N_("One child lays out a field. The other bets on how many pencils it needs, then tries. Then they swap."),
        N_(
            "For the boss, one child looks away. The other says only 'safe side' or 'wrong side' for each pencil, and "
            "the boss names the animal."
        ),
    ),
    "questions": (N_("What to ask, and the answer key"),),
    "misconceptions": (
        N_("Common misconceptions"),
        N_("'It just needs longer.' KEEP TRYING shows that it does not: the limit is the shape of the network."),
        N_("'The fence can bend.' Each fence is straight. Only the boss's mix of them can curve."),
        N_("'The boss is a third fence.' It never sees the field. It hears only the fences' answers."),
        N_("'A neuron is a brain cell, and the Golem thinks.' A neuron here is a small sum."),
        N_("'It failed, so it is impossible.' Only a proof shows that. A search can simply be unlucky."),
        N_("'All right means that it understands.' The night test checks it on animals that it has never seen."),
    ),
}


def _render_privacy_note() -> Node:
    return h.p(".discussion-prompt")[
        _(
            "Nothing leaves this device. There is no account, no tracking and no advertising, and the game contacts "
            "no other site. Work stays in this browser until you save a backup."
        )
    ]


def _render_points(points: list[str]) -> Node:
    return h.ul(".bullet-list")[[h.li[_(point)] for point in points]]


def _get_sections(places: Sequence[Place]) -> dict[str, tuple[str, ...]]:
    return _SECTIONS | {
        "questions": (*_SECTIONS["questions"], *(text for place in places for text in place.guide_questions))
    }


def render_guide(places: Sequence[Place]) -> Node:
    sections = _get_sections(places).items()
    details = [render_details(f"guide-{name}", _(title), _render_points(points)) for name, (title, *points) in sections]
    return [_render_privacy_note(), h.div[details]]


def render_guide_page(places: Sequence[Place]) -> Node:
    sections = [[h.h2[_(title)], _render_points(points)] for title, *points in _get_sections(places).values()]
    return [h.h1[_("Guide for parents and teachers")], _render_privacy_note(), sections]
