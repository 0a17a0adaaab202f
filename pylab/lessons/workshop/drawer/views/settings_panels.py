"""The controls for the data, network and optimizer settings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, format_number, format_percent
from pylab.lab.config import MAX_HIDDEN_LAYERS, MAX_HIDDEN_UNITS, SEED_COUNT
from pylab.lab.preprocessing.features import FEATURES, FeatureName
from pylab.lessons.workshop.drawer.context import DrawerContext
from pylab.lessons.workshop.drawer.data_loader import PENGUIN_COLUMNS, SOURCE_NAMES
from pylab.lessons.workshop.drawer.settings import MAX_EPOCH_COUNT, MAX_NOISE, MAX_TEST_FRACTION, Source
from pylab.lessons.workshop.drawer.views import descriptions
from pylab.lessons.workshop.drawer.views.column_dialog import render_button_group
from pylab.lessons.workshop.drawer.views.table_controls import render_table_summary, select_stored_table

LEARNING_RATES = (0.00001, 0.0001, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0)
PENALTIES = (0.0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0)
BATCH_SIZES = (1, 2, 4, 8, 10, 16, 32, 64, 128, 256, 0)
EPOCH_COUNTS = (10, 50, 100, 200, 500, 1000, 3000, MAX_EPOCH_COUNT)
ROW_COUNTS = (20, 50, 100, 200, 500, 1000, 2000)


def render_data_settings(drawer: DrawerContext) -> Node:
    settings, data = drawer.settings, drawer.settings.data

    def set_field(name: str, value: Any) -> None:
        drawer.controller.configure(replace(settings.data, **{name: value}))

    def select_source(source: Source) -> None:
        if source == "table" != data.source and settings.table_columns:
            select_stored_table(drawer, settings.table_columns)
        elif source != data.source:
            columns = PENGUIN_COLUMNS if source == "penguins" else None
            drawer.controller.configure(replace(settings.data, source=source, columns=columns))

    def render_range(name: str, label: str, maximum: float, format_text: Callable[[float], str]) -> Node:
        value, on_change = getattr(data, name), partial(set_field, name)
        return ui.render_slider(name.replace("_", "-"), label, value, (0, maximum, 0.05), on_change, format_text(value))

    sources = {source: _(name) for source, name in SOURCE_NAMES.items() if source != "table" or settings.table_columns}
    source_buttons = ui.render_toggle_group("data", _("Data"), sources, data.source, select_source)
    test_fraction = render_range("test_fraction", _("Held out"), MAX_TEST_FRACTION, format_percent)
    seed = _render_seed_input(drawer, "data-seed", _("Data seed"), data.seed, partial(set_field, "seed"))
    if data.columns:
        return [source_buttons, render_table_summary(drawer, data.columns), test_fraction, seed]
    row_count = _render_presets("row-count", _("Points"), ROW_COUNTS, data.row_count, partial(set_field, "row_count"))
    noise = render_range("noise", _("Noise σ"), MAX_NOISE, format_number)
    return [source_buttons, test_fraction, noise, h.div(".control-grid")[row_count, seed]]


def render_network_settings(drawer: DrawerContext) -> Node:
    config = drawer.settings.network

    def set_field(name: str, value: Any) -> None:
        drawer.controller.configure(network=replace(config, **{name: value}))

    names = {name: _(text) for name, text in descriptions.ACTIVATION_NAMES.items()}
    return [
        _render_layer_controls(drawer),
        h.div(".control-grid")[
            ui.render_select("activation", _("Activation"), names, config.activation, partial(set_field, "activation")),
            _render_seed_input(drawer, "seed", _("Start seed"), config.seed, partial(set_field, "seed")),
        ],
        _render_feature_toggles(drawer),
    ]


def render_optimizer_settings(drawer: DrawerContext) -> Node:
    settings, config = drawer.settings, drawer.settings.optimizer

    def set_field(name: str, value: Any) -> None:
        drawer.controller.configure_optimizer(replace(config, **{name: value}))

    def render_field(name: str, label: str, presets: Sequence[float], format_value: Callable[[Any], str]) -> Node:
        value, on_select = getattr(config, name), partial(set_field, name)
        return _render_presets(name.replace("_", "-"), label, presets, value, on_select, format_value)

    set_epoch_count = partial(setattr, settings, "epoch_count")
    names = {name: _(text) for name, text in descriptions.OPTIMIZER_NAMES.items()}
    return [
        h.div(".control-grid")[
            ui.render_select("optimizer", _("Optimiser"), names, config.optimizer, partial(set_field, "optimizer")),
            render_field("learning_rate", _("Learning rate"), LEARNING_RATES, descriptions.format_decimal),
            render_field("batch_size", _("Batch size"), BATCH_SIZES, descriptions.format_batch_size),
            _render_presets("epochs", _("Epochs a press"), EPOCH_COUNTS, settings.epoch_count, set_epoch_count),
            render_field("l1", _("L1 penalty"), PENALTIES, descriptions.format_decimal),
            render_field("l2", _("L2 penalty"), PENALTIES, descriptions.format_decimal),
        ],
        ui.render_footnote(
            "These take effect at once, even in the middle of a run. Start again to try them from epoch 0."
        ),
    ]


def _render_presets(
    name: str,
    label: str,
    presets: Sequence[float],
    value: float,
    on_select: Callable[[Any], object],
    format_value: Callable[[Any], str] = str,
) -> Node:
    """Render a drop-down list of `presets` and the current `value`."""
    options = {option: format_value(option) for option in (*presets, value)}
    return ui.render_select(name, label, options, value, on_select)


def _render_integer_input(
    drawer: DrawerContext, name: str, label: str, value: int, max_digits: int, on_change: Callable[[int], object]
) -> Node:
    def handle_input(text: str) -> None:
        if text.strip().isdecimal():
            on_change(int(text))
        elif text.strip():
            drawer.session.notice = _("Type a whole number.")

    return ui.render_text_input(name, label, str(value), handle_input, max_length=max_digits)


def _render_seed_input(
    drawer: DrawerContext, name: str, label: str, seed: int, on_change: Callable[[int], object]
) -> Node:
    select_next = partial(on_change, (seed + 1) % SEED_COUNT)
    return h.div(".control-row")[
        _render_integer_input(drawer, name, label, seed, len(str(SEED_COUNT - 1)), on_change),
        ui.render_button(f"next-{name}", _("Next seed"), select_next, icon="icon-dice", css="hidden-label"),
    ]


def _render_feature_toggles(drawer: DrawerContext) -> Node:
    data, current = drawer.settings.data, drawer.controller.current
    if current and not current.data.is_planar:
        return ui.render_footnote("The inputs are the table's columns. Extra inputs need exactly two, as x and y.")

    def toggle(name: FeatureName) -> None:
        if features := tuple(other for other in FEATURES if (other in data.features) != (other == name)):
            drawer.controller.configure(replace(data, features=features))
        else:
            drawer.session.notice = _("The network needs at least one input.")

    buttons = [
        ui.render_button(f"input-{name}", symbol, partial(toggle, name), pressed=name in data.features, css="small")
        for name, (symbol, _compute) in FEATURES.items()
    ]
    return render_button_group(_("Inputs"), buttons)


def _render_layer_controls(drawer: DrawerContext) -> Node:
    config = drawer.settings.network

    def set_sizes(sizes: Sequence[int]) -> None:
        if len(sizes) > MAX_HIDDEN_LAYERS or sum(sizes) > MAX_HIDDEN_UNITS:
            message = _("At most {layers} hidden layers and {units} units in all.")
            drawer.session.notice = message.format(layers=MAX_HIDDEN_LAYERS, units=MAX_HIDDEN_UNITS)
        elif 0 in sizes:
            drawer.session.notice = _("A layer needs at least one unit.")
        else:
            drawer.controller.configure(network=replace(config, hidden_sizes=tuple(sizes)))

    def render_layer(number: int, size: int) -> Node:
        def replace_layer(*sizes: int) -> None:
            set_sizes([*config.hidden_sizes[: number - 1], *sizes, *config.hidden_sizes[number:]])

        def render_action(name: str, label: str, icon: str, *sizes: int) -> Node:
            label, on_press = label.format(number=number), partial(replace_layer, *sizes)
            return ui.render_button(f"{name}-{number}", label, on_press, icon=icon, css="hidden-label")

        title = _("Layer {number}", number=number)
        return h.div(".control-row.layer")[
            _render_integer_input(drawer, f"units-{number}", title, size, 4, replace_layer),
            render_action("fewer", _("Fewer units in layer {number}"), "icon-minus", size - 1),
            render_action("more", _("More units in layer {number}"), "icon-plus", size + 1),
            render_action("remove", _("Remove layer {number}"), "icon-trash"),
        ]

    new_size = max(1, min(4, MAX_HIDDEN_UNITS - sum(config.hidden_sizes)))
    add_layer = partial(set_sizes, [*config.hidden_sizes, new_size])
    return [
        [render_layer(number, size) for number, size in enumerate(config.hidden_sizes, 1)],
        ui.render_button("add-layer", _("Add a hidden layer"), add_layer, icon="icon-plus", css="small"),
    ]
