"""The Home Pen's chapters: one per night, the reward, and the hubs."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import YES_OR_NO, Chapter, Choice, Finding, LessonDefinition, RealWorldExample, Step
from pylab.lesson_framework.steps import DialogueStep, PredictionStep, RewardStep, SandboxStep
from pylab.lessons.home import rounds
from pylab.lessons.home.controller import Runner, advance_night, get_attempt, prepare_attempt, start_pending_work
from pylab.lessons.home.creatures import create_creature
from pylab.lessons.home.night_screen import render_round
from pylab.lessons.home.nights import DAILY_NIGHT_ID, NIGHTS, OPTIONAL_NIGHTS, OWN_RULE, REQUIRED_NIGHTS, Night
from pylab.lessons.home.nights_wall import render_plot_button, render_wall, render_wall_button
from pylab.lessons.home.parent_panel import GENERAL_PROMPT, PROMPTS, render_maths
from pylab.lessons.home.pen import load_pen
from pylab.lessons.home.pictures import render_creature, render_rule_card
from pylab.lessons.home.plot_screen import build_crafting_dialog, build_pen_scene, render_plot
from pylab.lessons.home.sampling import TEST_SET_SIZE
from pylab.lessons.home.state import STATE_RECORD, HomeState
from pylab.lessons.home.visiting import build_share_dialog, open_shared_pen, render_visit

_SAMPLE_LEVELS = ((8, 0, 7, 1), (0, 7, 2, 8), (3, 3, 8, 6), (7, 8, 3, 3), (1, 1, 0, 0), (6, 5, 5, 8))
_FRUIT_SORTER = RealWorldExample(
    N_("A fruit sorter"),
    Choice(N_("Good fruit"), "real-ripe"),
    Choice(N_("Bad fruit"), "real-bruised"),
    N_("People label lots of photos to teach it."),
    ("home-in", "home-out"),
)


def _render_new_rule_button(runner: Runner) -> Node:
    """Render the button that discards the examples of the player's own rule, after asking."""
    attempt = get_attempt(runner)

    def handle_answer(is_confirmed: bool) -> None:
        runner.session.open_dialog(None)
        if is_confirmed:
            runner.state.attempts[OWN_RULE.id] = rounds.create_attempt(OWN_RULE.id, attempt.number + 1)

    def build_dialog() -> ui.Dialog:
        return ui.build_confirmation_dialog(_("I will forget your old rule."), _("New rule"), handle_answer)

    button = ui.render_button(
        "new-rule", _("New rule"), partial(runner.session.open_dialog, build_dialog), icon="icon-erase", css="small"
    )
    return button if attempt.training_input.examples else None


def _render_briefing(runner: Runner) -> ui.Screen:
    night = rounds.get_night(get_attempt(runner))
    if night.rule:
        return ui.Screen(board=render_rule_card(night.species, night.rule))
    samples = [render_creature(night.species, create_creature(levels)) for levels in _SAMPLE_LEVELS]
    return ui.Screen(board=h.div(".creature-parade")[samples], tools=_render_new_rule_button(runner))


def _render_conclusion(runner: Runner) -> ui.Screen:
    """Show the pen with its new residents. Next leads to a required night, or else to the plot."""
    night = rounds.get_night(get_attempt(runner))
    is_on_course = night in REQUIRED_NIGHTS and not runner.has_reward

    def finish_night(step_id: str) -> None:
        is_reward_due = not runner.has_reward and all(each is runner.chapter for each in runner.missing_chapters)
        if is_reward_due or not step_id:
            return runner.finish_chapter()
        if runner.chapter in runner.missing_chapters:
            runner.progress.completed_chapter_ids.append(night.id)
        return runner.go_to(step_id)

    controls = [
        ui.render_button("plot", _("Craft"), partial(finish_night, "plot"), icon="icon-hammer"),
        ui.render_button(
            "next", _("Next"), partial(finish_night, "" if is_on_course else "nights"), icon="icon-next", primary=True
        ),
    ]
    return ui.Screen(_(night.conclusion), controls, build_pen_scene(load_pen(runner.session)))


