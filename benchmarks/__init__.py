"""Speed, measured outside the tests. `python -m benchmarks [NAME...]` runs each module's `run`."""
