"""The game's two default classes: their labels, their names in tables, and how many a player may place."""

ZOMBIE, SHEEP = 0, 1
DEFAULT_CLASS_NAMES = ("zombie", "sheep")
CLASS_SORT_RANKS = {"zombie": -1, "zombi": -1, "sheep": 1, "oveja": 1}
"""Class names that sort before (-1) or after (1) all others, so that an imported table gets the game's labels."""
MAX_MANUAL_EXAMPLES = 60
"""The number of animals that a player may place by hand."""
