"""Requests to change location, which the router applies between inputs."""


class NavigationQueue:
    """Holds the latest request only."""

    def __init__(self) -> None:
        self._pending_link: str | None = None

    def request(self, link: str) -> None:
        self._pending_link = link

    def take(self) -> str | None:
        """Remove and return the requested link, if any."""
        link, self._pending_link = self._pending_link, None
        return link
