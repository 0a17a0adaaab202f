"""The table of nights, and the night of a date."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal
from zlib import crc32

from pylab.i18n import N_
from pylab.lessons.home.creatures import EARS, SHADE, SIZE, TRAITS, WOOL, Rulers, Species
from pylab.lessons.home.rules import Rule, require_high, require_low, require_middle
from pylab.nn.rng import Mulberry32

Cell = tuple[int, int]
"""The levels on a night's initial rulers."""
MAX_STARS = 3


@dataclass(frozen=True)
class Night:
    """Text is untranslated. Without a `rule`, the player judges the night."""

    id: str
    title: str
    briefing: str
    conclusion: str
    rule: Rule | None
    rulers: Rulers
    species: Species = "sheep"
    first_day: tuple[Cell, ...] | None = None
    """The creatures of the first day. Default: a random, balanced sample."""
    given_examples: tuple[tuple[int, int, int], ...] = ()
    """A cell and a label for each example that somebody else provided."""
    flaw: Literal["", "sampling_bias", "label_noise"] = ""
    """The defect of `given_examples`, which must be mended to earn a star."""
    has_tools: bool = True
    """Whether the rulers and the fence count can be changed."""


HILL_FLOCK_MIN_SHADE = 5
HILL_FLOCK_CELLS = ((5, 8), (5, 5), (6, 7))
"""Every Hill Flock night has friends here. The first two are the flock's nearest corners to the other class."""

