import numpy as np
import pytest

from pylab.lessons.lever_gate.labels import format_sum
from pylab.lessons.lever_gate.network import DIAL_WEIGHTS, FIRST_FAILING_WEIGHT, ROWS, evaluate_row, find_failing_rows


@pytest.mark.parametrize("dial_weight", DIAL_WEIGHTS)
def test_evaluate_row_matches_numpy(dial_weight):
    hidden = np.array(ROWS) @ np.ones((2, 2)) - [0.5, 1.5]
    output = (hidden >= 0) @ [1, dial_weight] - 0.5
    sums = np.column_stack([hidden, output])
    assert [list(evaluate_row(row, dial_weight).sums) for row in ROWS] == sums.tolist()
    assert [list(evaluate_row(row, dial_weight).lamps) for row in ROWS] == (sums >= 0).tolist()


def test_network_computes_xor_until_weight_reaches_minus_half():
    assert [evaluate_row(row).output for row in ROWS] == [a ^ b for a, b in ROWS]
    assert evaluate_row((1, 1)).sums == (1.5, 0.5, -1.5)
    assert (evaluate_row((1, 1), -1).sums[2], find_failing_rows(-1)) == (-0.5, [])
    assert (FIRST_FAILING_WEIGHT, evaluate_row((1, 1), -0.5).sums[2], find_failing_rows(-0.5)) == (-0.5, 0, [(1, 1)])


def test_format_sum_lists_each_term():
    assert [format_sum(2, (1, 1), -2), format_sum(1, (0, 1), -2)] == ["1 − 2 − 0.5", "0 + 1 − 1.5"]
