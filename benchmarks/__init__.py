"""Speed and memory, beside what people use today. Run `python -m benchmarks` from the root of a clone."""