REQUIRED_NIGHTS = (
    Night(
        "first-night",
        N_("First night"),
        N_("I am your own Golem! Teach me: woolly ones come in."),
        N_("I only know what you show me. I need both kinds!"),
        Rule((require_high(WOOL),)),
        (WOOL, SIZE),
        first_day=((8, 6), (7, 2), (6, 4)),
        has_tools=False,
    ),
    Night(
        "more-examples",
        N_("More examples"),
        N_("A storm is coming! Let the small ones in."),
        N_("Show me more, and all sorts. Then I make fewer mistakes."),
        Rule((require_low(SIZE),)),
        (SIZE, EARS),
        first_day=((2, 0), (6, 8)),
        has_tools=False,
    ),
    Night(
        "just-right",
        N_("Just right"),
        N_("Fruit is coming for a party! Not too green, not too brown."),
        N_("Just right is in the middle. That takes two fences."),
        Rule((require_middle(SHADE),)),
        (SHADE, SIZE),
        "fruit",
        first_day=((4, 6), (0, 5), (8, 3), (3, 2), (7, 7), (1, 1)),
    ),
    Night(
        "wrong-ruler",
        N_("The wrong ruler"),
        N_("It is music night! Long ears come in."),
        N_("I only see what my rulers measure. No fence can fix that."),
        Rule((require_high(EARS),)),
        (WOOL, SIZE),
    ),
    Night(
        "hill-flock",
        N_("The Hill Flock"),
        N_("All woolly ones may come in. A farmer taught me already."),
        N_("I had never seen a dark friend. Your examples made me fair."),
        Rule((require_high(WOOL),)),
        (WOOL, SHADE),
        first_day=(),
        given_examples=(
            *((5, 0, 1), (5, 2, 1), (6, 1, 1), (7, 0, 1), (8, 1, 1), (7, 2, 1)),
            *((0, 6, 0), (1, 7, 0), (2, 5, 0), (3, 5, 0), (3, 7, 0), (2, 8, 0)),
        ),
        flaw="sampling_bias",
        has_tools=False,
    ),
    Night(
        "costume",
        N_("The costume"),
        N_("Big ones come in. But a small one tricked my last teacher!"),
        N_("One wrong label bent my fence. I believe what I am told."),
        Rule((require_high(SIZE),)),
        (SIZE, WOOL),
        first_day=(),
        given_examples=(
            *((6, 7, 1), (8, 5, 1), (7, 3, 1), (5, 5, 1), (8, 1, 1)),
            *((0, 4, 0), (1, 1, 0), (3, 0, 0), (2, 3, 0), (1, 7, 1)),
        ),
        flaw="label_noise",
        has_tools=False,
    ),
)
OPTIONAL_NIGHTS = (
    Night(
        "hide-and-seek",
        N_("Hide and seek"),
        N_("We are hiding in the dark! Dark coats come in."),
        N_("Pick the ruler first. Then a few examples go a long way."),
        Rule((require_high(SHADE),)),
        (EARS, SIZE),
    ),
    Night(
        "haircut",
        N_("Haircut night"),
        N_("Who needs a haircut? Only the big AND woolly ones."),
        N_("Each fence checks one thing. My boss wants both."),
        Rule((require_high(WOOL), require_high(SIZE))),
        (WOOL, SIZE),
    ),
    Night(
        "sleepover",
        N_("The sleepover"),
        N_("Small ones may come. So may anyone with long ears."),
        N_("This time, one yes is enough for my boss."),
        Rule((require_low(SIZE), require_high(EARS)), is_disjunction=True),
        (SIZE, EARS),
    ),
    Night(
        "hat-party",
        N_("The hat party"),
        N_("My hats fit middle ears. Not too short, not too long!"),
        N_("That took the right ruler and two fences."),
        Rule((require_middle(EARS),)),
        (SHADE, WOOL),
    ),
    Night(
        "mixed-up-jam",
        N_("Mixed-up jam"),
        N_("Small fruit makes the best jam. The cook got two labels wrong!"),
        N_("Check old labels too. People make mistakes."),
        Rule((require_low(SIZE),)),
        (SIZE, EARS),
        "fruit",
        first_day=(),
        given_examples=(
            *((0, 2, 1), (2, 0, 1), (3, 3, 1), (1, 5, 1), (7, 0, 1)),
            *((8, 4, 0), (6, 6, 0), (5, 4, 0), (7, 8, 0), (1, 8, 0)),
        ),
        flaw="label_noise",
        has_tools=False,
    ),
    Night(
        "fruit-show",
        N_("The fruit show"),
        N_("Only prize fruit gets in. It must be big AND just ripe."),
        N_("Three fences! Harder rules need more examples."),
        Rule((require_middle(SHADE), require_high(SIZE))),
        (SHADE, SIZE),
        "fruit",
    ),
)
STAR_NIGHTS = (*REQUIRED_NIGHTS, *OPTIONAL_NIGHTS)
OWN_RULE = Night(
    "own-rule",
    N_("My own rule"),
    N_("Think of a secret rule. You choose who gets in!"),
    N_("I copy your choices, fair or not. So choose with care!"),
    None,
    (WOOL, EARS),
)
DAILY_NIGHT_ID = "tonight"


@lru_cache(8)
def create_daily_night(date: str) -> Night:
    """Return the night of the ISO `date`. Its rule needs at most two fences."""
    rng, traits = Mulberry32(crc32(date.encode())), list(TRAITS)
    rng.shuffle(traits)
    first, second = ((require_low, require_high)[rng.randrange(2)](trait) for trait in traits[:2])
    band_trait = next(trait for trait in traits if trait in (SHADE, EARS))
    rules = (
        Rule((first,)),
        Rule((require_middle(band_trait),)),
        Rule((first, second)),
        Rule((first, second), is_disjunction=True),
    )
    rule = rules[rng.randrange(len(rules))]
    return Night(
        DAILY_NIGHT_ID,
        N_("Tonight"),
        N_("New guests are coming tonight! Look who may come in."),
        N_("I learned a brand new rule, just from your examples."),
        rule,
        (traits[2 if rng.randrange(3) == 0 else 0], traits[1]),
        "fruit" if rng.randrange(3) == 0 else "sheep",
    )


NIGHTS = {night.id: night for night in (*STAR_NIGHTS, OWN_RULE, create_daily_night(""))}
