import random
from contextlib import suppress
from dataclasses import replace

import pytest

from pylab.lessons.home.creatures import CREATURE_COUNT
from pylab.lessons.home.pen import GROUNDS, MAX_RESIDENTS, RECIPES, Decoration, Pen, Resident
from pylab.lessons.home.pen_code import decode_pen, encode_pen
from pylab.lessons.home.plot_screen import build_pen_scene
from pylab.storage.share_link import ShareLinkError, decode_share_code, encode_share_code


def create_full_pen(rng):
    return Pen(
        tuple(rng.uniform(-40, 40) for _ in range(rng.choice((3, 9, 13, 17)))),
        tuple(rng.sample(range(4), 2)),
        "fruit",
        tuple(Resident(rng.choice(("sheep", "fruit")), rng.randrange(CREATURE_COUNT)) for _ in range(MAX_RESIDENTS)),
        tuple(Decoration(name, rng.randint(0, 100), rng.randint(0, 100)) for name in RECIPES),
        rng.choice(GROUNDS),
    )


def test_decode_pen_returns_encoded_pen():
    for seed in range(30):
        pen = create_full_pen(random.Random(seed))
        assert decode_pen(encode_pen(pen)) == pen


def test_decode_pen_rejects_every_truncation():
    code = encode_pen(create_full_pen(random.Random(0)))
    for length in range(len(code)):
        with pytest.raises(ShareLinkError):
            decode_pen(code[:length])


def test_decode_pen_rejects_or_renders_changed_attributes():
    rng, accepted_count = random.Random(0), 0
    payload = decode_share_code(encode_pen(create_full_pen(rng)))
    for _ in range(100):
        attributes = bytearray(payload.attributes[: rng.choice((None, rng.randrange(1, 60)))])
        attributes[rng.randrange(len(attributes))] = rng.randrange(256)
        with suppress(ShareLinkError):
            assert build_pen_scene(decode_pen(encode_share_code(replace(payload, attributes=bytes(attributes))))).items
            accepted_count += 1
    assert 0 < accepted_count < 100
