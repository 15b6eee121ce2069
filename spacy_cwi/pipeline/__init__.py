"""The two spaCy components, and the `._` attributes that they set."""
