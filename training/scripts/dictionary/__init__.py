"""Building and measuring the dictionary, the sense picker and the simplifier."""
