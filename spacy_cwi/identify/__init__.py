"""From tokens to scores: everything that is the same for all backends."""
