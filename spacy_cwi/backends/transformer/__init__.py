"""Backend `transformer`: a fine-tuned encoder that reads each word in its sentence. Running it needs no PyTorch."""