def _describe_first_hill_night(runner: Runner) -> str:
    if not (attempt := runner.state.attempts.get("hill-flock")) or not attempt.scores:
        return ""
    count, total = attempt.first_hill_score
    score = _("I got {count} of {total} right.", count=attempt.scores[0], total=TEST_SET_SIZE)
    return f"{score} {_('{flock}: {count} of {total} in', flock=_('Dark friends'), count=count, total=total)}."


def _create_finding(night: Night, runner: Runner) -> Finding | None:
    attempt = runner.state.attempts.get(night.id)
    if not (attempt and attempt.scores and attempt.result):
        return None
    result = _("Night by night, out of 20: {scores}.", scores=", ".join(map(str, attempt.scores)))
    if night.flaw == "sampling_bias":
        count, total = rounds.count_admitted_friends(attempt.result, in_hill_flock=True)
        result += f" {_('{flock}: {count} of {total} in', flock=_('Dark friends'), count=count, total=total)}."
    own_count = len(attempt.training_input.examples) - len(night.given_examples)
    return Finding(_(night.title), _("Examples: {count}.", count=own_count), result)


def _render_hub_buttons(runner: Runner) -> Node:
    """Render the way to the hubs, once the player has a pen and unless a class link has set this night."""
    assignment = runner.session.progress.lesson
    is_assigned = assignment and assignment.is_open and assignment.place == runner.place.id
    return (
        [render_plot_button(runner), render_wall_button(runner)]
        if runner.state.best_stars and not is_assigned
        else None
    )


def _create_chapter(night: Night) -> Chapter[HomeState]:
    """Return the chapter of `night`. The step that plays its rounds has the night's id."""
    steps: list[Step[HomeState]] = [
        DialogueStep(
            f"{night.id}-briefing",
            night.briefing,
            _render_briefing,
            render_extra_controls=_render_hub_buttons,
            on_enter=prepare_attempt,
            prompt=PROMPTS.get(night.id, GENERAL_PROMPT),
        ),
        SandboxStep(
            night.id,
            render_round,
            is_complete=lambda runner: get_attempt(runner).star_count > 0,
            create_finding=partial(_create_finding, night),
            on_enter=prepare_attempt,
            on_activate=start_pending_work,
        ),
        SandboxStep(f"{night.id}-conclusion", _render_conclusion),
    ]
    if night.flaw == "sampling_bias":
        question = N_("Will I let in every woolly sheep, pale or dark?")
        prediction = PredictionStep(
            f"{night.id}-prediction", question, YES_OR_NO, _render_briefing, describe_result=_describe_first_hill_night
        )
        steps.insert(1, prediction)
    return Chapter(night.id, night.title, steps, is_required=night in REQUIRED_NIGHTS)


def _create_hub(step: Step[HomeState], title: str) -> Chapter[HomeState]:
    return Chapter(step.id, title, [step], is_required=False)


_ENDING: Chapter[HomeState] = Chapter(
    "ending",
    "",
    [
        RewardStep(
            "bell",
            N_("You taught me all by yourself. This bell is yours!"),
            guests=("sheep", "sheep"),
            prompt=GENERAL_PROMPT,
        ),
        DialogueStep(
            "real-world", N_("Grown-ups call this machine learning. Real fruit sorters learn like me."), _FRUIT_SORTER
        ),
    ],
    is_required=False,
)

LESSON = LessonDefinition(
    STATE_RECORD,
    [
        *map(_create_chapter, REQUIRED_NIGHTS),
        _ENDING,
        _create_hub(SandboxStep("plot", render_plot), N_("My pen")),
        *map(_create_chapter, (*OPTIONAL_NIGHTS, OWN_RULE, NIGHTS[DAILY_NIGHT_ID])),
        _create_hub(SandboxStep("nights", render_wall), N_("Nights")),
        _create_hub(SandboxStep("visit", render_visit), ""),
    ],
    render_maths=render_maths,
    has_inspector=False,
    open_link=open_shared_pen,
    dialogs={"crafting": build_crafting_dialog, "share-pen": build_share_dialog},
    animate=advance_night,
)
