"""Encodes small indexed images as PNG data URLs."""

import struct
import zlib
from binascii import b2a_base64
from collections.abc import Sequence


def encode_png(rows: Sequence[bytes], palette: bytes) -> str:
    """Return a data URL of `rows` of indices into the RGB `palette`. The index after its last colour is transparent."""
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 3, 0, 0, 0)
    alphas, scanlines = b"\xff" * (len(palette) // 3) + b"\0", b"\0" + b"\0".join(rows)
    chunks = (
        b"IHDR" + header,
        b"PLTE" + palette + bytes(3),
        b"tRNS" + alphas,
        b"IDAT" + zlib.compress(scanlines, 1),
        b"IEND",
    )
    body = b"".join(struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return "data:image/png;base64," + b2a_base64(b"\x89PNG\r\n\x1a\n" + body, newline=False).decode()
