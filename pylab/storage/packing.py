"""Lossless compression of JSON values and float matrices, as base64 text."""

import json
import struct
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

MAX_UNPACKED_BYTES = 32 * 2**20
_UINT32_MASK = 2**32 - 1
_DIFFERENCE_OFFSET = 0x8080_8080
"""Centres the high bytes of a difference, so that small positive and negative values share them."""


def _compress(data: bytes) -> str:
    return b2a_base64(zlib.compress(data), newline=False).decode()


def _decompress(text: str) -> bytes:
    decompressor = zlib.decompressobj()
    try:
        data = decompressor.decompress(a2b_base64(text, strict_mode=True), MAX_UNPACKED_BYTES)
    except zlib.error as error:
        raise ValueError(f"packed data is damaged: {error}") from error
    if not decompressor.eof:
        raise ValueError(f"packed data is truncated or over {MAX_UNPACKED_BYTES} bytes")
    return data


def pack_json(value: object) -> str:
    return _compress(json.dumps(value, separators=(",", ":"), allow_nan=False).encode())


def unpack_json(text: str) -> Any:
    return json.loads(_decompress(text))


def pack_matrix(rows: Sequence[Sequence[float]], difference_order: int = 0) -> dict[str, Any]:
    """Pack `rows` column by column, with the floats' bytes grouped by significance.

    Each float's high 32 bits are first differenced `difference_order` times, which suits columns that change smoothly.
    """
    values = [value for column in zip(*rows, strict=True) for value in column]
    data = struct.pack(f"<{len(values)}d", *values)
    if difference_order:
        words = list(struct.unpack(f"<{2 * len(values)}I", data))
        high_words = words[1::2]
        for _order in range(difference_order):
            high_words = [word - previous for previous, word in zip((0, *high_words), high_words)]
        words[1::2] = [(word + _DIFFERENCE_OFFSET) & _UINT32_MASK for word in high_words]
        data = struct.pack(f"<{len(words)}I", *words)
    byte_planes = b"".join(data[index::8] for index in range(8))
    return {"row_count": len(rows), "difference_order": difference_order, "bytes": _compress(byte_planes)}


def unpack_matrix(packed: dict[str, Any]) -> list[list[float]]:
    """Return the rows that `pack_matrix` packed, or raise ValueError."""
    byte_planes, row_count, order = _decompress(packed["bytes"]), packed["row_count"], packed["difference_order"]
    value_count = len(byte_planes) // 8
    if not 0 < row_count <= value_count or len(byte_planes) % (8 * row_count) or order not in range(4):
        raise ValueError(f"{len(byte_planes)} bytes do not hold {row_count} rows with difference_order {order}")
    data = bytearray(len(byte_planes))
    for index in range(8):
        data[index::8] = byte_planes[index * value_count : (index + 1) * value_count]
    if order:
        words = list(struct.unpack(f"<{2 * value_count}I", data))
        high_words = [word - _DIFFERENCE_OFFSET for word in words[1::2]]
        for _order in range(order):
            high_words = list(accumulate(high_words))
        words[1::2] = [word & _UINT32_MASK for word in high_words]
        data[:] = struct.pack(f"<{len(words)}I", *words)
    values = struct.unpack(f"<{value_count}d", data)
    return [list(values[index::row_count]) for index in range(row_count)]
