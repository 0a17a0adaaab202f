"""Adam with random restarts and unit reinitialization: the solver's search for one unit count."""

from collections.abc import Iterator
from itertools import count, product
from math import hypot, inf
from operator import eq

from pylab.lab.geometry.boundaries import matches_truth_table
from pylab.lab.jobs import Job
from pylab.lab.metrics import Metrics
from pylab.lab.solver.reinitialization import reinitialize_unit
from pylab.lab.solver.rounds import EVALUATION_INTERVAL, TrainingRound, create_solver_config, rank_round
from pylab.lab.solver.standardized import StandardizedDataset
from pylab.nn.columns import compute_weighted_sums
from pylab.nn.network import Network
from pylab.nn.rng import Mulberry32

MAX_ROUNDS = 5
"""The maximum number of rounds in one attempt."""
PLATEAU_RATIO, FINAL_PLATEAU_RATIO = 0.8, 0.997
"""A plateau is an evaluation whose loss exceeds this fraction of the previous one. A single unit uses the second."""
SOFTMAX_PLATEAU_RATIO = 0.98
"""The same for a hidden layer under a softmax, which is restarted instead of reinitialized."""
FINE_TUNE_STEPS, FINE_TUNE_TARGET_LOSS = 160, 0.001
"""The best round trains for this many more steps, or until its loss is this low, to widen its margins."""
MAX_SHARPENING_ROUNDS, MIN_SHARPENING_ACCURACY = 10, 0.97
"""A single unit with more than two inputs is sharpened at most this often, if it reaches this accuracy."""
MAX_PROMISING_ERRORS = 6
"""A 2D search stops at half its budget if it misclassifies more than this many rows, and more than a tenth."""
INTERPRETABILITY_STEPS = 600
"""The number of further steps spent on finding an interpretable solution once any solution is found."""


