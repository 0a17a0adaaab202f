"""The wall of nights, with the stars earned at each."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lessons.home.controller import Runner
from pylab.lessons.home.creatures import AVERAGE_CREATURE
from pylab.lessons.home.nights import DAILY_NIGHT_ID, MAX_STARS, NIGHTS, OWN_RULE, STAR_NIGHTS, Night
from pylab.lessons.home.pictures import render_creature, render_stars


def open_night(runner: Runner, night_id: str) -> None:
    """Resume the night's attempt if it is unfinished, and otherwise start a new one."""
    attempt = runner.state.attempts.get(night_id)
    is_begun = attempt and (attempt.scores or attempt.undoable_count)
    is_missing = any(chapter.id == night_id for chapter in runner.missing_chapters)
    if attempt and is_begun and (is_missing or not attempt.star_count) and not attempt.date and night_id != OWN_RULE.id:
        runner.go_to(night_id)
    else:
        runner.start_chapter(night_id)


def find_suggested_night(runner: Runner) -> Night:
    """Return the first night that the reward requires, or else the first without a star, or else the daily one."""
    missing = [NIGHTS[chapter.id] for chapter in runner.missing_chapters]
    unstarred = [night for night in STAR_NIGHTS if not runner.state.best_stars.get(night.id)]
    return [*missing, *unstarred, NIGHTS[DAILY_NIGHT_ID]][0]


def render_plot_button(runner: Runner, *, primary: bool = False) -> Node:
    return ui.render_button("plot", _("My pen"), partial(runner.go_to, "plot"), icon="home-icon", primary=primary)


def render_wall_button(runner: Runner, *, primary: bool = False) -> Node:
    return ui.render_button("nights", _("Nights"), partial(runner.go_to, "nights"), icon="icon-moon", primary=primary)


def render_wall(runner: Runner) -> ui.Screen:
    best_stars, suggested = runner.state.best_stars, find_suggested_night(runner)

    def render_card(night: Night) -> Node:
        creature = night.rule.get_prototypes(1)[0] if night.rule else AVERAGE_CREATURE
        label = [render_creature(night.species, creature), _(night.title), render_stars(best_stars.get(night.id, 0))]
        css = "night-card" + " is-hinted" * (night is suggested)
        return ui.render_button(f"night-{night.id}", label, partial(open_night, runner, night.id), css=css)

    tools = [
        ui.render_button(
            f"night-{night.id}", _(night.title), partial(open_night, runner, night.id), icon=icon, css="small"
        )
        for night, icon in ((OWN_RULE, "icon-pencil"), (NIGHTS[DAILY_NIGHT_ID], "icon-dice"))
    ]
    play = ui.render_button(
        "play", _("Next"), partial(open_night, runner, suggested.id), icon="icon-next", primary=True
    )
    speech = _("{count} of {total} stars", count=sum(best_stars.values()), total=MAX_STARS * len(STAR_NIGHTS))
    board = h.div(".nights-wall")[map(render_card, STAR_NIGHTS)]
    return ui.Screen(speech, [render_plot_button(runner), play], board=board, tools=tools, css="home-round home-wall")
