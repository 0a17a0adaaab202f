"""Chapter 5: what the hidden layer changed, and which claims four rows support."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import YES_OR_NO, Chapter, Choice, Step, render_next_button, steps
from pylab.lessons.lever_gate import claims, prompts
from pylab.lessons.lever_gate.claims import Claim, get_judged_claims
from pylab.lessons.lever_gate.labels import LAMP_NAMES
from pylab.lessons.lever_gate.network import GATE_LAMP, ROWS, evaluate_row, get_unit
from pylab.lessons.lever_gate.notebook import GATE_ICONS, LEVER_NAMES
from pylab.lessons.lever_gate.report import render_conclusion, render_record_button
from pylab.lessons.lever_gate.state import MAX_CONCLUSION_LENGTH, GateRunner, GateState, set_machine

_VERDICTS = {"accept": Choice(N_("Shown"), "icon-yes"), "reject": Choice(N_("Not shown"), "icon-no")}


def _to_pixels(x_value: float, y_value: float) -> tuple[int, int]:
    return round(38 + 50 * x_value), round(72 - 50 * y_value)


def _render_plot(*, in_hidden_space: bool) -> Node:
    """Render the four rows at their inputs or, with `in_hidden_space`, at their hidden activations."""
    names = LAMP_NAMES if in_hidden_space else LEVER_NAMES
    points = [evaluate_row(row).lamps[:GATE_LAMP] if in_hidden_space else row for row in ROWS]
    gates = []
    for point, row in dict(zip(points, ROWS)).items():
        x, y = _to_pixels(*point)
        count = h.text(x=x, y=y + 17)[f"×{points.count(point)}"] if points.count(point) > 1 else None
        gates.append([ui.render_svg_image(GATE_ICONS[evaluate_row(row).output], x, y, 16), count])
    first, second, bias = get_unit(GATE_LAMP)
    ends = [_to_pixels(x_value, -(first * x_value + bias) / second) for x_value in (-0.05, 1.35)]
    boundary = h.path(".polyline", d="M{} {}L{} {}".format(*ends[0], *ends[1]), stroke="#b3263a", stroke_width="2.5")
    text = _("The open rows lie in opposite corners. So do the shut rows.")
    text = _("Both open rows share one spot. One line parts them from the shut rows.") if in_hidden_space else text
    return h.svg(viewBox="0 0 112 114", role="img", aria_label=text, font_size=10, font_weight="bold")[
        h.rect(x=20, y=4, width=88, height=88, fill=ui.PAPER, stroke=ui.INK),
        h.path(".grid", d="M38 4V92M88 4V92M20 22H108M20 72H108"),
        in_hidden_space and boundary,
        gates,
        [[h.text(x=_to_pixels(v, 0)[0], y=101)[v], h.text(x=14, y=_to_pixels(0, v)[1] + 3)[v]] for v in (0, 1)],
        h.text(x=63, y=111)[_(names[0])],
        h.text(transform="translate(8 47) rotate(-90)")[_(names[1])],
    ]


def _render_plots(_runner: GateRunner, *, includes_hidden_space: bool = False) -> Node:
    hidden_space = [(_render_plot(in_hidden_space=True), _("What the gate lamp sees"))] if includes_hidden_space else []
    return ui.render_figures((_render_plot(in_hidden_space=False), _("What the levers say")), *hidden_space)


def _render_claim(claim: Claim, runner: GateRunner) -> ui.Screen:
    def render_tray(is_supported: bool) -> Node:
        judged = [other for other in get_judged_claims(runner.state, is_supported=is_supported) if other is not claim]
        icons = [ui.render_sprite(other.icon, label=_(other.text)) for other in judged]
        heading = h.b[_(claims.VERDICT_HEADINGS[is_supported])]
        return h.div(class_=["claim-group", is_supported and "supported"])[heading, h.div[icons]]

    card = h.p(".claim.flex-row", id=f"claim-{claim.id}")[ui.render_sprite(claim.icon), _(claim.text)]
    board = h.div(".claim-sorter")[card, render_tray(True), render_tray(False)]
    return ui.Screen(controls=render_record_button(runner), board=board)


def _build_claim_step(claim: Claim) -> Step[GateState]:
    def save_verdict(runner: GateRunner, choice_id: str) -> None:
        runner.state.claim_verdicts[claim.id] = choice_id == "accept"

    return steps.MultipleChoiceStep(
        f"claim-{claim.id}",
        lambda _runner: _("“{claim}” Do our four rows show that?", claim=_(claim.text)),
        _VERDICTS,
        partial(_render_claim, claim),
        correct_id="accept" if claim.is_supported else "reject",
        replies=dict.fromkeys(_VERDICTS, claims.WRONG_VERDICT_REPLIES[claim.id]),
        is_shuffled=False,
        on_select=save_verdict,
        prompt=prompts.CONCLUDING,
    )


def _render_own_conclusion(runner: GateRunner) -> ui.Screen:
    text, save = runner.state.conclusion_text, runner.create_setter("conclusion_text")
    label = _("In my own words")
    field = ui.render_text_input("words", label, text, save, max_length=MAX_CONCLUSION_LENGTH, line_count=2)
    board = h.div(".stack")[field, render_conclusion(runner.state)]
    speech = _("Here is your conclusion. Add your own words, if you like.")
    return ui.Screen(speech, render_next_button(runner), board=board, css="has-workspace")


CHAPTER = Chapter[GateState](
    "one-line",
    N_("What did we show?"),
    [
        steps.PredictionStep(
            "one-line",
            N_("Here are the four rows on a map. Can one straight line part open from shut?"),
            YES_OR_NO,
            _render_plots,
            describe_result=N_("No line can, until the hidden lamps move the rows."),
            correct_id="no",
            on_enter=set_machine(),
            prompt=prompts.REPRESENTATION,
        ),
        steps.DialogueStep(
            "moved", steps.reveal_prediction("one-line"), partial(_render_plots, includes_hidden_space=True)
        ),
        *map(_build_claim_step, claims.CLAIMS),
        steps.SandboxStep("own-words", _render_own_conclusion),
    ],
    state_fields=("claim_verdicts",),
)
