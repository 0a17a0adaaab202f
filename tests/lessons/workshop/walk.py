"""The actions that play each chapter of the Workshop, and helpers for its editors."""

from math import cos, radians, sin

CHAPTERS = {
    "welcome": [
        *("grow", "next", "add-line", "turn", "hint", "hint", "next"),
        *("answer-2", "train", "grow", "train", "next", "next", "answer-3", "next"),
    ],
    "stray": [
        *("next", "train", "next", "train", "next", "answer-big", "next", "next", "next"),
        "answer-night",
    ],
    "puzzles": ["puzzle-first-fence", "add-line", *["turn"] * 6, "to-night", "next"],
}


def place_strip(driver):
    """Place three sheep between four zombies in a dataset editor."""
    sheep, zombies = [(0.5, 0.2), (0.5, 0.5), (0.5, 0.8)], [(0.15, 0.3), (0.15, 0.7), (0.85, 0.3), (0.85, 0.7)]
    for tool, points in (("tool-sheep", sheep), ("tool-zombie", zombies)):
        driver.press(tool)
        for point in points:
            driver.tap(*point)


def get_stroke(x, y, degrees, length=0.3):
    """Return the ends of a drag along the line through (`x`, `y`) whose normal is at `degrees`."""
    dx, dy = -sin(radians(degrees)) * length / 2, cos(radians(degrees)) * length / 2
    return (x - dx, y - dy), (x + dx, y + dy)
