"""Checks the output unit's training against a linear program."""

import random

from scipy.optimize import linprog

from pylab.lab.dataset import Dataset
from pylab.lab.geometry.manual_lines import ManualLine
from pylab.lab.geometry.output_unit import fit_output_unit, has_mixed_region


def test_fit_output_unit_is_perfect_if_and_only_if_activations_are_separable():
    rng, results = random.Random(1), set()
    for _ in range(120):
        lines = [ManualLine(rng.random(), rng.random(), rng.uniform(0, 360)) for _ in range(rng.randint(1, 6))]
        points = [(rng.random(), rng.random()) for _ in range(rng.randint(4, 25))]
        regions = [tuple(float(line.boundary.signed_distance(*point) > 0) for line in lines) for point in points]
        labels = {region: rng.randint(0, 1) for region in regions}
        if len(set(labels.values())) < 2:
            continue
        dataset = Dataset.from_rows((*point, labels[region]) for point, region in zip(points, regions))
        constraints = [[(1 - 2 * label) * value for value in (*region, 1)] for region, label in labels.items()]
        program = linprog([0] * (len(lines) + 1), constraints, [-1] * len(labels), bounds=(None, None))
        assert not has_mixed_region(lines, dataset)
        assert dataset.evaluate(fit_output_unit(lines, dataset)).is_perfect == program.success
        results.add(program.success)
    assert results == {True, False}


def test_fit_output_unit_weights_classes_equally_in_mixed_region():
    dataset, lines = Dataset.from_rows([(0.1, 0.1, 1), (0.2, 0.2, 0), (0.3, 0.3, 0), (0.9, 0.5, 0)]), [ManualLine()]
    assert has_mixed_region(lines, dataset)
    assert dataset.check_predictions(fit_output_unit(lines, dataset)) == [True, False, False, True]
