"""Building blocks of migrations. A migration is a pure function from one version's JSON data to the next's."""

from collections.abc import Callable
from typing import Any

Migration = Callable[[Any], Any]


def rename_keys(**new_names: str) -> Migration:
    """Return a migration that renames an object's keys, given as `old_name="new_name"`."""
    return lambda data: {new_names.get(key, key): value for key, value in data.items()}


def remove_keys(*keys: str) -> Migration:
    """Return a migration that drops `keys` from an object."""
    return lambda data: {key: value for key, value in data.items() if key not in keys}


def migrate_fields(**migrations: Migration) -> Migration:
    """Return a migration that applies each of `migrations` to the field of its name, unless that is absent or null."""
    return lambda data: {
        key: migrations[key](value) if key in migrations and value is not None else value for key, value in data.items()
    }


def migrate_items(migration: Migration) -> Migration:
    """Return a migration that applies `migration` to each item of an array."""
    return lambda data: [migration(item) for item in data]


def migrate_values(migration: Migration) -> Migration:
    """Return a migration that applies `migration` to each value of an object."""
    return lambda data: {key: migration(value) for key, value in data.items()}


def chain_migrations(*migrations: Migration) -> Migration:
    """Return one migration that applies `migrations` in order."""

    def migrate(data: Any) -> Any:
        for migration in migrations:
            data = migration(data)
        return data

    return migrate
