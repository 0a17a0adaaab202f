"""The shelf's records: named datasets and runs, and the latest deleted ones."""

from dataclasses import dataclass, replace
from typing import Annotated

from pylab.i18n import _
from pylab.lab import MAX_SOLVER_UNITS, Dataset, TrainingRun
from pylab.lesson_framework.editors.dataset_editor import EditableDataset
from pylab.lessons.workshop.state import WorkshopRunner
from pylab.storage.constraints import MaxLength
from pylab.storage.migrations import migrate_fields, rename_keys
from pylab.storage.records import RecordType
from pylab.storage.runs import migrate_run_v1_to_v2

MAX_ITEM_COUNT, MAX_DELETED_COUNT, MAX_NAME_LENGTH = 40, 10, 30
STORED_CHECKPOINT_COUNT = 20


@dataclass(frozen=True)
class ShelfItem:
    dataset: Annotated[EditableDataset, bool]
    run: TrainingRun | None = None
    name: Annotated[str, MaxLength(MAX_NAME_LENGTH)] = ""
    deletion_order: int = 0
    """0 unless deleted. The latest deletion has the highest value."""

    def __post_init__(self) -> None:
        if self.run and (self.run.dataset != self.dataset or self.run.first_layer_size > MAX_SOLVER_UNITS):
            raise ValueError(f"run differs from dataset, or has more than {MAX_SOLVER_UNITS} hidden units")


SHELF_RECORD = RecordType(
    ShelfItem,
    migrations=(migrate_fields(run=migrate_run_v1_to_v2), rename_keys(field="dataset", binned="deletion_order")),
)


@dataclass
class _Cache:
    items: dict[int, ShelfItem] | None = None


class Shelf:
    """`items` holds every item by number, including deleted ones. The records are decoded once per step."""

    def __init__(self, runner: WorkshopRunner) -> None:
        self._session, self._prefix = runner.session, runner.get_record_key("shelf/")
        cache, store = runner.get_transient_state(_Cache), runner.session.store
        if cache.items is None:
            numbers = filter(str.isdecimal, (key.removeprefix(self._prefix) for key in store.list_keys(self._prefix)))
            cache.items = {int(n): item for n in numbers if (item := store.get(self._prefix + n, SHELF_RECORD))}
        self.items = cache.items

    def list_numbers(self) -> list[int]:
        """Return the numbers of the items that are not deleted, newest first."""
        return sorted((number for number, item in self.items.items() if not item.deletion_order), reverse=True)

    def list_deleted_numbers(self) -> list[int]:
        """Return the numbers of the deleted items, in order of deletion."""
        numbers = [number for number, item in self.items.items() if item.deletion_order]
        return sorted(numbers, key=lambda number: self.items[number].deletion_order)

    def find_name(self, dataset: Dataset) -> str:
        """Return the first name that the player gave to an item with `dataset`, or an empty string."""
        items = (self.items[number] for number in reversed(self.list_numbers()))
        return next((item.name.strip() for item in items if item.dataset == dataset and item.name.strip()), "")

    def add_item(self, dataset: Dataset, run: TrainingRun | None) -> int | None:
        """Store an item unless an equal one exists, and return its number. Return None if the shelf is full."""
        for number in self.list_numbers():
            item = self.items[number]
            if item.dataset == dataset and (item.run and item.run.last_checkpoint) == (run and run.last_checkpoint):
                return number
        if not self._check_capacity():
            return None
        number, stored_run = max(self.items, default=0) + 1, run and run.downsample(STORED_CHECKPOINT_COUNT)
        self._write_item(number, ShelfItem(dataset, stored_run, self.find_name(dataset)))
        return number

    def rename_item(self, number: int, name: str) -> None:
        self._write_item(number, replace(self.items[number], name=name))

    def delete_item(self, number: int) -> None:
        deletion_order = 1 + max(item.deletion_order for item in self.items.values())
        self._write_item(number, replace(self.items[number], deletion_order=deletion_order))
        for expired_number in self.list_deleted_numbers()[:-MAX_DELETED_COUNT]:
            del self.items[expired_number]
            self._session.store.delete(f"{self._prefix}{expired_number}")

    def undo_deletion(self) -> None:
        if self._check_capacity():
            number = self.list_deleted_numbers()[-1]
            self._write_item(number, replace(self.items[number], deletion_order=0))

    def _check_capacity(self) -> bool:
        """Return whether another item fits, and otherwise show a notice."""
        if is_full := len(self.list_numbers()) >= MAX_ITEM_COUNT:
            self._session.notice = _("The shelf is full. Delete something from it first.")
        return not is_full

    def _write_item(self, number: int, item: ShelfItem) -> None:
        self.items[number] = item
        self._session.store.put(f"{self._prefix}{number}", SHELF_RECORD, item)
