"""The player's plot: residents, crafted items, the crafting table, and the effects of other places' rewards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from math import cos, dist, sin, tau

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_percent, ngettext
from pylab.lessons.home import field_view
from pylab.lessons.home.controller import Runner
from pylab.lessons.home.creatures import describe_creature
from pylab.lessons.home.nights_wall import render_wall_button
from pylab.lessons.home.pen import (
    GROUNDS,
    RECIPES,
    Decoration,
    Pen,
    build_network,
    count_unspent_stars,
    load_pen,
    save_pen,
)
from pylab.lessons.home.world_view import get_resident_positions, get_visitor_position, get_visitor_sprites
from pylab.runtime.gate_guard import GATE_LINK

REWARD_TOOLS = {
    "home": ("reward-home", N_("Ring the bell")),
    "drawing-hut": ("reward-drawing-hut", N_("Paint the ground")),
    "lever-gate": ("reward-lever-gate", N_("Turn day into night")),
    "four-corners": ("reward-four-corners", N_("Show the rulers")),
    "granary": ("reward-granary", N_("Call a picnic")),
    "observatory": ("reward-observatory", N_("See how sure I am")),
}
"""The icon and label of each reward's tool, by place id. The Pasture's and the Workshop's rewards add fences."""
_FENCE_REWARDS = {"pasture": ("totem", (0.36, 1.0)), "workshop": ("reward-workshop", (0.64, 1.0))}
_PET_NAMES = ("Pom", "Bibi", "Momo", "Tofu", "Lulu", "Kiko", "Nube", "Pip", "Coco", "Yoyo", "Mango", "Fifi", "Bo")
_TAP_RADIUS, _ITEM_SIZE, _RESIDENT_SIZE = 0.09, 0.12, 0.075


@dataclass
class PlotState:
    held_recipe_id: str = ""
    """The item that the next tap on the plot moves."""
    resident_index: int | None = None
    active_tool: str = ""


@cache
def _build_border_items() -> list[ui.SceneItem]:
    """Return the shrubs and flowers around the plot."""
    names = ("shrub", "daisies", "berry-shrub", "poppies", "shrub", "buttercups", "bluebells")
    positions = [point for i in range(9) for point in ((-0.04, i / 8), (1.04, i / 8), (i / 8, -0.05))]
    return [
        ui.build_sprite(f"border-{index}", names[index % len(names)], position, 0.08, animation="still")
        for index, position in enumerate(positions)
    ]


def build_pen_scene(pen: Pen, visitor_sprites: Sequence[str] = (), state: PlotState | None = None) -> ui.Scene:
    state, network = state or PlotState(), build_network(pen.weights)
    tool = state.active_tool
    if tool == "four-corners":
        scene = field_view.build_base_scene(pen.species, pen.rulers, pen.weights)
    else:
        scene = ui.Scene("", [*_build_border_items(), *(ui.build_fence_items(network) if network else ())], margin=0.09)
    scene.ground, scene.is_night = pen.ground, tool == "lever-gate"
    names = [_(RECIPES[decoration.recipe_id].name) for decoration in pen.decorations]
    friend_text = ngettext("{n} friend lives here.", "{n} friends live here.", len(pen.residents))
    scene.description = " ".join([friend_text, *(f"{name}." for name in names)])
    scene.items.append(ui.build_sprite("golem", "home-golem", (0.5, 0.99), _ITEM_SIZE))
    for decoration in pen.decorations:
        name, position = decoration.recipe_id, (decoration.x / 100, decoration.y / 100)
        scene.items.append(ui.build_sprite(name, name, position, _ITEM_SIZE))
        if name == state.held_recipe_id:
            scene.items.append(ui.build_ring(position, ui.GOLD, 0.1))
    for index, resident in enumerate(pen.residents):
        is_selected = index == state.resident_index
        animation: ui.Animation = "hop" if is_selected or tool in ("home", "granary") else "idle"
        item = field_view.build_creature_item(
            f"resident-{index}", resident.species, resident.creature, pen.rulers, animation, "home-in" * is_selected
        )
        item["size"] = item["size"] if tool in ("four-corners", "observatory") else _RESIDENT_SIZE
        (x, y), angle = item["position"], tau * index / len(pen.residents)
        if tool == "granary":
            item["position"] = item["target"] = 0.5 + 0.27 * cos(angle), 0.5 + 0.27 * sin(angle)
        elif tool == "observatory" and network:
            scene.items.append(ui.build_label(format_percent(network.predict_proba([[x], [y]])[0]), (x, y - 0.07)))
        elif tool != "four-corners":
            item["position"] = item["target"] = get_resident_positions(pen)[index]
            item |= _plan_play(pen, index) | ({"animation": "hop"} if animation == "hop" else {})
        scene.items.append(item)
    for index, sprite in enumerate(visitor_sprites):
        start, end = get_visitor_position(index), get_visitor_position(index + 3)
        target = start[0] + 0.2 * (end[0] - start[0]), start[1] + 0.2 * (end[1] - start[1])
        scene.items.append(ui.build_sprite(f"visitor-{index}", sprite, start, 0.09, animation="bump", target=target))
    if tool == "home":
        scene.items.append(ui.build_confetti())
    elif tool == "granary":
        scene.items.append(ui.build_sprite("picnic", "reward-granary", (0.5, 0.5), _ITEM_SIZE))
    return scene


