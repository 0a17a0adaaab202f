"""Resolves the class kit's dialog names."""

from collections.abc import Sequence
from typing import Any

from pylab.dialogs.class_kit.class_card import build_cards_dialog
from pylab.dialogs.class_kit.teacher_dialog import build_plan_dialog, build_teacher_dialog
from pylab.dialogs.class_kit.teacher_table import build_class_table_dialog
from pylab.lesson_framework.runner import LessonRunner
from pylab.runtime.session import Dialog, Session
from pylab.world.place import Place


def build_class_kit_dialog(
    session: Session, runner: LessonRunner[Any] | None, places: Sequence[Place], name: str, argument: str
) -> Dialog | None:
    match name:
        case "plan":
            return build_plan_dialog(session, argument)
        case "class-table":
            return build_class_table_dialog(session, argument)
        case "class-card":
            return build_cards_dialog(session, runner, places)
        case "guide":
            return build_teacher_dialog(session, runner, places, argument)
    return None
