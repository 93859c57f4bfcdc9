"""The closed word classes and small tables of lexicons/grammar/."""

from functools import cache

from ggs.wordlists import lexicon_lines, lexicon_rows


@cache
def word_class(name: str) -> frozenset[str]:
    return frozenset(lexicon_lines(f"grammar/{name}.txt"))


@cache
def affixes(name: str) -> tuple[str, ...]:
    """A list of beginnings or endings, as `str.startswith` and `str.endswith` take it."""
    return tuple(lexicon_lines(f"grammar/{name}.txt"))


@cache
def table(name: str) -> dict[str, list[str]]:
    """A table's rows by their first cell."""
    return {key: cells for key, *cells in lexicon_rows(f"grammar/{name}.tsv")}


@cache
def verb_forms() -> frozenset[str]:
    return word_class("verbs").union(table("copulas"), word_class("auxiliaries"), word_class("speech_verbs"))


@cache
def function_words() -> frozenset[str]:
    """Words that are neither noun, adjective nor verb. Determiners are in `inflection`."""
    return word_class("particles").union(
        word_class("conjunctions"), word_class("subjunctions"), table("prepositions"), table("contractions")
    )


@cache
def closed_words() -> frozenset[str]:
    """Words that are no nouns even where a sentence capitalises them."""
    return function_words() | frozenset(table("copulas")) | word_class("auxiliaries")
