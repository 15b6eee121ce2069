"""What differs between languages: words, their forms, frequencies and names."""
