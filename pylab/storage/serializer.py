"""The serializer: converts dataclasses to JSON data and back, validating types."""

from contextlib import suppress
from dataclasses import is_dataclass
from functools import cache, partial
from math import isfinite
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from pylab.storage.field_codecs import FIELD_CODECS

T = TypeVar("T")

JsonPath = tuple[str | int, ...]
UnknownFields = dict[JsonPath, object]
"""The values of fields that a dataclass does not declare, by their path in the JSON data."""

_get_cached_type_hints = cache(partial(get_type_hints, include_extras=True))


def serialize_value(value: object) -> dict[str, Any]:
    """Return the fields of the dataclass `value` as a dict; the `default` hook of `json.dumps`."""
    if not is_dataclass(value):
        raise TypeError(f"cannot serialize {type(value).__name__}; expected a dataclass")
    data = {name: getattr(value, name) for name in value.__dataclass_fields__}
    for name, codec in FIELD_CODECS.get(type(value), {}).items():
        data[name] = codec.pack(data[name])
    return data


def deserialize_value(value_type: type[T], data: object, unknown_fields: UnknownFields | None = None) -> T:
    """Build a `value_type` from JSON `data`, or raise ValueError.

    The metadata of an `Annotated` type are predicates that the value must satisfy (see `constraints`).
    Undeclared fields are collected in `unknown_fields`; without it, they are an error.
    """
    found: UnknownFields = {} if unknown_fields is None else unknown_fields
    try:
        value = _deserialize(value_type, data, (), found)
    except (TypeError, LookupError, ArithmeticError, RecursionError) as error:
        raise ValueError(str(error)) from error
    if found and unknown_fields is None:
        raise ValueError(f"{value_type} has no field {next(iter(found))}")
    return cast(T, value)


def add_unknown_fields(data: Any, unknown_fields: UnknownFields) -> Any:
    """Insert each of `unknown_fields` whose parent object still exists into `data`, and return `data`."""
    for path, value in unknown_fields.items():
        with suppress(LookupError, TypeError):
            parent = data
            for key in path[:-1]:
                parent = parent[key]
            parent[path[-1]] = value
    return data


def _deserialize(value_type: Any, data: Any, path: JsonPath, unknown_fields: UnknownFields) -> Any:
    if value_type is float and type(data) in (float, int) and isfinite(data):
        return data
    if (
        value_type in (int, str, bool, NoneType)
        and type(data) is value_type
        and (value_type is not int or abs(data) < 2**53)
    ):
        return data

    def deserialize_child(child_type: Any, key: str | int, child: Any) -> Any:
        return _deserialize(child_type, child, (*path, key), unknown_fields)

    origin, arguments = get_origin(value_type), get_args(value_type)
    if origin is Annotated:
        value = _deserialize(arguments[0], data, path, unknown_fields)
        if failed := [predicate for predicate in arguments[1:] if not predicate(value)]:
            raise ValueError(f"the value at {path} is {value!r:.60}; expected {failed[0]}")
        return value
    if origin is Literal and data in arguments:
        return data
    if origin in (UnionType, Union):  # Only `X | None` is supported.
        return (
            None if data is None and NoneType in arguments else _deserialize(arguments[0], data, path, unknown_fields)
        )
    if origin in (list, tuple) and isinstance(data, list):
        is_uniform = origin is list or arguments[-1] is Ellipsis
        if is_uniform and arguments[0] is float and set(map(type, data)) <= {float, int} and all(map(isfinite, data)):
            return origin(data)  # Avoids a call per weight.
        item_types = [arguments[0]] * len(data) if is_uniform else arguments
        items = zip(item_types, range(len(data)), data, strict=True)
        return origin(deserialize_child(*item) for item in items)
    if origin is dict and isinstance(data, dict):
        return {
            deserialize_child(arguments[0], key, key): deserialize_child(arguments[1], key, item)
            for key, item in data.items()
        }
    if isinstance(value_type, type) and is_dataclass(value_type) and isinstance(data, dict):
        field_types, codecs, values = _get_cached_type_hints(value_type), FIELD_CODECS.get(value_type, {}), {}
        for name, item in data.items():
            if name not in field_types:
                unknown_fields[(*path, name)] = item
            else:
                plain_item = codecs[name].unpack(item) if name in codecs and isinstance(item, dict) else item
                values[name] = deserialize_child(field_types[name], name, plain_item)
        return value_type(**values)
    raise ValueError(f"the value at {path} is a {type(data).__name__}; expected {value_type}")
