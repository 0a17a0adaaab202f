"""Makes `asyncio.run` work in Pyodide, whose own event loop cannot run while a script blocks the worker."""

import time
from typing import Any


def install_blocking_event_loop() -> None:
    """Replace Pyodide's loop with asyncio's base loop, which needs no sockets and sleeps until its next timer."""
    import asyncio

    class SleepingSelector:
        def select(self, timeout: float | None) -> list[Any]:
            time.sleep(1 if timeout is None else timeout)
            return []

    class BlockingEventLoop(asyncio.BaseEventLoop):
        _selector = SleepingSelector()

        def _process_events(self, _events: list[Any]) -> None:
            """There are no I/O events."""

        def _write_to_self(self) -> None:
            """There is no other thread to wake the loop from."""

    asyncio._set_running_loop(None)
    asyncio.run = asyncio.runners.run
    asyncio.sleep = asyncio.tasks.sleep
    asyncio.new_event_loop = asyncio.events.new_event_loop = BlockingEventLoop
    asyncio.set_event_loop(BlockingEventLoop())
