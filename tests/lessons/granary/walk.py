"""The actions that play each of the Granary's chapters."""

CHAPTERS = {
    "last-desk": [
        *("next", "next", "answer-no"),
        *("answer-good", "next", "answer-good", "next", "answer-mouldy", "next"),
        *("answer-good", "next", "answer-mouldy", "next", "answer-mouldy", "next"),
        *("answer-both", "answer-any", "next", "next"),
    ],
    "one-raptor": [
        *("answer-wet", (0.15, 0.85), "open-all", "next"),
        *("answer-95", "turn", "hint", "hint", "next", "next", "answer-better", "train", "next", "next"),
    ],
    "two-rows": ["answer-75", "train", "next", "answer-falls", "next", "answer-holds", "next"],
    "inventions": [
        *((0.2, 0.8), "answer-hot-wet", "answer-cold-wet", "next", "answer-hot-dry", "next"),
        *("answer-no", "glide", "next", "next"),
    ],
    "twelve": [
        *("next", "answer-2", "train", "more", "team-4", "train", "next", "next"),
        *("answer-equal", "pass", "another", "next"),
    ],
    "take-home": ["answer-walk", "next"],
}
