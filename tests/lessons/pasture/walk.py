"""The actions that play each of the Pasture's chapters."""


def tap_misclassified_animals(driver):
    while "next" not in driver.action_names:
        item = next(item for item in driver.get_items("sprite") if item["marker"] == "mark-wrong")
        driver.perform(tuple(item["position"]))


def answer_from_flags(driver):
    while "next" not in driver.action_names:
        if "another" in driver.action_names:
            driver.perform("another")
        flags = {item["name"] for item in driver.get_items("sprite") if item["key"].startswith("signal-")}
        driver.perform("answer-sheep" if flags == {"flag-safe"} else "answer-zombie")


CHAPTERS = {
    "neuron": [(0.5, 0.5), "next", tap_misclassified_animals, "next", "train", (0.3, 0.1), "next"],
    "bet-one": [
        *("answer-yes", (0.5, 0.35), "next", "keep-trying", "next", "next"),
        *("answer-yes", (0.7, 0.5), (0.3, 0.5), "next", answer_from_flags, "next", "train", (0.5, 0.35), "next"),
    ],
    "build": ["shape", (0.25, 0.3), "next", "answer-no", "add", "answer-yes", "next", (0.1, 0.3), (0.7, 0.9), "next"],
    "idea-straight": ["answer-bend", "answer-straight", "answer-two", "answer-both", "answer-2", "next"],
}


KEYBOARD_ACTIONS = [
    (("my-string", (0.5, 0.5)), ["ArrowRight"] * 11),
    (("one-string", (0.5, 0.35)), ["ArrowDown"]),
    (("two-strings", (0.7, 0.5)), ["ArrowLeft"] * 7 + ["swap"]),
    (("two-strings", (0.3, 0.5)), ["ArrowRight"] * 7),
]
