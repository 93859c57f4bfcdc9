"""The former place of `ggs.measure.finder`."""

from ggs.measure.benchmarks.datafile import DataFile
from ggs.measure.finder import find_data

__all__ = ["DataFile", "find_data"]
