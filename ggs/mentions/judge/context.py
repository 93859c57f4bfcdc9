"""What the rules know of a mention's surroundings: the verdicts before it, and whom it is said of."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from ggs.german.grammar import affixes, table, title_parts, word_class
from ggs.german.names import is_first_name, looks_like_name
from ggs.german.roles import Case, Cell
from ggs.mentions.judge.verdict import Judged, Kind
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.tree import Sentence, Token

_SHORTEST_HEAD = 4  # letters; "AG" is an organisation, "Vertrag" is none


class InContext(Mention):
    """A mention among the others of its passage. What several rules ask of it is worked out once."""

    others: Found
    earlier: Sequence[Judged]
    case: Case | None

    @cached_property
    def equated(self) -> list[Token]:
        """The words that may name the same person."""
        sentence, token = self.parse
        segment = sentence.segment(token)
        phrase = (self.partner or self).phrase
        if phrase.after == "als":
            others = _described_by_als(sentence, segment, phrase.before.start)
        elif phrase.determiner and phrase.determiner.preposition == "zu":  # Sie wählten ihn zum Leiter.
            is_appointed = any(one.text.lower().startswith(affixes("appointing_verbs")) for one in segment)
            others = _arguments(sentence, segment) if is_appointed else []
        elif self.case == "nom" and sentence.has_copula(token):
            others = _arguments(sentence, segment)
        else:
            others = _beside(self, sentence, token) if self.number == "sg" else []
        return [other for other in others if not self.phrase.start <= other.start <= self.end + 1]

    @cached_property
    def said_of(self) -> Kind:
        """By the first word that it is equated with. After a generic noun, *er* is nobody in particular."""
        if self.number == "pl":
            return "generic"
        is_after_generic = any(one.is_generic and one.number == "sg" for one in self.within(1))
        pronouns = ("ich", "mich") if is_after_generic else ("ich", "mich", "er", "ihn")
        for other in self.equated:
            written = self.passage.text[other.start : other.end]
            if written.lower() in pronouns:
                return "particular"
            if written.lower() in ("wir", "uns") or is_organisation(written):
                return "organisation"
            if _is_name(other):
                return "particular" if looks_like_name(written) else "organisation"
        return "generic"

    def within(self, sentences: int) -> Iterator[Judged]:
        """The earlier mentions of its paragraph at most so many sentences back, the nearest first."""
        first = own = self.sentence_number
        while own - first < sentences and self.passage.continues(first):
            first -= 1
        for one in reversed(self.earlier):
            if one.mention.sentence_number < first:
                break
            yield one


def in_context(
    mention: Mention, others: Found, earlier: Sequence[Judged] = (), cell: Cell | None = None
) -> InContext:
    one = InContext(*(mention._replace(number=cell[1]) if cell else mention))
    one.others, one.earlier, one.case = others, earlier, cell[0] if cell else None
    return one


def _arguments(sentence: Sentence, segment: list[Token]) -> list[Token]:
    arguments = [token for token in segment if sentence.is_argument(token)]
    if segment[0].text in table("relative_pronouns") and segment[-1].is_finite and segment[0].number > 1:
        arguments.append(sentence.tokens[segment[0].number - 2])  # der Mann, der Lehrer ist
    return arguments


def _described_by_als(sentence: Sentence, segment: list[Token], position: int) -> list[Token]:
    """*Er arbeitet als Lehrer*; but *Wir suchen dich als Lehrer* speaks to anybody."""
    addressed = [token for token in segment[1:] if token.text.capitalize() in word_class("reader_pronouns")]
    if any(token.text != "sie" for token in addressed):
        return []
    subjects = [one for one in segment if "sb" in (one.label, sentence.tokens[one.head].label)]
    arguments = _arguments(sentence, segment)
    return [one for one in arguments if one.start < position or one.tag == "PPER" or one in subjects]


def _beside(mention: Mention, sentence: Sentence, token: Token) -> list[Token]:
    """Those that the noun describes without a copula."""
    segment = sentence.segment(token)
    if sentence.finite_verb(token) is None and segment[0].number > 1 and _opens(mention, segment):
        earlier = sentence.segment(sentence.tokens[segment[0].number - 2])
        if earlier and sentence.has_copula(earlier[0]):  # Er ist unser Halt, unser Berater.
            return _arguments(sentence, earlier)
        return [other for other in earlier[-1:] if _is_name(other) and looks_like_name(other.text)]
    after_mit = (second for first, second in pairwise(segment) if first.text.lower() == "mit")
    names = [one for one in after_mit if is_first_name(one.text) or one.text in word_class("addresses")]
    is_introduced = names and mention.phrase.adjectives and names[0].start < mention.start
    return names if is_introduced else _apposed(sentence, segment) if segment[-1] is token else []


def _opens(mention: Mention, segment: list[Token]) -> bool:
    """Whether no more than particles stand before the phrase: *aber auch Ethnologe*."""
    return all(token.tag in ("KON", "ADV") for token in segment if token.start < mention.phrase.start)


def _apposed(sentence: Sentence, segment: list[Token]) -> list[Token]:
    """What an apposition after the clause names: *unser Kunde, ein Unternehmen*."""
    start = segment[-1].number + 2
    if start >= len(sentence.tokens) or sentence.tokens[start - 1].text != ",":
        return []
    first = sentence.tokens[start]
    following = sentence.segment(first)
    if sentence.finite_verb(first) or not following:
        return []
    if len(following) in (2, 3) and all(map(_is_name, following)):
        return following
    noun = next((token for token in following if token.tag == "NN"), first)
    return [noun] if first.text.startswith("ein") and is_organisation(noun.text) else []


def _is_name(token: Token) -> bool:
    return (token.tag == "NE" or is_first_name(token.text)) and token.text not in title_parts()


def is_organisation(word: str) -> bool:
    heads = affixes("organisations")
    long_heads = tuple(head for head in heads if len(head) >= _SHORTEST_HEAD)
    return word[0].isupper() and (word.lower() in heads or word.lower().endswith(long_heads))
