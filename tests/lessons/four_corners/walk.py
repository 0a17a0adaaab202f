"""The actions that play each of Four Corners' chapters."""

CHAPTERS = {
    "dig": [(0.25, 0.75), "dig", (0.75, 0.25), "next", "answer-gold", "dig", "next", "next"],
    "commit": [
        *("answer-1", "train", "next", "answer-pass"),
        *("again", "train", "next", "answer-pass", "samples", "next", "next"),
    ],
    "flags-1": [
        *((0.75, 0.75), "check", "flag-0", "flag-2", "check", "next", "flag-0", "check", "next"),
        *("answer-gold", "next", "next"),
    ],
    "every-start": ["answer-yes", "train", "next"],
    "inspection": ["next", "shelve"],
}
