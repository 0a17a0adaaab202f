"""Runs inside Pyodide in place of asyncio: the only name that Pyodide uses during start-up."""


class InvalidStateError(Exception):
    pass
