"""Text descriptions of a dataset and a network, for children and screen readers."""

from collections import Counter
from functools import lru_cache

from pylab.i18n import N_, _
from pylab.lab.dataset import Dataset
from pylab.lab.geometry.boundaries import (
    DecisionBoundary,
    compute_truth_table,
    get_decision_boundaries,
    iter_truth_table_mismatches,
)
from pylab.lab.metrics import Metrics
from pylab.lab.solver.padding_units import count_padding_units
from pylab.nn.network import Network
from pylab.runtime.theme import DatasetTheme

_REGIONS = (
    (N_("bottom left"), N_("bottom middle"), N_("bottom right")),
    (N_("middle left"), N_("centre"), N_("middle right")),
    (N_("top left"), N_("top middle"), N_("top right")),
)
_MAX_DESCRIBED_UNITS = 8
_MAX_EXCEPTION_FRACTION = 0.03
"""The fraction of examples on which the output may differ from its truth table while that is still called its rule."""


def _get_region_message(x: float, y: float) -> str:
    return _REGIONS[(y >= 1 / 3) + (y >= 2 / 3)][(x >= 1 / 3) + (x >= 2 / 3)]


def describe_region(x: float, y: float) -> str:
    """Return the translated name of the ninth of the unit square that contains (`x`, `y`)."""
    return _(_get_region_message(x, y))


def describe_metrics(metrics: Metrics, theme: DatasetTheme) -> str:
    positives = f"{metrics.true_positive_count}/{metrics.positive_count}"
    negatives = f"{metrics.true_negative_count}/{metrics.negative_count}"
    return f"{_(theme.score_labels[1])}: {positives}, {_(theme.score_labels[0])}: {negatives}"


def describe_boundary(index: int, boundary: DecisionBoundary) -> str:
    if not boundary.crosses_unit_square:
        return _("Fence {number} is off the field.", number=index + 1)
    return _(
        "Fence {number} passes the {region}. Its safe side faces the {side}.",
        number=index + 1,
        region=describe_region(*boundary.project_point(0.5, 0.5)),
        side=describe_region(
            *(0.5 + 0.4 * w / max(abs(boundary.a), abs(boundary.b)) for w in (boundary.a, boundary.b))
        ),
    )


@lru_cache(8)
def _count_by_region(dataset: Dataset, label: int) -> Counter[str]:
    return Counter([_get_region_message(x, y) for x, y, row_label in dataset.rows if row_label == label])


def describe_field(dataset: Dataset, network: Network | None, theme: DatasetTheme) -> str:
    """Describe the positions of `dataset` and the boundaries of `network`, both in the unit square."""
    sentences = []
    for label in (1, 0):
        counts = _count_by_region(dataset, label)
        if counts:
            regions = ", ".join(f"{count} {_(region_name)}" for region_name, count in counts.items())
            sentences.append(f"{_(theme.class_names[label])}: {regions}.")
    if network:
        sentences += [
            describe_boundary(i, boundary)
            for i, boundary in enumerate(get_decision_boundaries(network)[:_MAX_DESCRIBED_UNITS])
        ]
    return " ".join(sentences) or _("The field is empty.")


def describe_output_rule(network: Network, dataset: Dataset) -> str:
    """Describe the logical rule of the output unit of `network`, derived from its weights and checked on `dataset`."""
    *output_weights, bias = network.layers[1][0]
    unit_count = max(1, len(output_weights) - count_padding_units(network))
    network = network.with_layers([network.layers[0][:unit_count], [[*output_weights[:unit_count], bias]]])
    exception_count = sum(iter_truth_table_mismatches(network, dataset))
    if exception_count > _MAX_EXCEPTION_FRACTION * len(dataset):
        return _("The boss is not sure of its rule. It weighs soft answers.")
    rule = _describe_truth_table(compute_truth_table(network), unit_count)
    return f"{rule} {_('Near a fence, it weighs soft answers.')}" if exception_count else rule


def _describe_truth_table(table: dict[tuple[bool, ...], bool], unit_count: int) -> str:
    if len(set(table.values())) == 1:
        return _("The boss lets everybody in.") if all(table.values()) else _("The boss lets nobody in.")
    for i in range(unit_count):
        if all(output == inputs[i] for inputs, output in table.items()):
            return _("The boss only listens to fence {number}.", number=i + 1)
    min_active_count = min(sum(inputs) for inputs, output in table.items() if output)
    if any(output != (sum(inputs) >= min_active_count) for inputs, output in table.items()):
        return _("The boss adds up votes. Some fences count more than others.")
    if min_active_count == unit_count == 2:
        return _("The boss's rule: be on the safe side of both fences.")
    if min_active_count == unit_count:
        return _("The boss's rule: be on the safe side of every fence.")
    if min_active_count == 1:
        return _("The boss's rule: the safe side of any fence will do.")
    return _("The boss's rule: be on the safe side of {count} fences.", count=min_active_count)
