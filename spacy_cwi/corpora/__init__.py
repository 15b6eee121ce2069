"""A module for each data format."""
