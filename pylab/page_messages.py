"""Messages that the page shows while Python is not running. The build translates and bundles them."""

from pylab.i18n import N_

PAGE_MESSAGES = {
    "starting": N_("The Golem is waking up. Tap a sheep while you wait!"),
    "loading": N_("Loading"),
    "sheep": N_("Sheep"),
    "downloading": N_("One moment. More of the world is on its way."),
    "restarted": N_("Oops, the game tripped. You are back at your last save."),
    "unsaved": N_("Your work is not being saved. This browser has no room, or does not allow it."),
    "retry": N_("Try again"),
    "details": N_("For grown-ups"),
    "download-failed": N_("The game did not all arrive. Check the internet, then try again."),
    "python-failed": N_("The Golem could not wake up. Close other tabs, then try again."),
    "crashed": N_("The game keeps tripping. Your saved work is safe."),
    "other-tab": N_("The game is open in another tab. It plays in one at a time."),
    "play-here": N_("Play here"),
    "unsupported-browser": N_("This browser is too old for the game. Please try a newer one."),
    "needs-server": N_("This page needs a web server. To play from a disk, open craftlab.html."),
    "open-single-file": N_("Open craftlab.html"),
}
