"""Saves the trained pipeline again with the config's present weights, biases and thresholds, without fine-tuning."""

from ..step import run
from .pipelines import MODEL, configured


def main() -> None:
    configured(encoder_from=MODEL).to_disk(MODEL)
    print(f"Saved {MODEL}")


if __name__ == "__main__":
    run(main)
