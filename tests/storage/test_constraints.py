from dataclasses import dataclass, field
from typing import Annotated

import pytest

from pylab.storage.constraints import Between, MaxLength, OneOf
from pylab.storage.serializer import deserialize_value


@dataclass
class Settings:
    count: Annotated[int, Between(1, 3)] | None = None
    sizes: Annotated[list[Annotated[int, OneOf((2, 4))]], MaxLength(2)] = field(default_factory=list)


@pytest.mark.parametrize("data", [{"count": None}, {"count": 1}, {"count": 3}, {"sizes": [4, 2]}])
def test_deserialize_value_accepts_values_at_their_limits(data):
    assert deserialize_value(Settings, data) == Settings(**data)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ({"count": 0}, r"\('count',\) is 0; expected Between\(minimum=1, maximum=3\)"),
        ({"count": 4}, "is 4; expected Between"),
        ({"count": "2"}, "is a str"),
        ({"sizes": [2, 3]}, r"\('sizes', 1\) is 3; expected OneOf"),
        ({"sizes": [2, 2, 2]}, "expected MaxLength"),
    ],
)
def test_deserialize_value_names_field_and_limit(data, expected):
    with pytest.raises(ValueError, match=expected):
        deserialize_value(Settings, data)
