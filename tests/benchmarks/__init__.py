"""What `make bench` runs. docs/benchmarks.md has the method and the results."""
