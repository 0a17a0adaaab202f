"""Chapter 6: a question to take home, and the ending."""

from functools import partial

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import Chapter, Choice, RealWorldExample, render_next_button, steps
from pylab.lessons.granary import prompts
from pylab.lessons.granary.hall import build_hall_scene
from pylab.lessons.granary.notebook import MAP_THEME, STORE_SPRITES
from pylab.lessons.granary.props import EMBER, FERN, PIP
from pylab.lessons.granary.state import MAX_CLUE_LENGTH, GranaryRunner, GranaryState

_CLUE_CHOICES = {
    "walk": Choice(N_("Their walk"), "clue-walk"),
    "shape": Choice(N_("Their shape"), "clue-shape"),
    "wave": Choice(N_("Their wave"), "clue-wave"),
}
_CLUE_REPLIES = {
    "walk": N_("No single dot holds a walk. You build that clue yourself, as Fern built hers."),
    "shape": N_("No single dot holds a shape. You build that clue yourself, as Fern built hers."),
    "wave": N_("No single dot holds a wave. You build that clue yourself, as Fern built hers."),
}
_FACE_UNLOCK = RealWorldExample(
    N_("Unlocking a phone"),
    Choice(N_("The owner's face"), "player-down"),
    Choice(N_("Someone else"), "grain-keeper"),
    N_("It invents its own clues from photos of faces."),
    (STORE_SPRITES[1], STORE_SPRITES[0]),
)
_HILLS = ((-0.5, 0.92), (-0.15, 0.81), (0.14, 0.88), (0.32, 0.8), (0.7, 0.8), (0.86, 0.9), (1.1, 0.82), (1.4, 0.93))


def _build_lane_scene(_runner: GranaryRunner) -> ui.Scene:
    scene_items = [
        ui.build_rectangle(-3, 0.78, 4, 3, "#bff2f2"),
        ui.build_rectangle(-3, -3, 4, 0.78, "#62b350"),
        ui.build_polygon([(-3, 0.77), *_HILLS, (4, 0.77)], "#4f9f4c"),
        ui.build_polygon([(0.02, -1), (0.96, -1), (0.53, 0.8), (0.49, 0.8)], "#e2c080"),
        ui.build_prop("granary-hot", (0.3, 0.95), 0.12),
        ui.build_actor("clue-wave", (0.51, 0.78), 0.085, "hop"),
        ui.build_actor("player-up", (0.5, 0.13), 0.17),
        ui.build_actor(FERN.sprite, (0.14, 0.14)),
        ui.build_actor(PIP.sprite, (0.25, 0.4), 0.1),
        ui.build_actor(EMBER.sprite, (0.85, 0.16)),
        *(ui.build_prop("granary-sheaf", (0.68 + 0.11 * i, 0.66 - 0.07 * i), 0.07) for i in range(3)),
        ui.build_prop("store-good", (0.2, 0.7), 0.07),
    ]
    text = _("You and the raptors look down a long lane. Far away, a tiny friend is waving.")
    return ui.Scene(text, scene_items, MAP_THEME.ground, MAP_THEME.ground, margin=0.02)


def _render_own_clue(runner: GranaryRunner) -> ui.Screen:
    speech = _(_CLUE_REPLIES.get(steps.get_prediction(runner, "take-home"), _CLUE_REPLIES["shape"]))
    label, save = _("Another clue, if you think of one"), runner.create_setter("own_clue")
    text_input = ui.render_text_input("own-clue", label, runner.state.own_clue, save, max_length=MAX_CLUE_LENGTH)
    return ui.Screen(speech, render_next_button(runner), _build_lane_scene(runner), tools=text_input)


CHAPTER = Chapter[GranaryState](
    "take-home",
    N_("A friend far away"),
    [
        steps.PredictionStep(
            "take-home",
            N_("Your eyes get only dots of colour. Which clue helps you spot a friend far away?"),
            _CLUE_CHOICES,
            _build_lane_scene,
            describe_result=N_("No single dot holds that clue. I build it myself."),
            prompt=prompts.TAKE_HOME,
        ),
        steps.SandboxStep("own-clue", _render_own_clue),
    ],
)

ENDING = Chapter[GranaryState](
    "pouch",
    "",
    [
        steps.RewardStep("pouch", N_("The harvest is safe! The raptors filled this pouch for you.")),
        steps.DialogueStep(
            "real-world", N_("Grown-ups call Fern and Pip a hidden layer. Phones use many!"), _FACE_UNLOCK
        ),
        steps.FarewellStep(
            "farewell",
            N_("Ask someone at home how they spot a faraway friend. Come back any time!"),
            partial(build_hall_scene, "glad"),
        ),
    ],
    is_required=False,
)
