"""The drawer's record types and their migrations."""

from typing import Any

from pylab.lessons.workshop.drawer.settings import DrawerSettings, StoredRun, StoredTable
from pylab.storage.migrations import chain_migrations, migrate_fields, rename_keys
from pylab.storage.records import RecordType

_PLOT_MODES_V1_TO_V2 = {"trained": "training", "held": "test", "fences": "boundaries"}

_migrate_columns_v1_to_v2 = rename_keys(inputs="input_columns", kind="label_column", kinds="class_names")
_migrate_data_v1_to_v2 = chain_migrations(
    rename_keys(choice="columns", points="row_count", held="test_fraction"),
    migrate_fields(columns=_migrate_columns_v1_to_v2),
)
_migrate_network_v1_to_v2 = rename_keys(hidden="hidden_sizes")
_migrate_optimizer_v1_to_v2 = rename_keys(optimiser="optimizer", rate="learning_rate", batch="batch_size")
_migrate_adam_v1_to_v2 = rename_keys(
    rate="learning_rate", steps="step_count", means="first_moments", squares="second_moments"
)
_migrate_settings_v1_to_v2 = chain_migrations(
    migrate_fields(
        data=_migrate_data_v1_to_v2,
        design=_migrate_network_v1_to_v2,
        method=_migrate_optimizer_v1_to_v2,
        view=lambda view: _PLOT_MODES_V1_TO_V2.get(view, view),
        pinned=lambda is_pinned: "b" if is_pinned else None,
        choice=_migrate_columns_v1_to_v2,
    ),
    rename_keys(
        design="network",
        method="optimizer",
        epochs="epoch_count",
        view="plot_mode",
        pinned="pinned_slot",
        table="table_name",
        choice="table_columns",
    ),
)


def _migrate_run_v1_to_v2(record: Any) -> Any:
    run = record["study"]
    checkpoints = [
        {
            "step": checkpoint["epoch"],
            "weights": checkpoint["weights"],
            "loss": checkpoint["trained"]["loss"],
            "correct_count": checkpoint["trained"]["hits"],
            "test_loss": checkpoint["held"]["loss"],
            "test_correct_count": checkpoint["held"]["hits"],
            "is_edited": checkpoint["edited"],
        }
        for checkpoint in run["readings"]
    ]
    phases = [
        {"start_epoch": phase["epoch"], "config": _migrate_optimizer_v1_to_v2(phase["method"])} for phase in run["legs"]
    ]
    return {
        "data": _migrate_data_v1_to_v2(record["data"]),
        "network": _migrate_network_v1_to_v2(run["design"]),
        "checkpoints": checkpoints,
        "resume_state": {
            "phases": phases,
            "adam": _migrate_adam_v1_to_v2(run["adam"]),
            "edited_epochs": run["edits"],
            "diverged_epoch": run["blew_up"] or None,
        },
    }


DRAWER_SETTINGS_RECORD = RecordType(DrawerSettings, migrations=(_migrate_settings_v1_to_v2,))
STORED_RUN_RECORD = RecordType(StoredRun, migrations=(_migrate_run_v1_to_v2,))
STORED_TABLE_RECORD = RecordType(StoredTable)
