"""Serves the built game on the loopback interface."""

import os
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

DEFAULT_PORT = 8743
"""Fixed, because browsers partition storage by origin, which includes the port."""


class QuietHandler(SimpleHTTPRequestHandler):
    # The Windows registry often maps .js to text/plain, which browsers refuse to run.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}  # noqa: RUF012

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed during a download.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Disable request logging."""


class _NoCacheHandler(QuietHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()


class _Server(ThreadingHTTPServer):
    # On Windows this option would let a second server take a port that is in use.
    allow_reuse_address = os.name != "nt"


def serve_site(directory: Path, port: int = DEFAULT_PORT, *, open_browser: bool = True) -> None:
    """Serve until Ctrl+C, or raise OSError if `port` cannot be bound."""
    with _Server(("127.0.0.1", port), partial(_NoCacheHandler, directory=directory)) as server:
        url = f"http://127.0.0.1:{server.server_port}/"
        print(f"Craft Lab World is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:  # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
