"""Builds what the package knows of languages other than English."""
