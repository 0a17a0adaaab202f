"""Builds the datasets that `DataSettings` describe, and stores the user's table."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, replace

from pylab import files
from pylab.i18n import N_, Verbatim, _
from pylab.lab import Job
from pylab.lab.examples import Examples
from pylab.lab.geometry.viewport import Viewport
from pylab.lab.jobs import scale_progress
from pylab.lab.parsing.inputs import InputEncoding
from pylab.lab.preprocessing.features import FEATURES
from pylab.lab.preprocessing.split import TrainTestSplit, split_dataset
from pylab.lab.selection import ColumnSelection, select_examples
from pylab.lab.synthetic import generate_dataset
from pylab.lab.table import Table, TableError, reading
from pylab.lessons.workshop.drawer.records import STORED_TABLE_RECORD
from pylab.lessons.workshop.drawer.settings import DataSettings, Source, StoredTable
from pylab.runtime.theme import DatasetTheme
from pylab.storage.store import Store

SOURCE_NAMES: dict[Source, str] = {
    "circle": N_("Circle"),
    "xor": N_("XOR"),
    "blobs": N_("Two blobs"),
    "spiral": N_("Spiral"),
    "penguins": N_("Penguins"),
    "table": N_("Your table"),
}
PENGUIN_COLUMNS = ColumnSelection((2, 3), 0, ("Adelie", "Chinstrap"), skip_incomplete=True)
"""Bill length and depth, which nearly separate these two species."""
DOT_THEME = DatasetTheme(sprites=None, ground="paper", surround="paper", has_night=False)
_PLANE_ENCODINGS = [InputEncoding("x"), InputEncoding("y")]
_MISSING_TABLE_MESSAGE = N_("The saved table is missing. Open it again.")


@dataclass(frozen=True, eq=False)
class LoadedData:
    """Data that is ready for training and plotting."""

    settings: DataSettings
    source: Examples
    split: TrainTestSplit
    theme: DatasetTheme

    @property
    def is_planar(self) -> bool:
        return len(self.source.encodings) == 2

    @property
    def class_names(self) -> Sequence[str]:
        return self.source.kinds

    @property
    def input_encodings(self) -> Sequence[InputEncoding]:
        """The encoding of each input of the network. In the plane, the inputs are the selected features."""
        if not self.is_planar:
            return self.source.encodings
        axes = dict(zip(("x", "y"), self.source.encodings))
        return [axes.get(name, InputEncoding(FEATURES[name].symbol)) for name in self.settings.features]

    @property
    def input_names(self) -> list[str]:
        return [encoding.name for encoding in self.input_encodings]


class DataLoader:
    """The only writer of the record at `table_key`."""

    def __init__(self, store: Store, table_key: str) -> None:
        self._store, self._table_key = store, table_key
        self._tables: dict[Source, Table] = {}
        self._selections: dict[Source, tuple[ColumnSelection, Examples]] = {}

    def read_table(self, source: Source) -> Job[Table]:
        """Return the penguins or the user's table. Raises TableError."""
        if source not in self._tables:
            is_builtin = source == "penguins"
            content = files.read_asset("assets/tables/penguins.csv") if is_builtin else self._read_stored_table()
            self._tables[source] = yield from reading(content)
        return self._tables[source]

    def save_table(self, content: bytes, table: Table) -> None:
        """Store `content` as the user's table. `table` is its parsed form."""
        self._store.put(self._table_key, STORED_TABLE_RECORD, StoredTable(b2a_base64(content, newline=False).decode()))
        self._tables["table"] = table

    def delete_table(self) -> None:
        self._store.delete(self._table_key)
        self._tables.pop("table", None)
        self._selections.pop("table", None)

    def cache_selection(self, source: Source, selection: ColumnSelection, examples: Examples) -> None:
        """Keep the `examples` of `selection` for `load`, without their exact decimals, which take much memory."""
        self._selections[source] = selection, replace(examples, written=[])

    def load(self, settings: DataSettings) -> Job[LoadedData]:
        """Return the data for `settings`. Raises TableError if the stored table no longer fits them."""
        source = yield from scale_progress(0, 0.8, self._load_source(settings))
        splitting = split_dataset(source.field, settings.features, settings.test_fraction, settings.seed)
        split = yield from scale_progress(0.8, 1, splitting)
        return LoadedData(settings, source, split, _create_theme(settings, source))

    def _load_source(self, settings: DataSettings) -> Job[Examples]:
        source, selection = settings.source, settings.columns
        if source != "penguins" and source != "table":
            dataset = generate_dataset(source, settings.row_count, settings.noise, settings.seed)
            return Examples(dataset, _PLANE_ENCODINGS, "kind", ("0", "1"), written=[], rows=[], notes=())
        assert selection
        if self._selections.get(source, [None])[0] != selection:
            table = yield from scale_progress(0, 0.3, self.read_table(source))
            if not selection.fits(len(table.names)):
                raise TableError(_(_MISSING_TABLE_MESSAGE))
            examples = yield from scale_progress(0.3, 1, select_examples(table, selection))
            self.cache_selection(source, selection, examples)
        return self._selections[source][1]

    def _read_stored_table(self) -> bytes:
        if stored := self._store.get(self._table_key, STORED_TABLE_RECORD):
            with suppress(ValueError):
                return a2b_base64(stored.content, strict_mode=True)
        raise TableError(_(_MISSING_TABLE_MESSAGE))


def _create_theme(settings: DataSettings, source: Examples) -> DatasetTheme:
    if len(source.encodings) != 2:
        return DOT_THEME
    viewport = Viewport.fit(source.field.columns)
    if not settings.columns:
        extent = max(6, *(round(abs(bound)) for bound in astuple(viewport)))
        viewport = Viewport(-extent, extent, -extent, extent)
    x_name, y_name, _label_name = map(Verbatim, source.column_names)
    return replace(DOT_THEME, frame=viewport, axis_names=(x_name, y_name))
