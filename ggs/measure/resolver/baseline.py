"""What a resolver has to beat: string matching, and the nearest antecedent for a pronoun without a match."""

from ggs.measure.benchmarks.conll import CoreferenceDocument

_PARADIGMS = (
    "i me my mine myself",
    "we us our ours ourselves",
    "you your yours yourself yourselves",
    "he him his himself",
    "she her hers herself",
    "it its itself",
    "they them their theirs themselves",
)
_PRONOUNS = {form: forms[0] for forms in map(str.split, _PARADIGMS) for form in forms}
_IGNORED = frozenset(["the", "a", "an", "'s", "’s"])


def matching_antecedents(document: CoreferenceDocument) -> list[int | None]:
    """The number of each mention's antecedent. *The Queen's* matches *a queen*, and *her* matches *she*."""
    latest: dict[str, int] = {}
    antecedents = []
    for number, (first, last) in enumerate(document.mentions):
        words = (word.lower() for word in document.words[first : last + 1])
        text = " ".join(word for word in words if word not in _IGNORED)
        key = _PRONOUNS.get(text, text)
        antecedents.append(latest.get(key, number - 1 if number and text in _PRONOUNS else None))
        latest[key] = number
    return antecedents
