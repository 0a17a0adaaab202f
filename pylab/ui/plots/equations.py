"""MathML equations, with a run's current values substituted."""

from collections.abc import Iterator, Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from pylab.i18n import _, format_number
from pylab.nn.network import Network
from pylab.ui.widgets.controls import memoize_html

Term = str | float | Markup
"""Notation, a number, or rendered MathML."""

_MAX_EXPANDED_UNITS = 8
_BREAK_OPERATORS, _MIN_SEGMENT_LENGTH = ("+", "−", "="), 5
"""A line may break before these operators, once its segment has this many tokens."""


def _render_symbol(token: str) -> str:
    """Return the MathML of a `token` that is not a decimal number."""
    if token == "ln":
        return '<mo lspace="0.17em" rspace="0.17em">ln</mo>'
    if token[0].isalnum():
        return f"<mn>{token}</mn>" if token[0].isdigit() else f"<mi>{token}</mi>"
    return f'<mo stretchy="false">{escape(token)}</mo>'


def _render_token(token: str) -> str:
    for mark, tag in (("^", "msup"), ("_", "msub")):
        base, found, script = token.partition(mark)
        if found and base:
            return f"<{tag}>{_render_token(base)}<mrow>{''.join(map(_render_token, script.split('~')))}</mrow></{tag}>"
    if token[0].isdigit() and "." in token:
        return f"<mn>{format_number(float(token), len(token.partition('.')[2]))}</mn>"
    return _render_symbol(token)


def _tokenize(terms: Sequence[Term]) -> Iterator[tuple[str, str]]:
    """Yield the notation (empty for numbers and MathML) and the MathML of each token in `terms`.

    Tokens are separated by spaces: `w_1` has a subscript, `e^−~z` a superscript, and `~` joins tokens.
    """
    for term in terms:
        if isinstance(term, Markup):
            yield "", str(term)
        elif isinstance(term, str):
            yield from ((token, _render_token(token)) for token in term.split())
        else:
            yield "", f'<mn class="live">{format_number(term)}</mn>'


def render_fraction(numerator: Term, denominator: Term) -> Markup:
    operands = ("".join(mathml for _notation, mathml in _tokenize([operand])) for operand in (numerator, denominator))
    return Markup(h.mfrac[[h.mrow[Markup(operand)] for operand in operands]])


@memoize_html
def render_equation(*terms: Term) -> Node:
    """Render `terms` as a block equation. They are not escaped, so never pass user text.

    Browsers do not wrap MathML, so the equation is split into segments between which a line may break.
    """
    segments: list[list[str]] = [[]]
    last_two = ("", "")
    for token, mathml in _tokenize(terms):
        if token == "−" and last_two[1] in ("(", "="):
            segments[-1].append('<mo form="prefix">−</mo>')
        elif token in _BREAK_OPERATORS and len(segments[-1]) >= _MIN_SEGMENT_LENGTH and "(" not in last_two:
            segments.append([f'<mo form="infix">{token}</mo>'])
        else:
            segments[-1].append(mathml)
        last_two = (last_two[1], token)
    return h.div(".equation")[[Markup(f'<math displaystyle="true">{"".join(segment)}</math>') for segment in segments]]


def render_cross_entropy(count: str, target: str = "y") -> Node:
    """Render the mean cross-entropy, with the symbols `count` for the row count and `target` for the label."""
    return render_equation("L = −", render_fraction("1", count), f"∑ [ {target} ln p + ( 1 − {target} ) ln ( 1 − p ) ]")


def build_weighted_sum(unit: Sequence[float], input_names: Sequence[str], *, bias: bool = True) -> list[Term]:
    """Return terms such as `1.20 x − 0.45 y + 0.06` for the weights of `unit` and `input_names`."""
    terms: list[Term] = []
    for weight, name in zip(unit, [*input_names, ""] if bias else input_names):
        terms += ["−" if weight < 0 else "+" if terms else "", abs(weight), name]
    return terms


def render_forward_pass(network: Network, input_names: Sequence[str] = ("x", "y")) -> Node:
    """Render the forward pass of `network` with its weights, or their count if it is too large."""
    symbols = {"sigmoid": "σ", "tanh": "tanh", "relu": "ReLU", "step": "step"}
    lines: list[Node] = []
    if len(network.layers) > 1:
        hidden = network.layers[0]
        if len(network.layers) > 2 or len(hidden) > _MAX_EXPANDED_UNITS:
            if network.use_biases:
                message = _("This network has {count} weights and biases: too many to write out.")
                return h.p[message.format(count=len(network.weights))]
            count = len(network.weights) - sum(network.layer_sizes[1:])
            return h.p[_("This network has {count} weights: too many to write out.", count=count)]
        for i, unit in enumerate(hidden, 1):
            total = build_weighted_sum(unit, input_names, bias=network.use_biases)
            lines.append(render_equation(f"h_{i} = {symbols[network.activation]} (", *total, ")"))
        input_names = [f"h_{i}" for i in range(1, len(hidden) + 1)]
    total = build_weighted_sum(network.layers[-1][0], input_names, bias=network.use_biases)
    return [lines, render_equation(f"p = {symbols[network.output_activation]} (", *total, ")")]


def render_number(value: float, digits: int) -> Markup:
    """Render `value` as a term of an equation, with `digits` decimals instead of the usual 2."""
    return Markup(h.mn(".live")[format_number(value, digits)])
