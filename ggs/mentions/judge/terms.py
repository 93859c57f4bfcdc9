"""The terms that a contract defines, and goes on to use: *die Roth GmbH (im Folgenden „Verkäufer“)*."""

import re

from ggs.german.grammar import word_class
from ggs.german.inflection import CELLS
from ggs.mentions.judge.verdict import Kind
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.words import bare, line_before

_DEFINING = re.compile(
    r"(?:nach(?:folg|steh)end|im (?:folgenden|weiteren)|fortan|kurz:)"
    r"(?: (?:auch|nur|kurz|als|der))*:? [„\"»«“]$",
    re.IGNORECASE,
)
_EARLIER_PARTY = re.compile(r".*(?:[“”«»\"]\)| genannt\b)", re.DOTALL)
_PARTIES: dict[str, Kind] = {"legal_forms": "organisation", "addresses": "particular"}


def is_defined(text: str, start: int) -> bool:
    return text[start - 1 : start] in '„"»«“' and _DEFINING.search(line_before(text, start)) is not None


def party_of(term: Mention) -> Kind | None:
    """Whom the words before the definition name, if anybody."""
    passage = term.passage
    before = passage.text[passage.sentences[term.sentence_number][0] : term.start]
    words = set(map(bare, _EARLIER_PARTY.sub("", before).split()))
    return next((kind for name, kind in _PARTIES.items() if words & word_class(name)), None)


def with_defined_numbers(found: Found) -> Found:
    """A term has the number of the same noun right before it, and is otherwise singular."""
    mentions = list(found.mentions)
    for at, mention in enumerate(mentions):
        if mention.has_open_number and is_defined(found.passage.text, mention.start):
            same = [one for one in mentions[max(0, at - 1) : at] if one.role == mention.role]
            number = same[0].number if same else "sg"
            mentions[at] = mention.narrowed(CELLS[number])._replace(number=number)
    return found._replace(mentions=mentions)
