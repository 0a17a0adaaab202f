"""The dialog that opens a pasted share code, class code or link."""

from collections.abc import Sequence

import htpy as h

from pylab.i18n import _
from pylab.runtime.session import Dialog, Session
from pylab.ui.widgets.controls import render_button, render_text_input
from pylab.world.place import Place

MAX_CODE_LENGTH = 20_000
CLASS_LINK_PREFIXES = ("class/", "class-table/", "projector/")


def build_paste_code_dialog(session: Session, places: Sequence[Place], text: str = "") -> Dialog:
    def set_text(new_text: str) -> None:
        session.open_dialog(lambda: build_paste_code_dialog(session, places, new_text))

    def open_code() -> None:
        route = "".join(text.rpartition("#")[2].split())
        prefix, _slash, subpath = route.partition("/")
        if subpath and (route.startswith(CLASS_LINK_PREFIXES) or prefix in [place.id for place in places]):
            session.navigate(route)
        else:
            session.notice = _("That code is not whole. Ask for it again.")

    label = _("Paste the code from the other game.")
    return Dialog(
        _("Paste a code"),
        [
            render_text_input("code", label, text, set_text, max_length=MAX_CODE_LENGTH, line_count=3),
            h.div(".controls")[render_button("open-code", _("Open it"), open_code, icon="icon-open")],
        ],
    )
