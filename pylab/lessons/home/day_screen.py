"""The day: the player labels creatures, corrects labels, and changes the rulers and the fence count."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import dist

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, ngettext
from pylab.lab import Point
from pylab.lessons.home import creatures, field_view, rounds
from pylab.lessons.home.controller import Runner, count_available_fences, get_attempt, start_pending_work
from pylab.lessons.home.pen import count_owned_fences
from pylab.lessons.home.pictures import (
    LABEL_SPRITES,
    render_actor,
    render_creature,
    render_crowd,
    render_gate,
    render_lurkers,
    render_prototypes,
)
from pylab.lessons.home.state import MAX_EXAMPLES, NightAttempt

_TAP_RADIUS, _TAPS_BEFORE_HINT = 0.09, 2
_HINTS: dict[rounds.Diagnosis, str] = {
    "ruler": N_("My rulers miss what matters. Tap a ruler button!"),
    "fence": N_("I need one more fence. Tap the fence button!"),
    "label": N_("One label looks wrong. Tap that guest to fix it."),
}


@dataclass
class Selection:
    """The index of the example that has been called back to the gate."""

    index: int | None = None
    tap_count: int = 0


def _get_misfits(attempt: NightAttempt) -> tuple[int, ...]:
    return field_view.find_misfit_indices(attempt.training_input, attempt.weights) if attempt.is_trained else ()


def _find_nearest_examples(attempt: NightAttempt, point: Point) -> list[int]:
    """Return the indices of the examples at the occupied position nearest to `point`, the mislabelled ones first."""
    examples, rulers = attempt.training_input.examples, attempt.training_input.rulers
    positions = [creatures.measure_creature(example // 2, rulers) for example in examples]
    nearest = min(positions, key=partial(dist, point), default=None)
    if nearest is None or dist(nearest, point) > _TAP_RADIUS:
        return []
    suspects = rounds.find_mislabelled_indices(attempt) or _get_misfits(attempt)
    indices = [index for index, position in enumerate(positions) if position == nearest]
    return sorted(indices, key=lambda index: (index not in suspects, -index))


def _describe_example(attempt: NightAttempt, index: int) -> str:
    creature, label = divmod(attempt.training_input.examples[index], 2)
    description = creatures.describe_creature(rounds.get_night(attempt).species, creature)
    return f"{description} {_('Let in') if label else _('Keep out')}."


def _get_hint(attempt: NightAttempt) -> rounds.Diagnosis | None:
    """Return the defect to point out. There is none before the first night has shown it."""
    diagnosis = rounds.diagnose_attempt(attempt)
    return diagnosis if attempt.scores and not attempt.queue and diagnosis in _HINTS else None


def _is_searching(runner: Runner) -> bool:
    """Return whether the player is still looking for a given wrong label without the pointing hand."""
    attempt = get_attempt(runner)
    is_first_morning = rounds.get_night(attempt).flaw == "label_noise" and len(attempt.scores) == 1
    return is_first_morning and runner.get_transient_state(Selection).tap_count < _TAPS_BEFORE_HINT


def _build_scene(runner: Runner, creature: int | None) -> ui.Scene:
    attempt, selection = get_attempt(runner), runner.get_transient_state(Selection)
    species, training_input = rounds.get_night(attempt).species, attempt.training_input
    rulers, misfits = training_input.rulers, _get_misfits(attempt)

    def select_example(event: ui.PointerEvent) -> None:
        if event.phase == "down":
            indices = _find_nearest_examples(attempt, (event.x, event.y))
            following = indices[indices.index(selection.index) + 1 :] if selection.index in indices else indices
            selection.index, selection.tap_count = next(iter(following), None), selection.tap_count + 1

    def describe_point(x: float, y: float) -> str:
        return " ".join(_describe_example(attempt, index) for index in _find_nearest_examples(attempt, (x, y))[:1])

    scene = field_view.build_base_scene(species, rulers, attempt.weights)
    scene.items += field_view.build_example_items(species, training_input, misfits)
    scene.description += " " + _("Examples: {count}.", count=len(training_input.examples))
    scene.on_pointer, scene.describe_point = select_example, describe_point
    if creature is not None:
        scene.items += field_view.build_measurement_items(creature, rulers)
        if selection.index is None:  # It has the key of its future example, so it walks from here once labelled.
            item = field_view.build_creature_item(f"creature-{creature}", species, creature, rulers, "hop")
            scene.items.append(item | {"position": (0.5, -0.3), "target": (0.5, -0.3)})
    elif _get_hint(attempt) == "label" and not _is_searching(runner):
        example = training_input.examples[rounds.find_mislabelled_indices(attempt)[0]]
        x, y = creatures.measure_creature(example // 2, rulers)
        scene.items.append(ui.build_hand((x, y)))
        scene.description += " " + _("{across} across, {up} up.", across=round(20 * x), up=round(20 * y))
    return scene


def _apply_edit(runner: Runner, edit: Callable[[], object], sound: str = "tap") -> None:
    edit()
    attempt = get_attempt(runner)
    if not attempt.queue:
        rounds.queue_mistakes(attempt)
    runner.get_transient_state(Selection).index = None
    runner.session.effects.play_sound(sound)
    if attempt.queue:
        runner.session.effects.announce(
            creatures.describe_creature(rounds.get_night(attempt).species, attempt.queue[0])
        )
    start_pending_work(runner)


def _render_label_buttons(runner: Runner) -> Node:
    attempt, index = get_attempt(runner), runner.get_transient_state(Selection).index
    night = rounds.get_night(attempt)

    def set_label(label: int) -> None:
        if index is None:
            rounds.label_next_creature(attempt, label)
        else:
            rounds.relabel_example(attempt, index, label)

    return [
        ui.render_button(
            name,
            [render_prototypes(night.species, night.rule, label) if night.rule else None, h.span[text]],
            partial(_apply_edit, runner, partial(set_label, label), "sheep" if label else "bump"),
            icon=LABEL_SPRITES[label],
            css=f"label-button label-{label}",
        )
        for label, (name, text) in enumerate((("label-out", _("Keep out")), ("label-in", _("Let in"))))
    ]


def _render_night_buttons(runner: Runner) -> Node:
    attempt = get_attempt(runner)

    def call_creatures() -> None:
        if rounds.count_free_examples(attempt):
            rounds.call_creatures(attempt)
        else:
            runner.session.notice = _("I can hold {limit} examples. You can still fix labels.", limit=MAX_EXAMPLES)

    def start_dusk(is_fast: bool) -> None:
        attempt.phase, attempt.is_fast = "dusk", is_fast
        start_pending_work(runner)

    is_ready = _get_hint(attempt) is None
    return [
        ui.render_button("more", _("More guests"), partial(_apply_edit, runner, call_creatures), icon="icon-plus"),
        ui.render_button("fast-night", _("Quick night"), partial(start_dusk, True), icon="icon-skip"),
        ui.render_button("night", _("Night!"), partial(start_dusk, False), icon="icon-moon", primary=is_ready),
    ]


def _render_tools(runner: Runner) -> Node:
    attempt = get_attempt(runner)
    night, training_input, hint = rounds.get_night(attempt), attempt.training_input, _get_hint(attempt)
    if not night.has_tools:
        return None

    def render_ruler_button(axis: int) -> Node:
        trait = training_input.rulers[axis]
        pictures = [
            render_creature(night.species, creatures.replace_level(creatures.AVERAGE_CREATURE, trait, v))
            for v in (0, creatures.MAX_LEVEL)
        ]
        is_useless = bool(night.rule and trait not in night.rule.traits)
        return ui.render_button(
            f"ruler-{axis}",
            [h.span(".prototypes")[pictures], f"{'↔↕'[axis]} {creatures.get_trait_name(night.species, trait)}"],
            partial(_apply_edit, runner, partial(rounds.cycle_ruler, attempt, axis), "lever"),
            css="tool" + " is-hinted" * (hint == "ruler" and is_useless),
        )

    def cycle_fence_count() -> None:
        if (available_count := count_available_fences(runner)) == 1:
            runner.session.notice = _("Win the Totem in the Pasture for a second fence.")
            return
        fence_count = training_input.fence_count % available_count + 1
        rounds.update_training_input(attempt, fence_count=fence_count)
        if fence_count > count_owned_fences(runner.session):
            runner.session.notice = _("The Shepherd lends you this fence for the night.")

    posts = h.span(".prototypes")[
        [ui.render_sprite(f"home-post-{index}") for index in range(training_input.fence_count)]
    ]
    fence_button = ui.render_button(
        "fences",
        [posts, ngettext("{n} fence", "{n} fences", training_input.fence_count)],
        partial(_apply_edit, runner, cycle_fence_count, "knock"),
        css="tool" + " is-hinted" * (hint == "fence"),
    )
    return [render_ruler_button(1), render_ruler_button(0), fence_button]


def _render_gate(runner: Runner, creature: int | None) -> Node:
    attempt, index = get_attempt(runner), runner.get_transient_state(Selection).index
    species, examples = rounds.get_night(attempt).species, attempt.training_input.examples
    is_moving = bool(attempt.undoable_count and index is None)
    friends = [example // 2 for example in examples[: len(examples) - is_moving] if example % 2]
    actors, undo_button, is_open = [render_crowd(species, tuple(friends))], None, False
    if is_moving:
        previous, label = divmod(examples[-1], 2)
        actors.append(render_actor(species, previous, "entering" if label else "leaving", len(examples)))
        undo = partial(_apply_edit, runner, partial(rounds.undo_label, attempt), "erase")
        undo_button, is_open = (
            ui.render_button("undo", _("Undo"), undo, icon="icon-undo", css="hidden-label"),
            bool(label),
        )
    if creature is None:
        actors.append(render_lurkers())
    else:
        actors += [
            render_actor(species, each, "queued", each, -34 - 24 * i) for i, each in enumerate(attempt.queue[1:3])
        ]
        mark = "" if index is None else LABEL_SPRITES[examples[index] % 2]
        actors.append(render_actor(species, creature, "waiting", creature, mark=mark))
    pips = h.span(".pips", aria_hidden="true")[[h.i for _creature in attempt.queue]]
    description = _("Nobody is at the gate.") if creature is None else creatures.describe_creature(species, creature)
    return render_gate(actors, description, "is-open" * is_open, len(examples), [pips, undo_button])


def _get_speech(runner: Runner, is_selected: bool) -> str:
    attempt = get_attempt(runner)
    if is_selected:
        return _("Look again. In or out?")
    if attempt.queue and attempt.result and attempt.queue[0] in attempt.result.mistakes:
        return _("I got this one wrong. In or out?")
    if attempt.queue:
        is_first = attempt.undoable_count == 1 and not attempt.scores
        return _("Each guest stands by its looks. In or out?") if is_first else _("Knock, knock! In or out?")
    if hint := _get_hint(attempt):
        return _("Who bends my fence? Tap the odd one out!") if _is_searching(runner) else _(_HINTS[hint])
    if misfit_count := len(_get_misfits(attempt)):
        return ngettext(
            "I cannot fit {n} example. It wobbles!", "I cannot fit {n} examples. They wobble!", misfit_count
        )
    return _("I am ready to guard. Shall we try a night?")


def render_day(runner: Runner) -> ui.Screen:
    attempt, index = get_attempt(runner), runner.get_transient_state(Selection).index
    creature = next(iter(attempt.queue), None) if index is None else attempt.training_input.examples[index] // 2
    is_labelling = creature is not None
    return ui.Screen(
        _get_speech(runner, index is not None),
        _render_label_buttons(runner) if is_labelling else _render_night_buttons(runner),
        _build_scene(runner, creature),
        score=_render_gate(runner, creature) if is_labelling or not rounds.get_night(attempt).has_tools else None,
        tools=None if is_labelling else _render_tools(runner),
        is_question=is_labelling,
        css="home-round",
    )
