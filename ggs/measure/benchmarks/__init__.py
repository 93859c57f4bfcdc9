"""Finding and reading the files of the benchmarks."""
