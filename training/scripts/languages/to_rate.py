"""Lists the bare words that raters are given. labels/languages/README.md has their brief."""

from ..step import run
from .families import families

_LEMMAS = 15_000
_FORMS = 10_000


def words_to_rate(lang: str) -> list[str]:
    """The commonest families, and common forms that outnumber their lemma: Italian "porta" is filed under "porto"."""
    lemma_of, shares, family_shares, spellings = families(lang)
    lemmas = [lemma for lemma, _ in family_shares.most_common() if lemma.isalpha() and len(lemma) > 1][:_LEMMAS]
    forms = sorted(shares, key=shares.__getitem__, reverse=True)[:_FORMS]
    suspects = [form for form in forms if shares[form] > 1.5 * shares.get(lemma_of.get(form, form), 0)]
    return sorted({spellings.get(word, word) for word in lemmas + suspects}, key=str.lower)


def main(lang: str) -> None:
    print(*words_to_rate(lang), sep="\n")


if __name__ == "__main__":
    run(main)
