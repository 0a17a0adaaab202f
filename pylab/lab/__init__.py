"""Datasets, metrics, training, the solver, and table import and export. Independent of the user interface."""

from pylab.lab.dataset import MAX_SOLVER_UNITS as MAX_SOLVER_UNITS
from pylab.lab.dataset import Dataset as Dataset
from pylab.lab.dataset import Point as Point
from pylab.lab.geometry.boundaries import DecisionBoundary as DecisionBoundary
from pylab.lab.geometry.boundaries import get_decision_boundaries as get_decision_boundaries
from pylab.lab.geometry.manual_lines import ManualLine as ManualLine
from pylab.lab.geometry.manual_lines import build_step_network as build_step_network
from pylab.lab.jobs import Job as Job
from pylab.lab.jobs import run_in_sequence as run_in_sequence
from pylab.lab.jobs import run_to_completion as run_to_completion
from pylab.lab.metrics import Metrics as Metrics
from pylab.lab.run import Checkpoint as Checkpoint
from pylab.lab.run import TrainingConfig as TrainingConfig
from pylab.lab.run import TrainingRun as TrainingRun
from pylab.lab.solver.search import solve as solve
from pylab.lab.training import train as train
from pylab.nn.network import Network as Network
