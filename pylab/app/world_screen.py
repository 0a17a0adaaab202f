"""The world screen: hosts, signs, the arrow to the suggested place, the direction pad and TALK."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from htpy import Node

from pylab.dialogs.backups import render_backup_reminder
from pylab.dialogs.journal import get_suggested_place
from pylab.i18n import N_, _
from pylab.runtime.screen import SceneItem
from pylab.runtime.session import Session
from pylab.ui.widgets.controls import enable_speech, render_button, render_portrait, render_sprite
from pylab.ui.widgets.rewards import get_host_sprite
from pylab.world.movement import Walker
from pylab.world.place import Place
from pylab.world.tile_map import get_tile_centre

_DIRECTION_LABELS = {"up": N_("Walk up"), "left": N_("Walk left"), "right": N_("Walk right"), "down": N_("Walk down")}


def build_world_scene(session: Session, walker: Walker, places: Sequence[Place]) -> SceneItem:
    """Return the player-dependent part of the world. Ground and scenery are in the prebuilt image."""
    world, goal, nearby = walker.world, get_suggested_place(session, places), walker.nearby_host
    names = {place.id: _(place.name) for place in places}
    hosts = [world.hosts[place.id].serialize(get_host_sprite(session, place)) for place in places]
    trophies = [
        map_object.serialize()
        for map_object in world.definition.objects
        if map_object.required_place in session.progress.finished
    ]
    own_entities = [
        each for place in places if place.build_world_entities for each in place.build_world_entities(session)
    ]
    signs = [
        {
            "position": get_tile_centre(map_object.tile),
            "text": names[map_object.related_place],
            "direction": map_object.sign_direction,
        }
        for map_object in world.definition.objects
        if map_object.sign_direction
    ]
    return {
        "kind": "world",
        "description": _("Craft Lab World. Walk with the arrow keys, or open the journal to travel."),
        "player": {
            "position": [round(v, 3) for v in walker.position],
            "facing": walker.facing,
            "moving": walker.is_moving,
        },
        "entities": [*hosts, *trophies, *own_entities],
        "signs": signs,
        "goal": goal and get_tile_centre(world.hosts[goal.id].tile),
        "nearby_host": nearby and get_tile_centre(nearby.tile),
        "destination": walker.waypoints[-1] if walker.waypoints else None,
    }


def _render_read_aloud_offer(session: Session) -> Node:
    """Offer reading aloud to a player who has not finished a place, if the device has a voice."""
    if not session.has_voice or session.device.read_aloud or session.progress.finished:
        return None
    return render_button("read-to-me", _("Read to me"), partial(enable_speech, session), icon="icon-speak", css="small")


def render_world_controls(session: Session, walker: Walker, places: Sequence[Place]) -> Node:
    goal, host = get_suggested_place(session, places), walker.nearby_host
    nearby = next((place for place in places if host and place.id == host.hosted_place), None)

    def walk_to_goal() -> None:
        if goal:
            walker.waypoints = walker.find_path_to(walker.world.hosts[goal.id].front_position)

    def render_talk_button(place: Place, *, primary: bool) -> Node:
        return render_button("talk", _("TALK"), lambda: session.navigate(place.id), icon="icon-talk", primary=primary)

    if nearby and not (goal and nearby.id in session.progress.finished):
        speech, sprite_name = _("{name}. Press TALK!", name=_(nearby.host.name)), get_host_sprite(session, nearby)
        action = render_talk_button(nearby, primary=True)
    elif goal:
        speech, sprite_name = _("Follow the arrow: {place}!", place=_(goal.name)), get_host_sprite(session, goal)
        if goal.is_advanced:
            speech = _("{place} is for 9 and up, or with a grown-up.", place=_(goal.name))
        walk = render_button("walk", _("Take me there"), walk_to_goal, icon="icon-next", primary=not goal.is_advanced)
        action = [render_talk_button(nearby, primary=False) if nearby else None, walk]
    else:
        speech, sprite_name, action = _("You have helped everyone! Visit anyone again."), "icon-star", None
    pad = [
        h.button(type="button", class_=f"pad-{direction}", data_direction=direction, tabindex=-1, aria_label=_(label))[
            render_sprite(f"icon-{direction}")
        ]
        for direction, label in _DIRECTION_LABELS.items()
    ]
    return [
        h.div(".speech")[
            render_portrait(session, sprite_name), h.p("#speech-text", aria_live="polite", tabindex=-1)[speech]
        ],
        h.div(".pad")[pad],
        h.div(".controls")[render_backup_reminder(session), _render_read_aloud_offer(session), action],
    ]
