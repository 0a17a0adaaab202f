"""The drawer's stored data: its settings, the user's table, and its two runs."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pylab.lab import Checkpoint
from pylab.lab.config import SEED_COUNT, NetworkConfig, OptimizerConfig
from pylab.lab.preprocessing.features import DEFAULT_FEATURES, FeatureName
from pylab.lab.run import ResumeState
from pylab.lab.selection import ColumnSelection
from pylab.lab.table import MAX_ROWS
from pylab.storage.constraints import Between

Source = Literal["circle", "xor", "blobs", "spiral", "penguins", "table"]
Tab = Literal["data", "network", "training", "compare"]
PlotMode = Literal["all", "training", "test", "boundaries", "hidden"]
Slot = Literal["a", "b"]
"""Run A is the one being trained, and run B is the one that it is compared with."""

MAX_NOISE, MAX_TEST_FRACTION, MAX_EPOCH_COUNT = 2.0, 0.9, 10_000


@dataclass(frozen=True)
class DataSettings:
    """`columns` applies to a table, and `row_count` and `noise` to a synthetic source. `seed` samples and splits."""

    source: Source = "circle"
    columns: ColumnSelection | None = None
    row_count: Annotated[int, Between(2, MAX_ROWS)] = 500
    noise: Annotated[float, Between(0, MAX_NOISE)] = 0.0
    test_fraction: Annotated[float, Between(0, MAX_TEST_FRACTION)] = 0.5
    seed: Annotated[int, Between(0, SEED_COUNT - 1)] = 1
    features: tuple[FeatureName, ...] = DEFAULT_FEATURES

    def __post_init__(self) -> None:
        if not 0 < len(self.features) == len(set(self.features)):
            raise ValueError(f"features is {self.features}; expected at least one, without duplicates")
        if (self.columns is not None) != (self.source in ("penguins", "table")):
            raise ValueError(f"columns is {self.columns} for source {self.source!r}; only a table has columns")


@dataclass
class DrawerSettings:
    data: DataSettings = field(default_factory=DataSettings)
    network: NetworkConfig = field(default_factory=NetworkConfig)
    optimizer: OptimizerConfig = field(default_factory=OptimizerConfig)
    epoch_count: Annotated[int, Between(1, MAX_EPOCH_COUNT)] = 500
    """The number of epochs per press of TRAIN."""
    tab: Tab = "data"
    plot_mode: PlotMode = "all"
    pinned_slot: Slot | None = None
    """The slot of the run that is never replaced. Only `RunSlots` writes it."""
    table_name: str = ""
    """The name of the user's table, or "" if there is none."""
    table_columns: ColumnSelection | None = None
    """The latest selection from the user's table."""


@dataclass(frozen=True)
class StoredTable:
    content: str
    """The user's file, in base64."""


@dataclass(frozen=True)
class StoredRun:
    """A resumable `TrainingRun` without its datasets, which `data` reproduces."""

    data: DataSettings
    network: NetworkConfig
    checkpoints: Annotated[list[Checkpoint], bool]
    resume_state: ResumeState

    @property
    def is_untrained(self) -> bool:
        return len(self.checkpoints) == 1 and self.resume_state.diverged_epoch is None
