"""Playback controls: pause, single step, scrub, replay and speed."""

import htpy as h
from htpy import Node

from pylab.i18n import _, format_number
from pylab.runtime.playback import SPEEDS, Playback
from pylab.ui.widgets.controls import render_button, render_slider


def render_timeline(playback: Playback, *, epochs: bool = False) -> Node:
    """Render the controls of `playback`, or nothing for a hand-set network, which has no steps."""
    if playback.run.initial_network.activation == "step":
        return None

    def change_speed() -> None:
        playback.speed = SPEEDS[(SPEEDS.index(playback.speed) + 1) % len(SPEEDS)]

    def render_seek_button(name: str, label: str, icon: str, index: int) -> Node:
        return render_button(name, label, lambda: playback.seek(index), icon=icon, css="hidden-label")

    if playback.is_playing:
        toggle = render_seek_button("play", _("Pause"), "icon-pause", playback.index)
    else:
        label, icon = (_("Replay"), "icon-replay") if playback.is_at_end else (_("Play"), "icon-play")
        toggle = render_button("play", label, playback.play, icon=icon, css="hidden-label")
    step = f"{playback.checkpoint.step}/{playback.run.last_checkpoint.step}"
    index_range = (0, max(1, playback.last_index), 1)
    speed = format_number(playback.speed, 2).rstrip("0").rstrip(".,") + "×"
    return h.div(".timeline", role="group", aria_label=_("Timeline"))[
        render_seek_button("step-back", _("One step back"), "icon-step-back", playback.index - 1),
        toggle,
        render_seek_button("step-on", _("One step on"), "icon-step-on", playback.index + 1),
        render_button("speed", [h.span(".visually-hidden")[_("Speed"), " "], speed], change_speed, css="small"),
        render_slider(
            "scrub",
            _("Epoch") if epochs else _("Step"),
            playback.index,
            index_range,
            lambda index: playback.seek(int(index)),
            step,
        ),
    ]
