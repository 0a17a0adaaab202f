"""Compact stored forms of the fields that make records large. A short value stays a plain JSON array."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Any, NamedTuple

from pylab.lab.dataset import Dataset
from pylab.lab.run import Checkpoint, TrainingRun
from pylab.nn.network import Layer, Network
from pylab.storage.packing import pack_json, pack_matrix, unpack_json, unpack_matrix

_MAX_PLAIN_ROW_COUNT = 60
_MAX_PLAIN_WEIGHT_COUNT = 40


class FieldCodec(NamedTuple):
    """`pack` returns a JSON object, or its argument unchanged. `unpack` converts that object to the plain array."""

    pack: Callable[[Any], Any]
    unpack: Callable[[dict[str, Any]], list[Any]]


def _pack_rows(rows: Sequence[Sequence[float]]) -> Any:
    """Most inputs are short decimals, which compress better as text than as binary."""
    return rows if len(rows) <= _MAX_PLAIN_ROW_COUNT else {"columns": pack_json(list(zip(*rows)))}


def _unpack_rows(packed: dict[str, Any]) -> list[Any]:
    return [list(row) for row in zip(*unpack_json(packed["columns"]), strict=True)]


def _pack_layers(layers: Sequence[Layer]) -> Any:
    if sum(len(unit) for layer in layers for unit in layer) <= _MAX_PLAIN_WEIGHT_COUNT:
        return layers
    return {"matrices": [pack_matrix(layer) for layer in layers]}


def _unpack_layers(packed: dict[str, Any]) -> list[Any]:
    return [unpack_matrix(matrix) for matrix in packed["matrices"]]


def _pack_checkpoints(checkpoints: Sequence[Checkpoint]) -> Any:
    """Pack the loss and weights as one matrix, and every other field that leaves its default as a column."""
    columns = {
        field.name: column
        for field in fields(Checkpoint)
        if field.name not in ("loss", "weights")
        and (column := [getattr(checkpoint, field.name) for checkpoint in checkpoints]).count(field.default)
        < len(checkpoints)
    }
    matrix = pack_matrix([[checkpoint.loss, *checkpoint.weights] for checkpoint in checkpoints], difference_order=2)
    return {"loss_and_weights": matrix, "columns": pack_json(columns)}


def _unpack_checkpoints(packed: dict[str, Any]) -> list[Any]:
    columns = dict(unpack_json(packed["columns"]))
    rows = zip(unpack_matrix(packed["loss_and_weights"]), *columns.values(), strict=True)
    return [{"loss": floats[0], "weights": floats[1:], **dict(zip(columns, values))} for floats, *values in rows]


FIELD_CODECS: dict[type, dict[str, FieldCodec]] = {
    Dataset: {"rows": FieldCodec(_pack_rows, _unpack_rows)},
    Network: {"layers": FieldCodec(_pack_layers, _unpack_layers)},
    TrainingRun: {"checkpoints": FieldCodec(_pack_checkpoints, _unpack_checkpoints)},
}
