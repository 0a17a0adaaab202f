"""The entry point that JavaScript calls. `docs/architecture.md` describes the messages."""

import gc
import json
from collections import deque
from collections.abc import Mapping
from typing import Any

from pylab.app.game_loop import GameLoop
from pylab.app.startup import request_session_records
from pylab.runtime.players import erase_player, unload_player
from pylab.runtime.session import Session
from pylab.storage.store import Store

gc.freeze()  # Excludes the imported modules from garbage collections, which would delay input.

_BROWSER_STATUS_INPUTS = ("voices", "offline_status", "is_storage_persistent")
"""The page sends these once, so they are replayed to each new session."""
_LOADING_RESPONSE = {
    "updates": {},
    "effects": [],
    "needs_tick": False,
    "job_running": False,
    "next_tick_delay_seconds": 0,
}


class GameApi:
    """The JSON boundary: every argument and result is JSON text. Owns the store, and one `GameLoop` per session."""

    def __init__(self, options_json: str) -> None:
        self._options = options = json.loads(options_json)
        self._store = Store(options.pop("records", None), options.pop("keys", ()), options.get("build_id", ""))
        self._game_loop: GameLoop | None = None
        self._inputs: deque[Mapping[str, Any]] = deque()
        """Inputs wait here while records load."""
        self._browser_status: dict[str, Mapping[str, Any]] = {}
        self._notice = ""

    def tick(self, seconds: float, inputs_json: str) -> str:
        for event in json.loads(inputs_json):
            self._receive_input(event)
        response = self._run_session(seconds)
        storage = {"storage_writes": self._store.drain_writes(), "storage_reads": self._store.drain_reads()}
        return json.dumps(response | storage, separators=(",", ":"))

    def _receive_input(self, event: Mapping[str, Any]) -> None:
        match event:
            case {"records": dict(texts)}:
                self._store.receive_records(texts)
            case {"storage_cleared": True}:
                self._store.rewrite_loaded_records()
            case _:
                self._browser_status |= {name: event for name in _BROWSER_STATUS_INPUTS if name in event}
                self._inputs.append(event)

    def _run_session(self, seconds: float) -> dict[str, Any]:
        if not self._game_loop:
            if not request_session_records(self._store):
                return _LOADING_RESPONSE
            self._game_loop = self._start_session()
        response = self._game_loop.tick(seconds, self._inputs)
        if self._game_loop.session.player_switch:
            self._end_session(self._game_loop.session)
            return self._run_session(0.0)
        return response

    def _start_session(self) -> GameLoop:
        options = self._options
        session = Session(self._store, options.get("base_url", ""), options.get("today", ""))
        session.notice = self._notice
        if options.pop("safe_mode", False):  # After repeated crashes, start in the world with everything closed.
            session.progress.place = session.progress.panel = ""
            session.open_dialog(None)
        self._inputs = deque([*self._browser_status.values(), *(event for event in self._inputs if "link" in event)])
        return GameLoop(session, options.pop("link", ""), options.get("languages", ()))

    def _end_session(self, session: Session) -> None:
        """Save and drop everything of the current player. Only the notice passes to the next session."""
        assert session.player_switch
        session.jobs.cancel()
        session.device.player = session.player_switch.player_id
        session.save()
        if session.player_switch.erases_current:
            erase_player(session, session.player_id)
        unload_player(session, session.player_id)
        self._game_loop, self._notice = None, session.notice
