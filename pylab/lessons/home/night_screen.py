"""The night, in which the network classifies unseen creatures, and the morning, which shows its result."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import render_next_button, steps
from pylab.lessons.home import field_view, rounds
from pylab.lessons.home.controller import Runner, get_attempt, reveal_label
from pylab.lessons.home.creatures import describe_creature
from pylab.lessons.home.day_screen import render_day
from pylab.lessons.home.nights_wall import render_wall_button
from pylab.lessons.home.pictures import render_actor, render_creature, render_crowd, render_gate, render_stars
from pylab.lessons.home.state import NightAttempt, NightResult

_MORNING_SPEECHES: dict[rounds.Diagnosis, str] = {
    "one_class": N_("You only showed me one kind."),
    "ruler": N_("Do my rulers measure the right thing?"),
    "fence": N_("Do I have enough fences?"),
    "label": N_("Is one of my labels wrong?"),
    "bias": N_("But is that fair to the dark sheep?"),
    "examples": N_("Show me the ones I missed!"),
    "perfect": N_("You are a great teacher!"),
}
_REMARKS = {
    (1, 1): (N_("Yippee!"), N_("Thank you!"), N_("Home at last!")),
    (0, 0): (N_("Boing!"), N_("Worth a try!"), N_("Oof, my nose!")),
    (0, 1): (N_("Tee-hee! I am in!"), N_("Fooled you!"), N_("Free snacks!")),
    (1, 0): (N_("Hey! I live here!"), N_("But it is me!"), N_("Not fair!")),
}
"""What a creature says at the gate, by its true label and the prediction."""
_MAX_SHOWN_CREATURES = 6


@ui.memoize_html
def _render_tally(outcomes: tuple[bool, ...], total_count: int) -> Node:
    return h.span(".pips", aria_hidden="true")[
        [h.i(class_="right" if is_correct else "wrong") for is_correct in outcomes],
        [h.i] * (total_count - len(outcomes)),
    ]


def _build_scene(attempt: NightAttempt, result: NightResult) -> ui.Scene:
    species, rulers = rounds.get_night(attempt).species, result.training_input.rulers
    scene = field_view.build_base_scene(species, rulers, attempt.weights, is_night=not result.is_finished)
    scene.items += field_view.build_result_items(species, result)
    return scene


def _render_night(runner: Runner, result: NightResult) -> ui.Screen:
    attempt, index = get_attempt(runner), len(result.labels)
    night, creature, prediction = rounds.get_night(attempt), result.creatures[index], result.predictions[index]
    scene = _build_scene(attempt, result)
    scene.items += field_view.build_measurement_items(creature, result.training_input.rulers)
    decision = _("I let this one in.") if prediction else _("I keep this one out.")
    description = f"{describe_creature(night.species, creature)} {decision}"
    admitted = tuple(each for each, is_admitted in zip(result.creatures[:index], result.predictions) if is_admitted)
    tally = _render_tally(tuple(a == b for a, b in zip(result.predictions, result.labels)), len(result.creatures))
    if night.rule:
        label = night.rule.get_label(creature)
        mark, remarks = "mark-right" if label == prediction else "mark-wrong", _REMARKS[label, prediction]
        remark = "" if attempt.is_fast else _(remarks[index % len(remarks)])
        actor = render_actor(
            night.species, creature, "admitted" if prediction else "refused", index, mark=mark, remark=remark
        )
        speech, css = _("Shh! I have never seen these guests before."), "is-fast" * attempt.is_fast
        controls = ui.render_button("skip", _("Hurry"), partial(setattr, attempt, "is_fast", True), icon="icon-skip")
    else:

        def judge_decision(label: int) -> None:
            reveal_label(runner, label)
            if not result.is_finished:
                runner.session.effects.announce(describe_creature(night.species, result.creatures[index + 1]))

        actor = render_actor(night.species, creature, "waiting", index, mark="home-in" if prediction else "home-out")
        speech, css = f"{decision} {_('Am I right?')}", "is-held"
        controls = [
            ui.render_button("answer-no", _("No"), partial(judge_decision, 1 - prediction), icon="icon-no"),
            ui.render_button("answer-yes", _("Yes"), partial(judge_decision, prediction), icon="icon-yes"),
        ]
    gate = render_gate(
        [render_crowd(night.species, admitted), actor],
        description,
        f"is-night {css} {'is-open' * prediction}",
        index,
        tally,
    )
    return ui.Screen(speech, controls, scene, score=gate, is_question=not night.rule, css="home-round")


def _render_flock_scores(result: NightResult) -> Node:
    rows = []
    for in_hill_flock, name in ((False, _("Pale friends")), (True, _("Dark friends"))):
        admitted_count, total_count = rounds.count_admitted_friends(result, in_hill_flock=in_hill_flock)
        sprites = [
            ui.render_sprite("home-in" if index < admitted_count else "home-out") for index in range(total_count)
        ]
        text = _("{flock}: {count} of {total} in", flock=name, count=admitted_count, total=total_count)
        rows.append(h.p(".flock")[text, h.span[sprites]])
    return rows


def _get_morning_speech(runner: Runner, result: NightResult) -> str:
    attempt = get_attempt(runner)
    diagnosis = rounds.diagnose_attempt(attempt)
    opening = _("I got {count} of {total} right.", count=result.correct_count, total=len(result.creatures))
    if len(set(result.predictions)) == 1:
        opening = _("Oops, I let everybody in!") if result.predictions[0] else _("Oops, I kept everybody out!")
    if not result.mistakes and rounds.count_night_stars(attempt):
        diagnosis = "perfect"
    elif not result.mistakes and diagnosis == "perfect":
        return f"{opening} {_('Was that luck? Teach me more for stars.')}"
    elif diagnosis == "bias" and len(attempt.scores) == 1 and attempt.first_hill_score[0] < attempt.first_hill_score[1]:
        opening = steps.describe_prediction_outcome(runner, f"{attempt.night_id}-prediction", "no", opening)
    elif diagnosis == "examples" and attempt.scores[-2:-1] > [result.correct_count]:
        return f"{opening} {_('Worse than before! That can happen, so keep teaching.')}"
    return f"{opening} {_(_MORNING_SPEECHES[diagnosis])}"


def _render_morning(runner: Runner, result: NightResult) -> ui.Screen:
    attempt = get_attempt(runner)
    night, star_count, scene = (
        rounds.get_night(attempt),
        rounds.count_night_stars(attempt),
        _build_scene(attempt, result),
    )
    if star_count:
        scene.items.append(ui.build_confetti())
    shown_creatures = result.mistakes or [each for each, label in zip(result.creatures, result.labels) if label]
    pictures = [render_creature(night.species, each) for each in shown_creatures[:_MAX_SHOWN_CREATURES]]
    summary = h.div(".home-morning")[
        h.p(".headline")[
            render_stars(star_count) if night.rule else None,
            h.b[_("{count} of {total}", count=result.correct_count, total=len(result.creatures))],
        ],
        _render_flock_scores(result)
        if night.flaw == "sampling_bias"
        else h.p(".line-up")[ui.render_sprite("mark-wrong" if result.mistakes else "home-in"), pictures],
    ]
    is_done = bool(star_count and not result.mistakes)
    mend_label = _("Mend it") if result.mistakes else _("Teach more")
    controls = [
        ui.render_button("mend", mend_label, partial(rounds.start_day, attempt), icon="home-sun", primary=not is_done),
        render_next_button(runner)
        if is_done
        else ui.render_button("next", _("Next"), runner.go_next, icon="icon-next")
        if attempt.star_count
        else render_wall_button(runner),
    ]
    return ui.Screen(_get_morning_speech(runner, result), controls, scene, score=summary, css="home-round")


def render_round(runner: Runner) -> ui.Screen:
    attempt = get_attempt(runner)
    if attempt.phase == "dusk":
        scene = field_view.build_base_scene(
            rounds.get_night(attempt).species, attempt.training_input.rulers, attempt.weights, is_night=True
        )
        gate = render_gate([], _("Nobody is at the gate."), "is-night")
        return ui.Screen(_("One moment. I am training first."), scene=scene, score=gate, css="home-round")
    if attempt.phase == "day" or not attempt.result:
        return render_day(runner)
    return (_render_night if attempt.phase == "night" else _render_morning)(runner, attempt.result)
