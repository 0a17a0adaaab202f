"""Runs inside Pyodide in place of its package installer: the names that Pyodide uses during start-up."""


class _LibraryDirectory:
    def __str__(self) -> str:
        return "/lib"


SITE_PACKAGES = DSO_DIR = _LibraryDirectory()


def init_loaded_packages() -> None:
    """Do nothing: no package is preloaded."""
