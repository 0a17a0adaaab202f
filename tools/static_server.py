"""The static server for tests and benchmarks. It serves from a subdirectory, and can be throttled or made to fail."""

import mimetypes
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread
from typing import NamedTuple
from urllib.parse import urlsplit

from pylab.cli.serve import QuietHandler

_BASE_PATH = "/school/games/"
_CHUNK_BYTES = 16_000
_SLEEP_TOLERANCE_SECONDS = 0.005


@dataclass
class Response:
    filename: str
    body: bytes
    headers: dict[str, str]
    status: int = 200


class Transfer(NamedTuple):
    time: float
    filename: str
    byte_count: int


def simulate_outage(response: Response) -> None:
    response.status, response.body = 503, b""


@dataclass
class StaticServer:
    directory: Path
    url: str = ""
    intercept: Callable[[Response], object] = lambda _response: None
    """Called before each response is sent. It may modify the response or block."""
    bytes_per_second: float = float("inf")
    """The bandwidth, shared by all requests."""
    latency_seconds: float = 0.0
    transfers: list[Transfer] = field(default_factory=list)
    """One entry for each chunk sent."""
    _busy_until: float = 0.0
    _lock: Lock = field(default_factory=Lock)

    @property
    def sent_filenames(self) -> set[str]:
        return {transfer.filename for transfer in self.transfers}

    def create_response(self, url_path: str) -> Response:
        filename = url_path.removeprefix(_BASE_PATH) or "index.html"
        if filename in {path.name for path in self.directory.iterdir()}:
            content_type = QuietHandler.extensions_map.get(Path(filename).suffix) or mimetypes.guess_type(filename)[0]
            headers = {"Content-Type": content_type or "application/octet-stream", "Cache-Control": "max-age=600"}
            response = Response(filename, (self.directory / filename).read_bytes(), headers)
        else:
            response = Response(filename, b"", {}, 404)
        self.intercept(response)
        time.sleep(self.latency_seconds)
        return response

    def throttle_transfer(self, filename: str, byte_count: int) -> None:
        """Block for as long as `byte_count` bytes take at `bytes_per_second`, and record the transfer."""
        with self._lock:
            start_time = max(self._busy_until, time.time() - _SLEEP_TOLERANCE_SECONDS)
            self._busy_until = end_time = start_time + byte_count / self.bytes_per_second
        if (remaining_seconds := end_time - time.time()) > 0:
            time.sleep(remaining_seconds)
        self.transfers.append(Transfer(time.time(), filename, byte_count))


@contextmanager
def serve_directory(directory: Path) -> Iterator[StaticServer]:
    server = StaticServer(directory)

    class Handler(QuietHandler):
        def do_GET(self) -> None:
            response = server.create_response(urlsplit(self.path).path)
            self.send_response(response.status)
            for name, value in {"Content-Length": str(len(response.body)), **response.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            for offset in range(0, len(response.body), _CHUNK_BYTES):
                chunk = response.body[offset : offset + _CHUNK_BYTES]
                server.throttle_transfer(response.filename, len(chunk))
                self.wfile.write(chunk)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as http_server:
        Thread(target=http_server.serve_forever, args=[0.05], daemon=True).start()
        server.url = f"http://127.0.0.1:{http_server.server_port}{_BASE_PATH}"
        try:
            yield server
        finally:
            http_server.shutdown()
