"""The actions that play each of the Observatory's chapters."""

CHAPTERS = {
    "night-sky": [(0.35, 0.85), "aim", "aim", "aim", "next", "next"],
    "one-neuron": ["answer-giant", "next", "answer-tilt", "hint", "hint", "next", "answer-no", *["hint", "next"] * 2],
    "count-guess": ["answer-6", "next", "next", "next", "answer-2", "next", "crank", "next"],
    "my-rule": ["clue-heat", "hint", "hint", "next", "answer-yes", "train", "next", "answer-light", "next"],
    "same-guess": ["answer-yes", "next", "answer-yes", "train", "next"],
    "three-guess": [
        *("answer-no", "next", "answer-yes", "next", (0.2, 0.2), (0.5, 0.5), "next", "answer-weights"),
        *("answer-bias", "answer-yes", "next", "answer-ten", "race", "next", "answer-yes", "race", "next"),
    ],
    "real-stars": [
        *((0.9, 0.25), "next", "answer-most", "next", "next", "next", "next", "answer-neurons", "answer-examples"),
        *("answer-yes", "next", "answer-yes", "next"),
    ],
}
