"""XOR by hand."""

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import Chapter, Choice, LessonDefinition, RealWorldExample, steps
from pylab.lessons.lever_gate import conclusion, dial, forward_pass, introduction, parent_panel, prompts
from pylab.lessons.lever_gate.labels import LAMP_SPRITES
from pylab.lessons.lever_gate.network import NEITHER
from pylab.lessons.lever_gate.notebook import GATE_ICONS, GATE_THEME
from pylab.lessons.lever_gate.report import build_record_dialog, render_record_button
from pylab.lessons.lever_gate.state import STATE_RECORD, GateState, set_machine

_STAIR_LIGHT = RealWorldExample(
    N_("A light on the stairs"),
    Choice(N_("One switch flipped"), LAMP_SPRITES[1]),
    Choice(N_("Both, or neither"), LAMP_SPRITES[0]),
    N_("People set this rule by hand. An AI learns its rule from examples."),
    (GATE_ICONS[1], GATE_ICONS[0]),
)
_LINES = (N_("A complete test record"), N_("What the hidden lamps changed"), N_("What four rows do not prove"))

_ENDING = Chapter[GateState](
    "inspection",
    "",
    [
        steps.DialogueStep(
            "inspection",
            N_("A full record and an honest conclusion. Stamped!"),
            lambda _runner: ui.render_checklist(_("Gate inspection"), {_(line): True for line in _LINES}, "gatekeeper"),
            render_extra_controls=render_record_button,
        ),
        steps.RewardStep("key", N_("You know my gate better than I do. Take this key!")),
        steps.DialogueStep(
            "real-world", N_("Grown-ups call this a forward pass. Stair lights use my rule!"), _STAIR_LIGHT
        ),
    ],
    is_required=False,
)

_FAREWELL = steps.FarewellStep[GateState](
    "end",
    N_("The gate is yours. Pull and turn all you like!"),
    dial.render_free_play,
    on_enter=set_machine(NEITHER),
    prompt=prompts.FREE_PLAY,
)
_FREE_PLAY = Chapter("end", N_("Free play"), [_FAREWELL], is_required=False)

LESSON = LessonDefinition(
    STATE_RECORD,
    [introduction.CHAPTER, *forward_pass.CHAPTERS, dial.CHAPTER, conclusion.CHAPTER, _ENDING, _FREE_PLAY],
    render_maths=parent_panel.render_maths,
    render_inspector=parent_panel.render_lesson_inspector,
    theme=GATE_THEME,
    experiment_card=parent_panel.EXPERIMENT_CARD,
    lab_notes=prompts.LAB_NOTES,
    dialogs={"record": build_record_dialog},
    animate=dial.advance_sweep,
)
