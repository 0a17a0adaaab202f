"""The compact form of runs and datasets."""

import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylab.lab.dataset import Dataset
from pylab.lab.jobs import run_to_completion
from pylab.lab.run import TrainingConfig
from pylab.lab.synthetic import generate_dataset
from pylab.lab.training import train
from pylab.storage.packing import pack_matrix, unpack_matrix
from pylab.storage.runs import RUN_RECORD, train_and_quantize

XOR = Dataset.from_rows([(0, 0, 0), (0, 1, 1), (1, 0, 1), (1, 1, 0)])
CASES = {
    "outputs that converge to 0.5": (XOR, TrainingConfig((), 2.0, 500, seed=1)),
    "packed dataset and network": (generate_dataset("circle", 100, 0.3, 1), TrainingConfig((12,), 0.5, 60, seed=2)),
}
MATRICES = st.integers(1, 4).flatmap(
    lambda width: st.lists(st.lists(st.floats(allow_nan=False), min_size=width, max_size=width), min_size=1)
)


@given(MATRICES, st.integers(0, 2))
def test_pack_matrix_round_trips_every_bit(rows, difference_order):
    def to_bytes(matrix):
        return [struct.pack(f"{len(row)}d", *row) for row in matrix]

    assert to_bytes(unpack_matrix(pack_matrix(rows, difference_order))) == to_bytes(rows)


@pytest.mark.parametrize(
    "change", [{"row_count": 0}, {"row_count": 3}, {"difference_order": 10**9}, {"bytes": "AAAA"}, {"bytes": "é"}]
)
def test_unpack_matrix_rejects_damaged_input(change):
    with pytest.raises(ValueError, match=r"packed data|do not hold|ASCII"):
        unpack_matrix(pack_matrix([[1.0], [2.0]]) | change)


@pytest.mark.parametrize("name", CASES)
def test_quantized_run_keeps_every_prediction_and_round_trips(name):
    dataset, config = CASES[name]
    exact = run_to_completion(train(dataset, config))
    quantized = run_to_completion(train_and_quantize(train(dataset, config)))
    for run in (exact, quantized):
        assert RUN_RECORD.decode(RUN_RECORD.encode(run)) == run
    assert (quantized.checkpoints[0], quantized.last_checkpoint) == (exact.checkpoints[0], exact.last_checkpoint)
    for index, checkpoint in enumerate(exact.checkpoints):
        expected_predictions = dataset.check_predictions(exact.get_network(index))
        assert dataset.check_predictions(quantized.get_network(index)) == expected_predictions
        assert quantized.checkpoints[index].correct_count == checkpoint.correct_count
        assert quantized.checkpoints[index].weights == pytest.approx(checkpoint.weights, rel=5e-7)
    assert len(RUN_RECORD.encode(quantized)) < len(RUN_RECORD.encode(exact))
