"""Who reads. Every list of audiences comes from here."""

from ..lang.table import LEVELS

#: Those learned from a panel's labels. Each has a column in the table, and the first is the default.
PANELS = ("learner", "plain", "native")
#: Nothing lies above C2, so it is a word's level but not an audience.
LEVEL_AUDIENCES = LEVELS[:-1]
#: It follows the dictionary's labels.
PUBLIC = "public"
AUDIENCES = (*PANELS, PUBLIC, *LEVEL_AUDIENCES)
