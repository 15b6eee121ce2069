"""English senses with their definitions, and which of them a text means. The `dictionary` workflow builds the data."""
