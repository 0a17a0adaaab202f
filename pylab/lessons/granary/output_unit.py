"""Chapter 1: the player is the output unit, and sees only the hidden units' pebbles."""

from collections.abc import Sequence
from functools import partial

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import YES_OR_NO, Chapter, Choice, render_choice_buttons, render_next_button, steps
from pylab.lessons.granary import prompts
from pylab.lessons.granary.datasets import GOOD, MOULDY
from pylab.lessons.granary.hall import build_hall_scene, get_rounds
from pylab.lessons.granary.notebook import MAP_THEME, STORE_SPRITES
from pylab.lessons.granary.props import EMBER, FERN, FIRST_ROW, PEBBLE_SPRITES, describe_pebble, get_face_sprite
from pylab.lessons.granary.state import ROUND_COUNT, GranaryRunner, GranaryState

_LABEL_CHOICES = {
    "good": Choice(N_("Good"), STORE_SPRITES[GOOD]),
    "mouldy": Choice(N_("Mouldy"), STORE_SPRITES[MOULDY]),
}
_RULE_CHOICES = {
    "both": Choice(N_("Both black"), "pebbles-black"),
    "any": Choice(N_("Any black"), "pebbles-mixed"),
    "fern": Choice(N_("Fern's black"), "raptor-fern-face"),
}
_COUNTEREXAMPLE_INDICES = {"both": 1, "fern": 2}
"""The round that refutes each wrong rule."""
_FEEDBACK = {
    (GOOD, GOOD): N_("You said good, and it is! Remember those pebbles."),
    (MOULDY, MOULDY): N_("You said mouldy, and it is! Remember those pebbles."),
    (GOOD, MOULDY): N_("You said good, but it is mouldy. Now you know those pebbles!"),
    (MOULDY, GOOD): N_("You said mouldy, but it is good. Now you know those pebbles!"),
}
"""By the player's answer and the true label."""


def _build_round(index: int, answers: Sequence[int]) -> ui.CurtainRound:
    store = get_rounds()[index]
    fern, pip = map(describe_pebble, store.activations)
    pebbles = tuple(PEBBLE_SPRITES[is_white] for is_white in store.activations)
    description = _("Fern's pebble is {fern}. Pip's pebble is {pip}.", fern=fern, pip=pip)
    if index >= len(answers):
        return ui.CurtainRound(pebbles, description)
    label = _("Store {number} was {kind}.", number=index + 1, kind=_(MAP_THEME.class_names[store.label]))
    return ui.CurtainRound(pebbles, f"{label} {description}", STORE_SPRITES[store.label], answers[index] == store.label)


def _build_scene(answers: Sequence[int], round_index: int | None, highlighted_index: int | None = None) -> ui.Scene:
    return ui.build_curtain_scene(
        [(get_face_sprite(raptor), _(raptor.name)) for raptor in FIRST_ROW],
        None if round_index is None else _build_round(round_index, answers),
        [_build_round(index, answers) for index in range(len(answers))],
        slot_count=ROUND_COUNT,
        highlighted_index=highlighted_index,
        ground=MAP_THEME.surround,
    )


def _render_round(runner: GranaryRunner) -> ui.Screen:
    answers, index = runner.state.desk_answers, runner.state.round_index
    store, scene = get_rounds()[index], _build_scene(answers, index)

    def answer(choice_id: str) -> None:
        answers.append(GOOD if choice_id == "good" else MOULDY)
        runner.session.effects.play_verdict(answers[-1] == store.label)

    if len(answers) == index:
        speech = _("Here are the pebbles for store {number}. Is it good or mouldy?", number=index + 1)
        speech = speech if index else _("Two pebbles, and nothing else! Take a guess: good or mouldy?")
        return ui.Screen(speech, render_choice_buttons(_LABEL_CHOICES, answer), scene, is_question=True)
    speech = _(_FEEDBACK[answers[-1], store.label])
    if answers[-1] == store.label and store.activations in [earlier.activations for earlier in get_rounds()[:index]]:
        speech = _("Yes! You have seen those pebbles before, and you remembered.")
    if index == ROUND_COUNT - 1:
        return ui.Screen(speech, render_next_button(runner), scene)
    advance = partial(setattr, runner.state, "round_index", index + 1)
    return ui.Screen(speech, ui.render_button("next", _("Next store"), advance, icon="icon-next", primary=True), scene)


def _has_answered_all(runner: GranaryRunner) -> bool:
    return len(runner.state.desk_answers) == ROUND_COUNT


def _describe_score(runner: GranaryRunner) -> str:
    correct_count = sum(answer == store.label for answer, store in zip(runner.state.desk_answers, get_rounds()))
    message = _("I got {hits} of {total} stores right. Any black pebble means mould.")
    return message.format(hits=correct_count, total=ROUND_COUNT) if _has_answered_all(runner) else ""


def _build_history_scene(runner: GranaryRunner) -> ui.Scene:
    return _build_scene(runner.state.desk_answers, None, _COUNTEREXAMPLE_INDICES.get(runner.get_latest_answer()))


CHAPTER = Chapter[GranaryState](
    "last-desk",
    N_("The last desk"),
    [
        steps.DialogueStep(
            "last-desk",
            N_("Mould is spoiling our grain! My three raptors find the bad stores."),
            partial(build_hall_scene, "calm"),
            prompt=prompts.HALL,
        ),
        steps.DialogueStep(
            "passing",
            N_("Pip and I read a store's warmth and damp. We each pass Ember one pebble, black or white."),
            partial(build_hall_scene, "passing"),
            speaker=FERN,
            on_enter=lambda runner: runner.animation.start(2.0),
        ),
        steps.PredictionStep(
            "seat-bet",
            N_("I need a nap, so take my seat. Can you spot mould from pebbles alone?"),
            YES_OR_NO,
            partial(build_hall_scene, "sleepy"),
            speaker=EMBER,
            describe_result=_describe_score,
            correct_id="yes",
        ),
        steps.CustomStep("seat", _render_round, is_complete=_has_answered_all, prompt=prompts.SEAT),
        steps.MultipleChoiceStep(
            "rule",
            N_("Look at your six stores. Which rule finds all the mould?"),
            _RULE_CHOICES,
            _build_history_scene,
            correct_id="any",
            replies={
                "both": N_("Look at store 2: one black pebble, yet mouldy. Try another rule!"),
                "fern": N_("Look at store 3: Fern's is white, yet it is mouldy. Try another rule!"),
            },
            success_speech=steps.reveal_prediction("seat-bet", N_("Pebbles were enough: that is Ember's rule.")),
        ),
        steps.DialogueStep(
            "rain",
            N_("Oh no, rain washed the numbers off their slates! The raptors must learn all over again."),
            partial(build_hall_scene, "rain"),
            prompt=prompts.RAIN,
        ),
    ],
    state_fields=("desk_answers", "round_index"),
)
