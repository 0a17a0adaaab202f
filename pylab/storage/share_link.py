"""The share link codec. A code holds examples and numbers, and no text.

Format 1 is a header, rows and a CRC-32. Format 2 adds a network's weights and the lesson's own attribute bytes.
"""

import re
import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from math import isfinite
from typing import Literal
from zlib import crc32

from pylab.lab.dataset import Dataset
from pylab.lab.run import TrainingRun
from pylab.nn.network import Network

FORMAT_VERSION = 2
_MAX_ROW_COUNT, _MAX_WEIGHT_COUNT, _MAX_ATTRIBUTE_COUNT = 60, 33, 96
_GRID_SIZE = 1000
"""Coordinates are stored in thousandths, the resolution of pointer events."""
_HEADERS = {1: struct.Struct(">BBIHB"), 2: struct.Struct(">BBIHBBB")}
"""Row count, unit count, seed, step count, correct count and, in format 2, weight count and attribute count."""
_ROW_BYTES, _WEIGHT_BYTES, _CHECKSUM_BYTES = 3, 8, 4
_MAX_BODY_BYTES = (
    _HEADERS[2].size + _ROW_BYTES * _MAX_ROW_COUNT + _WEIGHT_BYTES * _MAX_WEIGHT_COUNT + _MAX_ATTRIBUTE_COUNT
)
MAX_CODE_LENGTH = len("2-") + -(-4 * (_MAX_BODY_BYTES + _CHECKSUM_BYTES) // 3)

RejectionReason = Literal["too_long", "newer", "truncated", "damaged"]


class ShareLinkError(ValueError):
    def __init__(self, reason: RejectionReason) -> None:
        super().__init__(f"the share code was rejected: {reason}")
        self.reason = reason


@dataclass(frozen=True)
class SharePayload:
    """A dataset and, if `hidden_unit_count` is above 0, a run. The other fields identify that run's result."""

    dataset: Dataset
    hidden_unit_count: int = 0
    seed: int = 0
    step_count: int = 0
    correct_count: int = 0
    weights: tuple[float, ...] = ()
    """The exact weights of the displayed network, in the order of `Network.weights`. Empty in format 1."""
    attributes: bytes = b""
    """Small integers whose meaning the lesson defines and validates. Empty in format 1."""

    def __post_init__(self) -> None:
        unit_count = self.hidden_unit_count
        expected_count = 3 if unit_count == 1 else 4 * unit_count + 1
        if self.weights and not (unit_count and len(self.weights) == expected_count):
            raise ValueError(f"weights has {len(self.weights)} values; {unit_count} units need {expected_count}")
        if not all(isfinite(4 * len(self.weights) * weight) for weight in self.weights):
            raise ValueError(f"weights is {self.weights}; expected values whose weighted sums are finite")

    @property
    def network(self) -> Network | None:
        """The two-input sigmoid network of `weights`, if any. A `hidden_unit_count` of 1 means no hidden layer."""
        if not self.weights:
            return None
        layer_sizes = (2, 1) if self.hidden_unit_count == 1 else (2, self.hidden_unit_count, 1)
        return Network.initialize(layer_sizes, float).with_weights(self.weights)

    @classmethod
    def from_run(cls, dataset: Dataset, run: TrainingRun | None, *, includes_weights: bool = False) -> "SharePayload":
        if not run:
            return cls(dataset)
        last = run.last_checkpoint
        weights = tuple(last.weights) if includes_weights else ()
        return cls(dataset, run.first_layer_size, run.config.seed, last.step, last.correct_count, weights)


def encode_share_code(payload: SharePayload) -> str:
    """Return the code of `payload`: format 2 if it has weights or attributes, and otherwise format 1."""
    version = FORMAT_VERSION if payload.weights or payload.attributes else 1
    counts = (len(payload.weights), len(payload.attributes)) if version > 1 else ()
    body = _HEADERS[version].pack(
        len(payload.dataset),
        payload.hidden_unit_count,
        payload.seed,
        payload.step_count,
        payload.correct_count,
        *counts,
    )
    for x, y, label in payload.dataset.rows:
        body += (round(x * _GRID_SIZE) << 11 | round(y * _GRID_SIZE) << 1 | int(label)).to_bytes(_ROW_BYTES)
    body += struct.pack(f">{len(payload.weights)}d", *payload.weights) + payload.attributes
    data = body + crc32(body).to_bytes(_CHECKSUM_BYTES)
    return f"{version}-{urlsafe_b64encode(data).decode().rstrip('=')}"


def decode_share_code(code: str) -> SharePayload:
    """Return the payload of `code`, or raise ShareLinkError. The caller checks it against the controls' limits."""
    header, data = _decode_text(code)
    if len(data) < header.size:
        raise ShareLinkError("truncated")
    row_count, unit_count, seed, step_count, correct_count, *counts = header.unpack_from(data)
    weight_count, attribute_count = counts or (0, 0)
    weights_offset = header.size + _ROW_BYTES * row_count
    attributes_offset = weights_offset + _WEIGHT_BYTES * weight_count
    body_size = attributes_offset + attribute_count
    if row_count > _MAX_ROW_COUNT and len(data) > weights_offset:
        raise ShareLinkError("too_long")
    if len(data) < body_size + _CHECKSUM_BYTES:
        raise ShareLinkError("truncated")
    if data[body_size:] != crc32(data[:body_size]).to_bytes(_CHECKSUM_BYTES):
        raise ShareLinkError("damaged")
    words = [int.from_bytes(data[i : i + _ROW_BYTES]) for i in range(header.size, weights_offset, _ROW_BYTES)]
    rows = (((word >> 11) / _GRID_SIZE, (word >> 1 & 1023) / _GRID_SIZE, word & 1) for word in words)
    weights = struct.unpack_from(f">{weight_count}d", data, weights_offset)
    attributes = data[attributes_offset:body_size]
    try:
        return SharePayload(Dataset.from_rows(rows), unit_count, seed, step_count, correct_count, weights, attributes)
    except ValueError as error:
        raise ShareLinkError("damaged") from error


def _decode_text(code: str) -> tuple[struct.Struct, bytes]:
    """Check the version and length of `code`, and return its header layout and its bytes."""
    match = re.fullmatch(r"([0-9]{1,3})-([A-Za-z0-9_-]*)", code[: MAX_CODE_LENGTH + 1])
    if match and int(match[1]) > FORMAT_VERSION:
        raise ShareLinkError("newer")
    if len(code) > MAX_CODE_LENGTH:
        raise ShareLinkError("too_long")
    if not match or int(match[1]) not in _HEADERS:
        raise ShareLinkError("damaged")
    text = match[2][:-1] if len(match[2]) % 4 == 1 else match[2]  # One base64 digit holds no whole byte.
    return _HEADERS[int(match[1])], urlsafe_b64decode(text + "==")
