"""The `learned` workflow: a heavy teacher scores every English word form once."""
