"""Chunked access to the file in a streaming file picker. The page keeps the file, so its size is unlimited."""

from pylab.runtime.effects import EffectQueue


class PickedFile:
    def __init__(self, effects: EffectQueue) -> None:
        self._effects = effects
        self._request_id = 0
        self._chunk: bytes | None = None
        self.is_waiting = False

    def request_chunk(self, offset: int, byte_count: int) -> None:
        self._request_id, self._chunk, self.is_waiting = self._request_id + 1, None, True
        self._effects.emit("read-file", request_id=self._request_id, offset=offset, byte_count=byte_count)

    def receive_chunk(self, request_id: int, chunk: bytes) -> None:
        """Accept the page's answer, unless a later request has replaced `request_id`."""
        if request_id == self._request_id:
            self._chunk, self.is_waiting = chunk, False

    def take_chunk(self) -> bytes | None:
        """Return the requested bytes, or None until they arrive. They are empty at the end of the file."""
        chunk, self._chunk = self._chunk, None
        return chunk
