"""The stages of table import, used by `pylab.lab.table` and `pylab.lab.examples`."""
