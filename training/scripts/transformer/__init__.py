"""The steps of the `transformer` workflow."""
