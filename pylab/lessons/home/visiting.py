"""Sharing a pen, and visiting a shared one: the visitor builds a creature and tries the gate."""

from dataclasses import dataclass
from functools import partial
from itertools import product

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, ngettext
from pylab.lessons.home import creatures, field_view
from pylab.lessons.home.controller import Runner
from pylab.lessons.home.nights_wall import render_plot_button
from pylab.lessons.home.pen import Pen, build_network, load_pen
from pylab.lessons.home.pen_code import decode_pen, encode_pen
from pylab.lessons.home.pictures import render_actor, render_creature, render_crowd, render_gate
from pylab.lessons.home.plot_screen import build_pen_scene
from pylab.lessons.home.training import predict_creatures
from pylab.storage.share_link import RejectionReason, ShareLinkError
from pylab.ui.widgets.links import build_link, describe_code, is_code, render_copy_button
from pylab.ui.widgets.qr_code import render_qr_code

_REJECTION_MESSAGES: dict[RejectionReason, str] = {
    "too_long": N_("That link is too big to be a pen. Nothing was changed."),
    "newer": N_("That link needs a newer game. Nothing was changed."),
    "truncated": N_("The end of that link is missing. Ask for it again."),
    "damaged": N_("That link is damaged. Ask for it again."),
}
_KNOCKS_BEFORE_HINT = 3


@dataclass
class VisitState:
    creature: int | None = None
    knock_count: int = 0
    is_admitted: bool | None = None
    """The gate's answer for `creature`, or None until the next knock."""


def build_share_dialog(runner: Runner, _argument: str) -> ui.Dialog | None:
    if not (pen := load_pen(runner.session)).weights:
        return None
    link = build_link(runner.session, f"{runner.place.id}/{encode_pen(pen)}")
    body = [
        h.p[_("Can a friend sneak past your Golem? The link has no names.")],
        h.p[describe_code()] if is_code(link) else render_qr_code(link, _("A QR code of the link")),
        h.div(".controls")[render_copy_button(runner.session, "copy", link, primary=True)],
        h.p(".home-link")[link],
    ]
    return ui.Dialog(_("Share my pen"), body)


def open_shared_pen(runner: Runner, code: str) -> None:
    try:
        decode_pen(code)
    except ShareLinkError as error:
        runner.session.notice = _(_REJECTION_MESSAGES[error.reason])
    else:
        runner.state.visit_code = code
        runner.go_to("visit")


def _is_admitted(pen: Pen, creature: int) -> bool:
    network = build_network(pen.weights)
    return bool(network and predict_creatures(network, [creature], pen.rulers)[0])


def _find_refused_creature(pen: Pen) -> int:
    """Return a creature that the gate refuses, if the centre, an edge or a corner of the field has one."""
    candidates = [
        creatures.replace_level(creatures.replace_level(creatures.AVERAGE_CREATURE, pen.rulers[0], x), pen.rulers[1], y)
        for x, y in product((4, 0, creatures.MAX_LEVEL), repeat=2)
    ]
    return min(candidates, key=partial(_is_admitted, pen))


def render_visit(runner: Runner) -> ui.Screen:
    pen, state = decode_pen(runner.state.visit_code), runner.get_transient_state(VisitState)
    creature = _find_refused_creature(pen) if state.creature is None else state.creature

    def set_creature(new_creature: int) -> None:
        state.creature, state.is_admitted = new_creature, None

    def knock_at_gate() -> None:
        state.is_admitted, state.knock_count = _is_admitted(pen, creature), state.knock_count + 1
        runner.session.effects.play_sound("solved" if state.is_admitted else "bump")

    def render_trait_slider(trait: int) -> Node:
        def set_level(value: float) -> None:
            set_creature(creatures.replace_level(creature, trait, round(value) - 1))

        value, name = creatures.get_level(creature, trait) + 1, creatures.get_trait_name(pen.species, trait)
        return ui.render_slider(f"trait-{trait}", name, value, (1, creatures.MAX_LEVEL + 1, 1), set_level, str(value))

    if state.is_admitted:
        scene = build_pen_scene(pen)
        guest = field_view.build_creature_item("guest", pen.species, creature, pen.rulers, "hop", "home-in")
        scene.items += [guest, ui.build_confetti()]
        again = ui.render_button("again", _("Try again"), partial(set_creature, creature), icon="icon-replay")
        speech = ngettext("You got in with {n} knock!", "You got in with {n} knocks!", state.knock_count)
        return ui.Screen(speech, [again, render_plot_button(runner, primary=True)], scene, css="home-round")
    speech = _("This is a friend's Golem. Can you sneak past?")
    if state.is_admitted is False:
        first, second = (creatures.get_trait_name(pen.species, trait) for trait in pen.rulers)
        hint = _("Psst! I only measure {first} and {second}.", first=first, second=second)
        speech = hint if state.knock_count >= _KNOCKS_BEFORE_HINT else _("The gate stays shut. Change your looks!")
    residents = tuple(each.creature for each in pen.residents if each.species == pen.species)
    actor = render_actor(
        pen.species, creature, "resting" if state.is_admitted is None else "bumping", state.knock_count
    )
    return ui.Screen(
        speech,
        [
            render_plot_button(runner),
            ui.render_button("knock", _("Knock!"), knock_at_gate, icon="icon-hand", primary=True),
        ],
        board=h.div(".trait-sliders")[
            render_creature(pen.species, creature), map(render_trait_slider, creatures.TRAITS)
        ],
        score=render_gate(
            [render_crowd(pen.species, residents), actor], creatures.describe_creature(pen.species, creature)
        ),
        css="home-round",
    )
