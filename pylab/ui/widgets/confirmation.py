"""Confirmation of a destructive action."""

from collections.abc import Callable

from pylab.runtime.session import Session
from pylab.ui.widgets.controls import build_confirmation_dialog


def request_confirmation(session: Session, question: str, confirm_label: str, on_confirm: Callable[[], object]) -> None:
    """Open a dialog that asks `question`. Either answer closes it, and `confirm_label` then calls `on_confirm`."""

    def handle_answer(is_confirmed: bool) -> None:
        session.open_dialog(None)
        if is_confirmed:
            on_confirm()

    session.open_dialog(lambda: build_confirmation_dialog(question, confirm_label, handle_answer))
