"""Buttons that download the data as CSV and the displayed network as JSON."""

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lab.exports import BYTE_ORDER_MARK, brain_json, field_csv
from pylab.lessons.workshop.drawer.context import DrawerContext


def render_export_controls(drawer: DrawerContext) -> Node:
    session, controller = drawer.session, drawer.controller

    def download_data() -> None:
        if controller.current:
            source, test_indices = controller.current.data.source, controller.current.data.split.test_indices
            text = field_csv(source.field, source.column_names, source.kinds, test_indices)
            session.effects.download("field.csv", BYTE_ORDER_MARK + text)

    def download_network() -> None:
        if snapshot := controller.snapshot:
            data = snapshot.loaded.data
            try:
                network = data.split.scaler.to_raw_network(snapshot.network)
                text = brain_json(network, data.input_names, data.class_names, data.input_encodings)
            except (ValueError, OverflowError):
                session.notice = _("In this table's own units the weights are too large to write down.")
            else:
                session.effects.download("brain.json", text)

    return [
        h.h3[_("Save as a file")],
        h.div(".control-grid")[
            ui.render_button("save-data", _("Data (CSV)"), download_data, icon="icon-save", css="small"),
            ui.render_button("save-brain", _("Brain (JSON)"), download_network, icon="icon-save", css="small"),
        ],
        ui.render_footnote("The saved weights are in the data's own units. Those on show act on standardised inputs."),
    ]
