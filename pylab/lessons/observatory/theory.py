"""The parent panel's mathematics for each chapter."""

from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lessons.observatory.real_sky import format_luminosity
from pylab.lessons.observatory.stars import KELVINS, STARS, SUN_KELVIN, TEST_STARS


def render_inputs() -> Node:
    return ui.render_paragraphs(
        "T is temperature and L is luminosity, each scaled to run from 0 to 1. The target y is 1 for a giant and 0 for "
        "a dwarf."
    )


@ui.memoize_html
def render_unit() -> Node:
    return ui.render_collapsed_section(
        "The three parts",
        ui.render_equation("z = w_1 T + w_2 L + b"),
        ui.render_equation("p = σ ( z ) =", ui.render_fraction("1", "1 + e^−~z")),
        "A star is called a giant when p ≥ 0.5, which is when z ≥ 0. The activation dial makes the sigmoid steeper, "
        "σ(kz), and ends at the step function. That is the same as multiplying both weights and the bias by k, so the "
        "line z = 0 stays put. A step has no slope to learn from, which is why training uses the smooth curve.",
        name="neuron",
    )


@ui.memoize_html
def render_backpropagation() -> Node:
    return ui.render_collapsed_section(
        "Guess, error, blame, nudge",
        "Guess: the forward pass, with no biases.",
        ui.render_equation("h_i = σ ( w_i~1 T + w_i~2 L )"),
        ui.render_equation("p = σ ( v_1 h_1 + v_2 h_2 + v_3 h_3 )"),
        "Error: half the sum of squares over the four stars.",
        ui.render_equation("E =", ui.render_fraction("1", "2"), "∑ ( y − p )^2"),
        "Blame: the slope of E with respect to each neuron's sum, by the chain rule.",
        ui.render_equation("δ = ( p − y ) p ( 1 − p )"),
        ui.render_equation("δ_i = δ v_i h_i ( 1 − h_i )"),
        "Nudge: all weights step downhill together, at rate 1.",
        ui.render_equation("v_i ← v_i − ∑ δ h_i"),
        ui.render_equation("w_i~1 ← w_i~1 − ∑ δ_i T"),
        ui.render_equation("w_i~2 ← w_i~2 − ∑ δ_i L"),
        name="backpropagation",
    )


@ui.memoize_html
def render_matrices() -> Node:
    return ui.render_collapsed_section(
        "Why matrices",
        ui.render_equation("H = σ ( W X )"),
        ui.render_equation("P = σ ( V H )"),
        "X has a column for each star. W and V have a row for each neuron. Every entry of a product is one neuron's "
        "sum for one star, and none depends on another, so a graphics card can work them all out at once. This game is "
        "plain Python, and gains little from that.",
        "The wider sorters keep the recipe, with two changes. Their weights start between −1 and 1, since a hundred "
        "positive ones would saturate the output. And they stop after 500 passes, to keep the wait short.",
        name="matrices",
    )


@ui.memoize_html
def render_bias() -> Node:
    return [
        ui.render_collapsed_section(
            "Why 7 out of 9 is the limit",
            ui.render_equation("σ ( − z ) = 1 − σ ( z )"),
            ui.render_equation("z ( x , y ) + z ( − x , − y ) = ∑ v_i"),
            "Without biases, each hidden unit's answers at two opposite points add up to 1. So the output's sums at "
            "opposite points always add up to the same total, twice its sum at the centre. Opposite squares hold the "
            "same kind. If the total is negative, each of the two pairs of giants loses a star; if not, the centre and "
            "each pair of corners do. At best that leaves 7 out of 9, at any width. Training usually settles for 5, by "
            "calling everything a dwarf.",
            "The proof needs the origin in the middle. The star sorter has its origin in a corner, and gets by without "
            "biases because a sigmoid still changes with distance from its fence.",
            name="bias",
        ),
        ui.render_collapsed_section(
            "The race's recipe",
            "Both widths have biases and tanh hidden units, and take 400 steps of Adam at rate 0.1 on mean "
            "cross-entropy, from seeds 1 to 20. Other rates and activations move the counts by a few.",
            name="race",
        ),
    ]


@ui.memoize_html
def render_catalogue() -> Node:
    rows = [(_(s.name) + "*" * (s in TEST_STARS), s.kelvin, format_luminosity(s), s.source) for s in STARS]
    stars = ui.render_table(_("Stars marked * are held out"), [_("Star"), "K", "S", _("Source")], rows)
    return [
        ui.render_collapsed_section(
            "Where the numbers come from",
            "Each star has a published temperature K, in kelvins, and a published radius R, in Suns, or else an "
            "angular diameter and a parallax that give R. Its luminosity S, in Suns, is worked out from them. A giant "
            "here is a star over 5 times as wide as the Sun.",
            ui.render_equation("S = R^2 ×", ui.render_fraction("K^4", f"{SUN_KELVIN}^4")),
            ui.render_equation(
                "T =", ui.render_fraction(f"log ( K / {KELVINS[0]} )", f"log {KELVINS[1] // KELVINS[0]}")
            ),
            ui.render_equation("L =", ui.render_fraction("log_10 S + 4", "10")),
            "The red giants are Gaia benchmark stars (Soubiran and others, 2023), with parallaxes from Hipparcos (van "
            "Leeuwen, 2007). Most dwarfs are from the Celestia project's table of nearby stars, which names the paper "
            "behind each value.",
            name="method",
        ),
        ui.render_collapsed_section("All thirty stars", stars, name="stars"),
    ]