def compute_step_budget(standardized: StandardizedDataset) -> int:
    """Return the number of steps allowed per unit count. Steps cost more on a larger dataset, so it gets fewer."""
    return max(800, min(2000, 56_000 // (len(standardized.dataset) + 10)))


class RestartSearch:
    """Trains from successive random initializations. Its counters and `best_round` cover all calls."""

    def __init__(self, standardized: StandardizedDataset) -> None:
        self.standardized = standardized
        self.attempt_count = 0
        self.step_count = 0
        self.best_round: TrainingRound | None = None

    def find_best_round(self, unit_count: int, step_budget: int) -> Job[TrainingRound]:
        """Return the best round found in about `step_budget` steps. Earlier calls do not affect the result."""
        is_binary = self.standardized.dataset.class_count == 2
        return (self._search_binary if is_binary else self._search_softmax)(unit_count, step_budget)

    def fine_tune(self, current: TrainingRound) -> Job[None]:
        """Continue training `current`. A round ends at its best step, so the result cannot get worse."""
        for _ in range(FINE_TUNE_STEPS // EVALUATION_INTERVAL):
            if (yield from self._train_interval(current)).loss < FINE_TUNE_TARGET_LOSS:
                return

    def _search_binary(self, unit_count: int, step_budget: int) -> Job[TrainingRound]:
        seeds, finished, solutions = count(1), list[TrainingRound](), list[TrainingRound]()
        half_budget, plateau_ratio = step_budget // 2, PLATEAU_RATIO if unit_count > 1 else FINAL_PLATEAU_RATIO
        while step_budget > half_budget or (step_budget > 0 and self._is_promising(finished)):
            current = yield from self._create_first_round(unit_count, seeds)
            rng = Mulberry32(-current.seed)
            self.attempt_count += 1
            for round_number in range(1, MAX_ROUNDS + 1):
                yield from self._train_until_plateau(current, step_budget, plateau_ratio)
                step_budget -= current.step_count
                finished.append(current)
                if current.best_metrics.is_perfect or unit_count == 1 or step_budget <= 0 or round_number == MAX_ROUNDS:
                    break
                current = self._create_next_round(current, rng)
            if unit_count == 1 and self.standardized.input_count > 2:
                finished += yield from self._sharpen_unit(current)
                current = finished[-1]
            if current.best_metrics.is_perfect:
                yield from self.fine_tune(current)
                solutions.append(current)
                if self._is_interpretable(current.best_network):
                    return current
                step_budget = min(step_budget - FINE_TUNE_STEPS // 2, INTERPRETABILITY_STEPS)
            if unit_count == 1:  # The loss is convex, so a restart would reach the same minimum.
                break
        if solutions:
            dataset = self.standardized.dataset
            return max(solutions, key=lambda s: (matches_truth_table(s.best_network, dataset), -s.best_metrics.loss))
        best = max(finished, key=rank_round)
        yield from self.fine_tune(best)
        return best

    def _search_softmax(self, unit_count: int, step_budget: int) -> Job[TrainingRound]:
        """Restart without reinitializing units. A network without a hidden layer has a convex loss and one attempt."""
        standardized, finished = self.standardized, list[TrainingRound]()
        for seed in count(1):
            config = create_solver_config(standardized, unit_count, seed)
            network = config.create_network(standardized.input_count, standardized.dataset.class_count)
            finished.append(current := TrainingRound(standardized, seed, standardized.scaler.to_raw_network(network)))
            self.attempt_count += 1
            plateau_ratio = SOFTMAX_PLATEAU_RATIO if unit_count > 1 else FINAL_PLATEAU_RATIO
            yield from self._train_until_plateau(current, step_budget, plateau_ratio)
            step_budget -= current.step_count
            if current.best_metrics.is_perfect or unit_count == 1 or step_budget <= 0:
                break
        best = max(finished, key=rank_round)
        yield from self.fine_tune(best)
        return best

    def _is_promising(self, finished: list[TrainingRound]) -> bool:
        """Return whether to spend the second half of the budget. Above 2D there is no geometric fallback."""
        row_count = len(self.standardized.dataset)
        error_count = row_count - max(candidate.best_metrics.correct_count for candidate in finished)
        return self.standardized.input_count > 2 or error_count <= max(MAX_PROMISING_ERRORS, row_count // 10)

    def _create_first_round(self, unit_count: int, seeds: Iterator[int]) -> Job[TrainingRound]:
        """Return a round for the next of `seeds` whose boundaries cross the data and whose accuracy is at most 0.5."""
        standardized, (columns, labels) = self.standardized, self.standardized.batches[0]
        while True:
            config = create_solver_config(standardized, unit_count, next(seeds))
            network = config.create_network(standardized.input_count)
            is_in_view = all(abs(bias) < 1.3 * hypot(*weights) for *weights, bias in network.layers[0])
            if is_in_view and 2 * sum(map(eq, network.predict_labels(columns), labels)) <= len(labels):
                return TrainingRound(standardized, config.seed, standardized.scaler.to_raw_network(network))
            yield 0.0

    def _train_interval(self, current: TrainingRound) -> Job[Metrics]:
        metrics = yield from current.train_interval()
        self.step_count += EVALUATION_INTERVAL
        self.best_round = max(self.best_round or current, current, key=rank_round)
        return metrics

    def _train_until_plateau(self, current: TrainingRound, step_budget: int, plateau_ratio: float) -> Job[None]:
        previous_loss = inf
        while True:
            metrics = yield from self._train_interval(current)
            if metrics.is_perfect or current.step_count >= step_budget or metrics.loss > plateau_ratio * previous_loss:
                return
            previous_loss = metrics.loss

    def _create_next_round(self, current: TrainingRound, rng: Mulberry32) -> TrainingRound:
        standardized = self.standardized
        columns, labels = standardized.batches[rng.randrange(len(standardized.batches))]
        network, unit_index = reinitialize_unit(current.network, columns, labels, rng)
        raw_network = standardized.scaler.to_raw_network(network)
        return TrainingRound(standardized, current.seed, raw_network, current, unit_index)

    def _sharpen_unit(self, current: TrainingRound) -> Job[list[TrainingRound]]:
        """Return rounds that each double a single unit's weights and retrain it, to converge on a narrow margin.

        In 2D the geometric construction finds any margin instead.
        """
        rounds: list[TrainingRound] = []
        while len(rounds) < MAX_SHARPENING_ROUNDS and MIN_SHARPENING_ACCURACY <= current.best_metrics.accuracy < 1:
            network = current.get_network(current.step_count)
            doubled = network.with_weights([2 * weight for weight in network.weights])
            current = TrainingRound(self.standardized, current.seed, doubled, current, 0)
            yield from self._train_until_plateau(current, 5 * EVALUATION_INTERVAL, inf)
            rounds.append(current)
        return rounds

    def _is_interpretable(self, network: Network) -> bool:
        """Return whether every boundary crosses the data's bounding box, and the truth table matches `network`."""
        dataset = self.standardized.dataset
        if self.standardized.input_count != 2 or len(network.layers) == 1 or len(self.standardized.batches) > 1:
            return True
        corners = list(zip(*product(*((min(column), max(column)) for column in dataset.columns))))
        is_in_view = all(min(sums) < 0 < max(sums) for sums in compute_weighted_sums(network.layers[0], corners))
        return is_in_view and matches_truth_table(network, dataset)
