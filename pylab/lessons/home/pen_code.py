"""Encodes a pen as a share code.

The attribute bytes are the species, both rulers, the ground and the resident count, then two bytes per resident
and three per decoration.
"""

import struct
from typing import get_args

from pylab.lab import Dataset
from pylab.lessons.home.creatures import Species
from pylab.lessons.home.pen import GROUNDS, RECIPES, Decoration, Pen, Resident
from pylab.storage.share_link import ShareLinkError, SharePayload, decode_share_code, encode_share_code

_SPECIES: tuple[Species, ...] = get_args(Species)
_HEADER_SIZE = 5


def encode_pen(pen: Pen) -> str:
    """Return the code of `pen`, which must have weights."""
    data = bytes([_SPECIES.index(pen.species), *pen.rulers, GROUNDS.index(pen.ground), len(pen.residents)])
    for resident in pen.residents:
        data += struct.pack(">H", 2 * resident.creature + _SPECIES.index(resident.species))
    for decoration in pen.decorations:
        data += bytes([list(RECIPES).index(decoration.recipe_id), decoration.x, decoration.y])
    return encode_share_code(
        SharePayload(Dataset(), max(1, len(pen.weights) // 4), weights=pen.weights, attributes=data)
    )


def decode_pen(code: str) -> Pen:
    """Return the pen of `code`, or raise ShareLinkError. It passes the same validation as a saved pen."""
    payload = decode_share_code(code)
    if not payload.weights or payload.dataset.rows:
        raise ShareLinkError("damaged")
    try:
        species_index, x_trait, y_trait, ground_index, resident_count = payload.attributes[:_HEADER_SIZE]
        words = struct.unpack_from(f">{resident_count}H", payload.attributes, _HEADER_SIZE)
        triples = struct.iter_unpack("BBB", payload.attributes[_HEADER_SIZE + 2 * resident_count :])
        return Pen(
            payload.weights,
            (x_trait, y_trait),
            _SPECIES[species_index],
            tuple(Resident(_SPECIES[word % 2], word // 2) for word in words),
            tuple(Decoration(list(RECIPES)[index], x, y) for index, x, y in triples),
            GROUNDS[ground_index],
        )
    except (ValueError, IndexError, struct.error) as error:
        raise ShareLinkError("damaged") from error
