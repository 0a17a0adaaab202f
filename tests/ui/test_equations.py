"""Equations are split into segments that can wrap, without changing their text."""

import random
import re

from pylab.ui.plots.equations import build_weighted_sum, render_cross_entropy, render_equation


def extract_segments(html):
    return [re.sub("<.*?>", "", piece) for piece in re.findall("<math.*?</math>", html)]


def test_equation_never_wraps_just_inside_bracket():
    assert extract_segments(render_cross_entropy("n")) == ["L=−1n∑[ylnp", "+(1−y)ln(1−p)]"]


def test_weighted_sum_is_complete_and_has_short_segments():
    rng = random.Random(3)
    for count in range(1, 65):
        unit = [rng.uniform(-99, 99) for _ in range(count + 1)]
        segments = extract_segments(render_equation("p = σ (", *build_weighted_sum(unit, ["x"] * count), ")"))
        expected = "x".join(f"{weight:+.2f}" for weight in unit).removeprefix("+").replace("-", "−")
        assert "".join(segments) == f"p=σ({expected})"
        assert max(map(len, segments)) <= len("+99.00x+99.00x")
