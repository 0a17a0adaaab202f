"""Resolves a dialog id, `name` or `name/argument`, to its dialog."""

from collections.abc import Callable
from functools import partial

from pylab.app.record_types import find_record_type
from pylab.app.router import Router
from pylab.dialogs.backpack import build_backpack_dialog
from pylab.dialogs.backups import build_backup_dialog
from pylab.dialogs.journal import build_journal_dialog
from pylab.dialogs.menu import build_menu_dialog
from pylab.dialogs.notebook import build_notebook_dialog
from pylab.dialogs.paste_code import build_paste_code_dialog
from pylab.dialogs.players import build_players_dialog
from pylab.lesson_framework.chapter_menu import build_chapter_dialog
from pylab.runtime.dialog_state import Dialog


def build_open_dialog(router: Router) -> Dialog | None:
    """Build the open dialog. Return None if there is none, or if its id does not apply here."""
    session, runner, places = router.session, router.runner, router.places
    if not isinstance(session.dialog, str):
        return session.dialog() if session.dialog else None
    name, _slash, argument = session.dialog.partition("/")
    builders: dict[str, Callable[[], Dialog | None]] = {
        "menu": lambda: build_menu_dialog(session, runner),
        "journal": lambda: build_journal_dialog(session, places),
        "chapters": lambda: build_chapter_dialog(runner) if runner else None,
        "notebook": lambda: build_notebook_dialog(session, places, argument),
        "backpack": lambda: build_backpack_dialog(session, places),
        "players": lambda: build_players_dialog(session),
        "paste-code": lambda: build_paste_code_dialog(session, places),
        "backup": lambda: build_backup_dialog(session, places, partial(find_record_type, places)),
    }
    if runner and name in runner.lesson.dialogs:
        return runner.lesson.dialogs[name](runner, argument)
    if name in builders:
        return builders[name]()
    from pylab.dialogs.class_kit.dialogs import build_class_kit_dialog  # Deferred, to shorten start-up.

    return build_class_kit_dialog(session, runner, places, name, argument)
