"""Files as prose that remembers where each character came from."""
