"""The Lever Gate's stored state: the machine's position, the test record and the conclusion."""

from dataclasses import dataclass, field
from typing import Annotated

from pylab.lesson_framework import Callback, LessonRunner
from pylab.lessons.lever_gate.network import BOTH, DIAL_WEIGHTS, INITIAL_WEIGHT, NEITHER, ROWS, Levers
from pylab.storage.constraints import MaxLength, OneOf
from pylab.storage.migrations import chain_migrations, remove_keys, rename_keys
from pylab.storage.records import RecordType

MAX_CONCLUSION_LENGTH = 300
_Row = Annotated[Levers, OneOf(ROWS)]
_Weight = Annotated[float, OneOf(DIAL_WEIGHTS)]


def _is_distinct(weights: list[float]) -> bool:
    return len(set(weights)) == len(weights)


@dataclass
class GateState:
    levers: _Row = NEITHER
    dial_weight: _Weight = INITIAL_WEIGHT
    is_powered: bool = True
    tested_rows: list[_Row] = field(default_factory=list)
    """The rows that the player has worked by hand and tested."""
    tested_weights: Annotated[list[_Weight], _is_distinct] = field(default_factory=list)
    """The dial weights at which all rows were run again, in order, each once."""
    claim_verdicts: dict[str, bool] = field(default_factory=dict)
    """The player's latest verdict on each claim."""
    conclusion_text: Annotated[str, MaxLength(MAX_CONCLUSION_LENGTH)] = ""


_migrate_v1_to_v2 = chain_migrations(
    remove_keys("named"),
    rename_keys(
        dial="dial_weight",
        powered="is_powered",
        rows="tested_rows",
        reruns="tested_weights",
        claims="claim_verdicts",
        words="conclusion_text",
    ),
)
STATE_RECORD = RecordType(GateState, migrations=(_migrate_v1_to_v2,))
GateRunner = LessonRunner[GateState]


def get_row_id(row: Levers) -> str:
    return f"row-{row[0]}{row[1]}"


def set_machine(
    levers: Levers = BOTH, dial: float = INITIAL_WEIGHT, *, is_powered: bool = True
) -> Callback[GateState, None]:
    """Return an `on_enter` callback that puts the machine in this position."""
    return lambda runner: vars(runner.state).update(levers=levers, dial_weight=dial, is_powered=is_powered)
