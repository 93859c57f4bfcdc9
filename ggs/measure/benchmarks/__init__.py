"""Reading the files of the benchmarks."""
