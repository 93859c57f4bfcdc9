"""The closed word classes and small tables of lexicons/grammar/."""

from functools import cache, partial

from ggs.io.wordlists import lexicon_lines, lexicon_rows

_CASES = ("nom", "gen", "dat", "acc")
_TABLES = ("contractions", "copulas", "prepositions", "relative_pronouns")


@cache
def word_class(*names: str) -> frozenset[str]:
    """The words of all these lists. That of a table are its first cells."""
    return frozenset(word for name in names for word in (table if name in _TABLES else affixes)(name))


@cache
def title_parts() -> frozenset[str]:
    """*Senior*, and *SENIOR* too, since titles are often set in capitals."""
    return word_class("title_parts").union(map(str.upper, word_class("title_parts")))


@cache
def affixes(name: str) -> tuple[str, ...]:
    """A list of beginnings or endings, as `str.startswith` and `str.endswith` take it."""
    return tuple(lexicon_lines(f"grammar/{name}.txt"))


@cache
def table(name: str) -> dict[str, list[str]]:
    """A table's rows by their first cell."""
    return {key: cells for key, *cells in lexicon_rows(f"grammar/{name}.tsv")}


@cache
def endings(paradigm: str) -> dict[str, dict[str, str]]:
    """By gender or `plural`, and then by case."""
    rows = (row[1:] for row in lexicon_rows("grammar/paradigms.tsv") if row[0] == paradigm)
    return {row[0]: {case: row[at].strip("-") for at, case in enumerate(_CASES, 1)} for row in rows}


verb_forms = partial(word_class, "verbs", "copulas", "auxiliaries", "speech_verbs")
function_words = partial(
    word_class, "particles", "conjunctions", "subjunctions", "prepositions", "contractions"
)
"""Words that are neither noun, adjective nor verb. Determiners are in `inflection`."""
closed_words = partial(function_words, "copulas", "auxiliaries")
"""Words that are no nouns even where a sentence capitalises them."""
