"""Complex word identification and lexical simplification for spaCy."""

import sys

# The command line prints its help without the cost of importing spaCy. Everyone else has imported it
# already, or gets the attributes from the entry point when a pipeline is made.
if "spacy" in sys.modules:
    from .pipeline import attributes  # noqa: F401
