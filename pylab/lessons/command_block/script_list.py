"""The script list: the challenges, each lesson's example, and the player's own scripts."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lesson_framework.side_panel.script_links import get_edits_key, get_export_key, list_exports
from pylab.lessons import load_places
from pylab.lessons.command_block.challenges import CHALLENGES
from pylab.lessons.command_block.state import BLANK_SCRIPT, EditorRunner, is_edited
from pylab.world.tile_map import load_world


def _render_script_button(runner: EditorRunner, name: str, title: str, icon: str, note: str = "") -> Node:
    def open_script() -> None:
        runner.state.script_name = name
        runner.go_to("editor")

    note = note or (_("changed") if is_edited(runner.session, name) else "")
    return ui.render_button(f"open-{name}", [title, " ", h.small[note]], open_script, icon=icon, css="small")


def _render_challenge_button(runner: EditorRunner, name: str) -> Node:
    is_passed = name in runner.state.passed_challenges
    icon = "icon-star" if is_passed else "icon-star-empty"
    return _render_script_button(runner, name, _(CHALLENGES[name].title), icon, _("passed") if is_passed else "")


def _render_export_row(runner: EditorRunner, name: str) -> Node:
    session, filename = runner.session, f"{name}.py"

    def delete_script() -> None:
        session.store.delete(get_edits_key(session, name))
        session.store.delete(get_export_key(session, name))

    question, label = _("Throw away {script}?", script=filename), _("Delete {script}", script=filename)
    delete = partial(ui.request_confirmation, session, question, _("Delete"), delete_script)
    delete_button = ui.render_button(f"delete-{name}", label, delete, icon="icon-trash", css="hidden-label")
    return h.div(".export-row")[_render_script_button(runner, name, filename, "icon-code"), delete_button]


def render_script_list(runner: EditorRunner) -> ui.Screen:
    render_button, exports = partial(_render_script_button, runner), list_exports(runner.session)
    places = [place for place in load_places(load_world()) if place.example_script]
    blank_button = render_button(BLANK_SCRIPT, _("A fresh field"), "icon-pencil")
    groups = {
        _("Challenges"): [_render_challenge_button(runner, name) for name in CHALLENGES],
        _("A script for each place"): [render_button(p.example_script, _(p.name), p.host.sprite) for p in places],
        _("Your own"): [blank_button, *(_render_export_row(runner, name) for name in exports)],
    }
    speech = _("Pick a script. I keep your changes to each one.")
    back_button = ui.render_button("next", _("Back to the editor"), lambda: runner.go_to("editor"), icon="icon-code")
    board = [[h.h2[title], h.div(".script-cards.cards")[cards]] for title, cards in groups.items()]
    return ui.Screen(speech, back_button, board=board, is_question=True, css="has-workspace")
