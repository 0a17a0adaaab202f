"""Describes every record type's stored fields. `python -m tests.storage.schemas` pins them in `schemas/`."""

import pkgutil
from dataclasses import MISSING, fields, is_dataclass
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import pylab
from pylab.storage.records import RecordType

SCHEMA_DIRECTORY = Path(__file__).with_name("schemas")


def find_record_types():
    """Return each module-level RecordType, named by the package of its dataclass and by its constant."""
    record_types = {}
    for module in pkgutil.walk_packages(pylab.__path__, "pylab."):
        for name, value in vars(import_module(module.name)).items() if "__main__" not in module.name else ():
            if isinstance(value, RecordType):
                parts = value.value_type.__module__.split(".")
                record_types[f"{parts[2] if parts[1] == 'lessons' else parts[1]}.{name}"] = value
    return record_types


def _list_fields(value_type, path):
    """Yield a line per stored value. Each line is a promise to old records, so losing one needs a migration."""
    origin, arguments = get_origin(value_type), get_args(value_type)
    if is_dataclass(value_type):
        field_types = get_type_hints(value_type)
        for field in fields(value_type):
            if field.default is not MISSING or field.default_factory is not MISSING:
                yield f"{path}.{field.name} is optional"
            yield from _list_fields(field_types[field.name], f"{path}.{field.name}")
    elif origin is Literal:
        yield from (f"{path} = {argument!r}" for argument in arguments)
    elif origin is dict:
        yield from _list_fields(arguments[1], f"{path}{{}}")
    elif origin is list or (origin is tuple and arguments[-1] is Ellipsis):
        yield from _list_fields(arguments[0], f"{path}[]")
    elif origin is tuple:
        for index, argument in enumerate(arguments):
            yield from _list_fields(argument, f"{path}[{index}]")
    elif origin:
        for argument in arguments:
            yield from _list_fields(argument, path)
    else:
        yield f"{path}: {value_type.__name__}"


def describe_schema(record_type):
    return [f"version {record_type.version}", *sorted(_list_fields(record_type.value_type, "data"))]


def read_pinned_schema(name):
    path = SCHEMA_DIRECTORY / f"{name}.txt"
    return path.read_text("utf-8").splitlines() if path.exists() else []


def find_lost_fields(pinned_lines, lines):
    """Return the pinned lines that `lines` lacks although the version is the same."""
    return sorted(set(pinned_lines) - set(lines)) if pinned_lines[:1] == lines[:1] else []


def main():
    record_types = find_record_types()
    for path in SCHEMA_DIRECTORY.glob("*.txt"):
        if path.stem not in record_types:
            path.unlink()
    for name, record_type in record_types.items():
        lines = describe_schema(record_type)
        if lost_fields := find_lost_fields(read_pinned_schema(name), lines):
            print(f"{name} needs a migration; it lost {lost_fields}")
        else:
            (SCHEMA_DIRECTORY / f"{name}.txt").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
