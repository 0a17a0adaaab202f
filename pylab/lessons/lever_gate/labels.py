"""Names and number formats for the machine's parts."""

from collections.abc import Sequence

from pylab.i18n import N_, format_number
from pylab.lessons.lever_gate.network import Levers, get_unit

LAMP_NAMES = (N_("Lamp 1"), N_("Lamp 2"), N_("Gate lamp"))
ROW_NAMES: dict[Levers, str] = {
    (0, 0): N_("No levers"),
    (0, 1): N_("Only B"),
    (1, 0): N_("Only A"),
    (1, 1): N_("Both levers"),
}
LAMP_SPRITES = ("gatehouse-lamp-dark", "gatehouse-lamp-lit")
LEVER_SPRITES = ("gatehouse-lever-up", "gatehouse-lever-down")


def format_half(value: float) -> str:
    """Format `value` without decimals if it is whole, and otherwise with one."""
    return format_number(value, 0 if value == int(value) else 1)


def format_sum(lamp: int, inputs: Sequence[int], dial: float) -> str:
    """Format the terms of the sum of `lamp` for `inputs`, such as `1 − 2 − 0.5`."""
    *weights, bias = get_unit(lamp, dial)
    first, *rest = [*(weight * value for weight, value in zip(weights, inputs)), bias]
    return " ".join([format_half(first), *(f"{'−' if term < 0 else '+'} {format_half(abs(term))}" for term in rest)])
