"""Validates share codes, and shows one as a link and a QR code."""

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import MAX_SOLVER_UNITS, Dataset, TrainingRun
from pylab.lesson_framework.editors.dataset_editor import is_editable_dataset
from pylab.lesson_framework.run_descriptions import describe_untrainable, require_trainable
from pylab.lessons.workshop.state import WorkshopRunner
from pylab.storage.share_link import RejectionReason, ShareLinkError, SharePayload, decode_share_code, encode_share_code
from pylab.ui.widgets.links import build_link, describe_code, is_code, render_copy_button
from pylab.ui.widgets.qr_code import render_qr_code

REJECTION_MESSAGES: dict[RejectionReason, str] = {
    "too_long": N_("That link is too big to be a puzzle. Nothing was changed."),
    "newer": N_("That link needs a newer game. Nothing was changed."),
    "truncated": N_("The end of that link is missing. Ask for it again."),
    "damaged": N_("That link is damaged. Ask for it again."),
}


def read_share_code(code: str) -> SharePayload:
    """Return the payload of `code`. Raises ShareLinkError unless the Workshop's controls could have made it."""
    payload = decode_share_code(code)
    dataset = payload.dataset
    if (
        payload.attributes
        or payload.hidden_unit_count > MAX_SOLVER_UNITS
        or payload.correct_count > len(dataset)
        or not is_editable_dataset(dataset)
        or describe_untrainable(dataset)
    ):
        raise ShareLinkError("damaged")
    return payload


def build_share_dialog(runner: WorkshopRunner, code: str) -> ui.Dialog:
    link = build_link(runner.session, f"workshop/{code}")
    body = h.div(".stack")[
        h.p[describe_code() if is_code(link) else _("Point a camera at the square, or copy the link.")],
        render_copy_button(runner.session, "copy", link, primary=True),
        ui.render_footnote("The link holds only animals and brain settings. It has no name, note or code."),
        h.p("#share-link.link.secondary-text")[link],
    ]
    if not is_code(link):
        body = h.div(".media-row")[render_qr_code(link, _("The link as a QR code")), body]
    return ui.Dialog(_("Share this puzzle"), body)


def render_share_button(
    runner: WorkshopRunner, dataset: Dataset, run: TrainingRun | None, css: str = "small", name: str = "share"
) -> Node:
    def open_dialog() -> None:
        code = encode_share_code(SharePayload.from_run(dataset, run, includes_weights=True))
        runner.session.open_dialog(f"share/{code}")

    on_press = require_trainable(runner, dataset, open_dialog)
    return ui.render_button(name, _("Share"), on_press, icon="icon-share", css=css)
