"""Measures, thresholds and the registered scorer."""
