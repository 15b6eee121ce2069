"""Settings that shrink the workflows, so that tests can run them in minutes."""

import os

#: Only so many of a language's commonest words are described. None is for all.
MOST_WORDS = int(os.environ.get("CWI_MOST_WORDS", 0)) or None
#: The pipeline whose word vectors the teacher uses, and the shipped ones are cut from.
LARGE_VECTORS = os.environ.get("CWI_LARGE_VECTORS", "en_core_web_lg")
