"""One player's visit: the services that screens and handlers use. A player switch builds a new session."""

from typing import NamedTuple

from pylab.i18n import get_language
from pylab.runtime.dialog_state import Dialog, DialogSource, DialogState
from pylab.runtime.effects import EffectQueue
from pylab.runtime.navigation import NavigationQueue
from pylab.runtime.notebook_catalog import NotebookCatalog
from pylab.runtime.picked_file import PickedFile
from pylab.runtime.progress import (
    DEVICE_KEY,
    DEVICE_RECORD,
    PLAYER_PROGRESS_RECORD,
    REWARDS_RECORD,
    EarnedRewards,
    PlayerProgress,
)
from pylab.runtime.scheduler import JobScheduler
from pylab.storage.store import Store

__all__ = ["Dialog", "PlayerSwitch", "Session"]


class PlayerSwitch(NamedTuple):
    player_id: str
    erases_current: bool


class Session:
    """Each service owns its state. Only the game loop writes the fields that describe the browser."""

    def __init__(self, store: Store, base_url: str = "", today: str = "") -> None:
        self.store, self.today = store, today
        self.base_url = base_url
        """The page's URL without its fragment."""
        self.device = store.get_tracked(DEVICE_KEY, DEVICE_RECORD)
        self.player_id = self.device.player
        self.progress: PlayerProgress = store.get_tracked(self.get_player_key("progress"), PLAYER_PROGRESS_RECORD)
        self.jobs = JobScheduler()
        self.transfers = JobScheduler()
        """Runs a backup or a restore, so that neither replaces a lesson's job."""
        self.effects = EffectQueue(lambda: self.device.muted)
        self.dialogs = DialogState(store)
        self.navigation = NavigationQueue()
        self.picked_file = PickedFile(self.effects)
        self.notebook_catalogs: dict[str, NotebookCatalog] = {}
        self.player_switch: PlayerSwitch | None = None
        self.notice = ""
        """A short message that stays until the next action."""
        self.repeat_speech = False
        self.voice_languages: list[str] = []
        """The languages of the device's own voices."""
        self.offline_status = "pending"
        """The state of the offline copy: "pending", "ready", "failed" or "unsupported"."""
        self.is_storage_persistent: bool | None = None
        """The browser's answer to the request for persistent storage, once it has been made."""
        self._saved_reward_count = 0

    @property
    def dialog(self) -> DialogSource | None:
        return self.dialogs.source

    @property
    def has_voice(self) -> bool:
        return any(voice.startswith(get_language()) for voice in self.voice_languages)

    def get_player_key(self, name: str) -> str:
        """Return the key of this player's record `name`."""
        return f"{self.player_id}/{name}"

    def open_dialog(self, source: DialogSource | None) -> None:
        """Show `source`, or close the dialog if it is None."""
        self.dialogs.open(source)

    def navigate(self, link: str) -> None:
        """Go to `place`, to `place/rest` as a link would, or to the world if `link` is empty."""
        self.navigation.request(link)

    def switch_player(self, player_id: str, *, erase_current: bool = False) -> None:
        """End this session after the current input, and start one for `player_id`."""
        if player_id != self.player_id:
            self.player_switch = PlayerSwitch(player_id, erase_current)

    def save(self) -> None:
        """Write the tracked records, and a second copy of the earned rewards."""
        if len(self.progress.finished) != self._saved_reward_count:
            self._saved_reward_count = len(self.progress.finished)
            self.store.put(self.get_player_key("rewards"), REWARDS_RECORD, EarnedRewards(tuple(self.progress.finished)))
        self.store.flush()
