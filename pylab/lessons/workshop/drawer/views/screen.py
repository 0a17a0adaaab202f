"""Composes the drawer's screen: settings, network and curves on the board, and the plot beside them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lesson_framework import LessonRunner
from pylab.lessons.workshop.drawer.context import DrawerContext
from pylab.lessons.workshop.drawer.settings import Tab
from pylab.lessons.workshop.drawer.training_controller import RunSnapshot
from pylab.lessons.workshop.drawer.views import metrics, settings_panels
from pylab.lessons.workshop.drawer.views.comparison import render_comparison
from pylab.lessons.workshop.drawer.views.descriptions import describe_snapshot
from pylab.lessons.workshop.drawer.views.export_controls import render_export_controls
from pylab.lessons.workshop.drawer.views.network_view import render_diagram, render_remaining_heat_maps
from pylab.lessons.workshop.drawer.views.scatter_plot import Plotter, get_plot_modes
from pylab.lessons.workshop.drawer.views.table_controls import render_import_controls, render_table_picker
from pylab.lessons.workshop.drawer.views.weight_editor import render_weight_editor

_PANEL_RENDERERS: dict[Tab, list[Callable[[DrawerContext], Node]]] = {
    "data": [settings_panels.render_data_settings, render_import_controls, render_export_controls],
    "network": [settings_panels.render_network_settings],
    "training": [settings_panels.render_optimizer_settings],
}


def render_screen(runner: LessonRunner[Any]) -> ui.Screen:
    drawer = runner.get_transient_state(DrawerContext)
    settings, controller, cache = drawer.settings, drawer.controller, drawer.cache
    empty_scene = ui.Scene(_("The field is empty."), [], "paper", "paper")
    screen = ui.Screen(_get_speech(drawer), _render_main_buttons(drawer), empty_scene, css="has-workspace has-drawer")
    panel_key = replace(settings), controller.is_ready, controller.current and controller.current.data
    sections = [cache.get_html(_render_settings_panel, drawer, panel_key)]
    if snapshot := controller.snapshot:
        plotter = cache.get_value(Plotter, snapshot.loaded.data, settings.plot_mode, len(snapshot.checkpoint.weights))
        screen.scene = _build_scene(drawer, snapshot, plotter)
        screen.score = cache.get_html(metrics.render_score, snapshot)
        if drawer.session.progress.panel == "brain":
            screen.inspector = _render_network(drawer, snapshot, plotter)
        if settings.tab == "compare":
            sections.append(render_comparison(drawer, snapshot))
        else:
            timeline = ui.render_timeline(runner.playback, epochs=True) if runner.playback else None
            sections.append(_render_network_section(drawer, snapshot, plotter))
            sections.append(h.section(".curves")[cache.get_html(_render_metrics, drawer, snapshot, plotter), timeline])
    names = {"data": _("Data"), "network": _("Network"), "training": _("Training"), "compare": _("Compare")}
    select_tab = partial(setattr, settings, "tab")
    tabs = ui.render_toggle_group("show", _("The drawer's pages"), names, settings.tab, select_tab)
    # `has-dialog` changes the HTML, so that the page resets a control whose change was not confirmed.
    css = ["drawer", f"on-{settings.tab}", bool(drawer.session.dialog) and "has-dialog"]
    screen.board = h.div(class_=css)[tabs, h.div(".panels")[sections]]
    return screen


def _get_speech(drawer: DrawerContext) -> str:
    controller = drawer.controller
    if controller.is_training:
        return _("Training. Stop whenever you like: the run keeps what it has learned.")
    if drawer.session.jobs.active_job:
        return _("Working through the data.")
    if controller.is_ready and (snapshot := controller.snapshot):
        return describe_snapshot(snapshot)
    return _("Stopped before the data was ready. TRAIN will load it, or you can choose other data.")


def _render_main_buttons(drawer: DrawerContext) -> Node:
    controller, jobs = drawer.controller, drawer.session.jobs
    stored = controller.current.stored if controller.current and controller.is_ready else None
    is_untrained, has_diverged = not stored or stored.is_untrained, bool(stored and stored.resume_state.diverged_epoch)
    render_secondary = partial(ui.render_button, css="small collapsible-label")
    render_restart = partial(ui.render_button, "restart", _("Start again"), controller.restart, icon="icon-replay")
    restart = render_restart(enabled=not is_untrained, css="small collapsible-label")
    if jobs.active_job:
        primary = ui.render_button("stop", _("Stop"), jobs.cancel, icon="icon-stop", primary=True)
    elif has_diverged:
        primary, restart = render_restart(primary=True), None
    else:
        label = _("TRAIN") if is_untrained else _("Train on")
        train = partial(controller.train, drawer.settings.epoch_count)
        primary = ui.render_button("train", label, train, icon="icon-train", primary=True)
    can_step, train_once = not (jobs.active_job or has_diverged), partial(controller.train, 1)
    step = render_secondary("one-epoch", _("1 epoch"), train_once, icon="icon-step-on", enabled=can_step)
    leave = render_secondary("bench", _("Workbench"), partial(drawer.runner.go_to, "bench"), icon="icon-left")
    return [primary, step, restart, leave]


def _render_settings_panel(drawer: DrawerContext, _cache_key: object) -> Node:
    tab = drawer.settings.tab
    controls = [render(drawer) for render in _PANEL_RENDERERS.get(tab, [])]
    return [
        h.section(".settings", id=f"settings-{tab}")[controls] if controls else None,
        # A dropped file goes to a picker, so every tab has one.
        None if tab == "data" else h.div(hidden=True)[render_table_picker(drawer)],
    ]


def _build_scene(drawer: DrawerContext, snapshot: RunSnapshot, plotter: Plotter) -> ui.Scene:
    inspector, viewport = drawer.runner.inspector, snapshot.loaded.data.theme.frame
    scene = drawer.cache.get_value(Plotter.build_scene, plotter, snapshot)
    if plotter.mode == "hidden":
        return scene

    def move_probe(event: ui.PointerEvent) -> None:
        drawer.runner.inspector.probe = viewport.denormalize_point(event.x, event.y)

    ring = [ui.build_ring(viewport.normalize_point(*inspector.probe), ui.GOLD, 0.03)] if inspector.probe else []
    return replace(scene, items=[*scene.items, *ring], on_pointer=move_probe, describe_point=ui.describe_region)


def _render_network(drawer: DrawerContext, snapshot: RunSnapshot, plotter: Plotter) -> Node:
    diagram = drawer.cache.get_html(render_diagram, snapshot, plotter, drawer.runner.inspector.probe)
    if drawer.controller.is_training:
        return diagram
    return [diagram, drawer.cache.get_html(render_remaining_heat_maps, snapshot, plotter)]


def _render_network_section(drawer: DrawerContext, snapshot: RunSnapshot, plotter: Plotter) -> Node:
    controller, editor = drawer.controller, None
    if controller.is_ready and not controller.is_training and snapshot.is_last and not snapshot.has_diverged:
        editor = drawer.cache.get_html(render_weight_editor, drawer, snapshot.loaded, drawer.edited_weight_index)
    return h.section(".network", tabindex=0, aria_label=_("Brain"))[_render_network(drawer, snapshot, plotter), editor]


def _render_metrics(drawer: DrawerContext, snapshot: RunSnapshot, plotter: Plotter) -> Node:
    (loaded, checkpoint), omitted_count = snapshot, plotter.omitted_count
    note = ngettext("{n} point is scored but not drawn.", "{n} points are scored but not drawn.", omitted_count)
    select_mode = partial(setattr, drawer.settings, "plot_mode")
    return [
        ui.render_select("plot-mode", _("Picture"), get_plot_modes(loaded.data), plotter.mode, select_mode),
        h.p(".secondary-text")[note] if omitted_count else None,
        metrics.render_confusion_matrix(loaded, checkpoint),
        metrics.render_curves([metrics.ChartedRun(loaded.run, _("Training"), _("Held out"))], checkpoint),
    ]