def _plan_play(pen: Pen, index: int) -> dict[str, object]:
    """Return the animation of a resident: each of the latest crafted items attracts one of them."""
    if index >= len(pen.decorations):
        x, y = get_resident_positions(pen)[index]
        target = x + 0.05 * cos(2.4 * index), y + 0.05 * sin(2.4 * index)
        return {"animation": ("hop", "bump", "idle")[index % 3], "target": target}
    toy = pen.decorations[-1 - index]
    is_mount = toy.recipe_id in ("home-trampoline", "hay-bale")
    position = (
        toy.x / 100 + (0 if is_mount else 0.11 if toy.x < 50 else -0.11),
        toy.y / 100 + (0.03 if is_mount else -0.03),
    )
    return {"animation": "hop", "position": position, "target": position, "foreground": is_mount}


def _handle_tap(runner: Runner, scene: ui.Scene, event: ui.PointerEvent) -> None:
    if event.phase != "down":
        return
    session, state, pen = runner.session, runner.get_transient_state(PlotState), load_pen(runner.session)
    if state.held_recipe_id:
        moved = Decoration(state.held_recipe_id, round(100 * event.x), round(100 * event.y))
        decorations = tuple(moved if each.recipe_id == moved.recipe_id else each for each in pen.decorations)
        save_pen(session, replace(pen, decorations=decorations))
        state.held_recipe_id = ""
        session.effects.play_sound("knock")
        return
    key = _find_tapped_key(scene, event.x, event.y)
    state.held_recipe_id = key if key in RECIPES else ""
    state.resident_index = int(key.removeprefix("resident-")) if key.startswith("resident-") else None
    if key:
        session.effects.play_sound("tap" if state.held_recipe_id else "sheep")


def _find_tapped_key(scene: ui.Scene, x: float, y: float) -> str:
    """Return the key of the nearest resident or crafted item within `_TAP_RADIUS`, or an empty string."""
    targets = [item for item in scene.items if (key := item.get("key", "")) in RECIPES or key.startswith("resident-")]
    distance, key = min(((dist(item["position"], (x, y)), item["key"]) for item in targets), default=(1.0, ""))
    return key if distance <= _TAP_RADIUS else ""


def _render_reward_tools(runner: Runner) -> Node:
    session, state = runner.session, runner.get_transient_state(PlotState)

    def use_tool(place_id: str) -> None:
        session.effects.play_sound("reward" if place_id == "home" else "lever")
        if place_id == "drawing-hut":
            pen = load_pen(session)
            save_pen(session, replace(pen, ground=GROUNDS[(GROUNDS.index(pen.ground) + 1) % len(GROUNDS)]))
        else:
            state.active_tool = "" if state.active_tool == place_id else place_id

    return [
        ui.render_button(
            f"use-{place_id}",
            _(label),
            partial(use_tool, place_id),
            icon=icon,
            pressed=None if place_id == "drawing-hut" else state.active_tool == place_id,
            css="hidden-label",
        )
        for place_id, (icon, label) in REWARD_TOOLS.items()
        if place_id in session.progress.finished
    ]


def _can_craft(runner: Runner) -> bool:
    owned_ids = {decoration.recipe_id for decoration in load_pen(runner.session).decorations}
    star_count = count_unspent_stars(runner.session)
    return any(recipe.cost <= star_count for name, recipe in RECIPES.items() if name not in owned_ids)


