"""The set of drawings that guards the Home Pen's gate. The Drawing Hut writes it, and the Home Pen reads it."""

from dataclasses import dataclass

from pylab.lab.doodles.drawing import Drawing
from pylab.runtime.session import Session
from pylab.storage.records import RecordType

MAX_VISITORS = 12
GATE_LINK = "drawing-hut/gate"
"""The screen on which a visitor is drawn and classified."""


@dataclass(frozen=True)
class GateGuard:
    set_id: int | None = None
    """The Drawing Hut set that guards the gate, if any."""
    admitted_label: int = 0
    """The class of that set which gets in."""
    visitors: tuple[Drawing, ...] = ()
    """The admitted drawings, oldest first. Each is scaled to fill its square, and centred in it."""

    def __post_init__(self) -> None:
        if len(self.visitors) > MAX_VISITORS:
            raise ValueError(f"visitors has {len(self.visitors)} drawings; expected at most {MAX_VISITORS}")


GATE_GUARD_RECORD = RecordType(GateGuard)


def load_gate_guard(session: Session) -> GateGuard:
    return session.store.get(session.get_player_key("gate-guard"), GATE_GUARD_RECORD) or GateGuard()


def save_gate_guard(session: Session, guard: GateGuard) -> None:
    session.store.put(session.get_player_key("gate-guard"), GATE_GUARD_RECORD, guard)
