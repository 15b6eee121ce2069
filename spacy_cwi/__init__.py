"""Complex word identification and lexical simplification for spaCy."""

import sys

# For docs that were scored elsewhere. The command line prints its help without the cost of importing spaCy.
if "spacy" in sys.modules:
    from .pipeline import attributes as _attributes

    _attributes.register(replace=False)