def _get_speech(runner: Runner, pen: Pen, state: PlotState) -> str:
    if state.held_recipe_id:
        return _("Tap where it should go.")
    if state.resident_index is not None:
        return _("This is {name}!", name=_PET_NAMES[pen.residents[state.resident_index].creature % len(_PET_NAMES)])
    if state.active_tool:
        return f"{_(REWARD_TOOLS[state.active_tool][1])}!"
    if _can_craft(runner):
        return ngettext(
            "You have {n} star. Craft a toy!", "You have {n} stars. Craft a toy!", count_unspent_stars(runner.session)
        )
    if not pen.residents and get_visitor_sprites(runner.session):
        return _("Look! Your drawings live here now.")
    return _("Welcome home! Tap a friend.") if pen.residents else _("Our pen is empty. Teach me who to let in!")


def render_plot(runner: Runner) -> ui.Screen:
    session, state, pen = runner.session, runner.get_transient_state(PlotState), load_pen(runner.session)
    scene = build_pen_scene(pen, get_visitor_sprites(session), state)
    for place_id, (sprite, position) in _FENCE_REWARDS.items():
        if place_id in session.progress.finished:
            scene.items.append(ui.build_sprite(sprite, sprite, position, 0.08))

    def describe_point(x: float, y: float) -> str:
        if (key := _find_tapped_key(scene, x, y)).startswith("resident-"):
            resident = pen.residents[int(key.removeprefix("resident-"))]
            return describe_creature(resident.species, resident.creature)
        return _(RECIPES[key].name) if key else ""

    def refund_item() -> None:
        decorations = tuple(each for each in pen.decorations if each.recipe_id != state.held_recipe_id)
        save_pen(session, replace(pen, decorations=decorations))
        state.held_recipe_id = ""

    scene.on_pointer, scene.describe_point = partial(_handle_tap, runner, scene), describe_point
    if state.held_recipe_id:
        controls = [
            ui.render_button("refund", _("Get my stars back"), refund_item, icon="icon-undo"),
            ui.render_button(
                "drop", _("Leave it here"), partial(setattr, state, "held_recipe_id", ""), icon="icon-yes", primary=True
            ),
        ]
    else:
        can_craft, open_dialog = _can_craft(runner), session.open_dialog
        controls = [
            ui.render_button("guard", _("Draw"), partial(session.navigate, GATE_LINK), icon="icon-pencil"),
            ui.render_button(
                "share", _("Share"), partial(open_dialog, "share-pen"), icon="icon-share", enabled=bool(pen.weights)
            ),
            ui.render_button(
                "craft", _("Craft"), partial(open_dialog, "crafting"), icon="icon-hammer", primary=can_craft
            ),
            render_wall_button(runner, primary=not can_craft),
        ]
    tools = _render_reward_tools(runner) or None
    return ui.Screen(_get_speech(runner, pen, state), controls, scene, tools=tools, css="home-round")


def build_crafting_dialog(runner: Runner, _argument: str) -> ui.Dialog:
    session, pen = runner.session, load_pen(runner.session)
    star_count, owned_ids = count_unspent_stars(session), {decoration.recipe_id for decoration in pen.decorations}

    def select_item(recipe_id: str) -> None:
        if recipe_id not in owned_ids:
            x, y = get_visitor_position(list(RECIPES).index(recipe_id) + 5)
            decoration = Decoration(recipe_id, round(100 * x), round(100 * y))
            save_pen(session, replace(pen, decorations=(*pen.decorations, decoration)))
            session.effects.play_sound("reward")
        session.open_dialog(None)
        runner.get_transient_state(PlotState).held_recipe_id = recipe_id

    def render_recipe(recipe_id: str) -> Node:
        name, cost = RECIPES[recipe_id]
        is_owned = recipe_id in owned_ids
        price = h.span(".price", role="img", aria_label=ngettext("{n} star", "{n} stars", cost))[
            [ui.render_sprite("icon-star")] * cost
        ]
        return ui.render_button(
            f"craft-{recipe_id}",
            [_(name), h.span(".price")[ui.render_sprite("icon-move"), _("Move")] if is_owned else price],
            partial(select_item, recipe_id),
            icon=recipe_id,
            enabled=is_owned or cost <= star_count,
            css="card",
        )

    balance = ngettext(
        "{n} star to spend. Stars from every place count.",
        "{n} stars to spend. Stars from every place count.",
        star_count,
    )
    return ui.Dialog(
        _("Crafting table"),
        [h.p[ui.render_sprite("icon-star"), " ", balance], h.div(".recipes")[map(render_recipe, RECIPES)]],
    )
