"""Sentences as spaCy parses them, copied into plain objects. Tags and labels are those of TIGER."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ggs.german.grammar import table
from ggs.mentions.syntax.words import Word
from ggs.models.spacy_model import load_model

if TYPE_CHECKING:
    from spacy.tokens import Token as SpacyToken

# The strings are all words that the model was trained on, and would take longest to load.
_UNUSED = ("lemmatizer", "ner", "senter", "attribute_ruler", "tokenizer", "strings")
_BATCH_SIZE = 64
_BOUNDARIES = frozenset(",;:!?()–—")


class Token(NamedTuple):
    number: int
    start: int
    end: int
    text: str
    tag: str
    label: str  # sb subject, oa and da objects, ag genitive, pd predicate, rc relative clause
    head: int
    case: str  # nom, gen, dat, acc, or empty
    is_plural: bool
    gender: str  # m, f, n, or empty

    @property
    def is_finite(self) -> bool:
        return self.tag.endswith("FIN")

    @property
    def is_plural_verb(self) -> bool:
        """By its ending, which is surer than the parser: *zahlen*, *sind*; but *kann*, *schien*."""
        word = self.text.lower()
        return word.endswith(("en", "ern", "eln", "sind", "tun")) and not word.endswith("schien")


@dataclass(frozen=True)
class Sentence:
    tokens: list[Token]

    def at(self, position: int) -> Token | None:
        return next((token for token in self.tokens if token.start <= position < token.end), None)

    def holds(self, token: Token) -> bool:
        return self.tokens[0].start <= token.start <= self.tokens[-1].start

    def beside(self, token: Token, steps: int) -> Token | None:
        number = token.number + steps
        return self.tokens[number] if 0 <= number < len(self.tokens) else None

    def ancestors(self, token: Token) -> Iterator[Token]:
        while token.head != token.number:
            token = self.tokens[token.head]
            yield token

    def verb_of(self, token: Token) -> Token | None:
        """The finite verb of the clause that holds `token`."""
        return next((above for above in self.ancestors(token) if above.is_finite), None)

    def segment(self, token: Token) -> list[Token]:
        """The tokens between the punctuation marks around `token`: German commas show clauses reliably."""
        marks = [other.number for other in self.tokens if other.text in _BOUNDARIES]
        if self.tokens[-1].text == ".":
            marks.append(len(self.tokens) - 1)
        start = max((mark + 1 for mark in marks if mark < token.number), default=0)
        return self.tokens[start : min((mark for mark in marks if mark > token.number), default=None)]

    def others(self, token: Token, *labels: str) -> list[Token]:
        """The other tokens of its segment that have one of these labels."""
        return [other for other in self.segment(token) if other.label in labels and other is not token]

    def follows_subject(self, token: Token) -> bool:
        return any(other.number < token.number for other in self.others(token, "sb"))

    def is_subordinate(self, token: Token) -> bool:
        """Whether its segment opens with a subjunction or a relative pronoun."""
        return any(one.tag in ("KOUS", "PRELS", "PRELAT") for one in self.segment(token)[:2])

    def finite_verb(self, token: Token) -> Token | None:
        """That of the segment."""
        return next((other for other in self.segment(token) if other.is_finite), None)

    def has_copula(self, token: Token) -> bool:
        """Whether *sein*, *werden* or *bleiben* is the segment's own verb, and no auxiliary."""
        verbs = [other.text.lower() for other in self.segment(token) if other.tag.startswith(("VA", "VV"))]
        return bool(verbs) and all(verb in table("copulas") for verb in verbs)

    def is_argument(self, token: Token) -> bool:
        """Whether `token` hangs on a verb, and not on a preposition or as a genitive on a noun."""
        for link in (token, *self.ancestors(token)):
            if link.tag.startswith("V"):
                break
            if link.label in ("ag", "da") or (link.tag.startswith("APP") and link.text.lower() != "als"):
                return False
        return True


def parse(sentences: Sequence[Sequence[Word]], model_name: str | None) -> list[Sentence]:
    """Parse sentences that are cut into words already."""
    if not sentences:
        return []
    from spacy.tokens import Doc

    model = load_model(model_name, _UNUSED)
    with model.memory_zone():  # or the vocabulary grows with the corpus
        docs = (
            Doc(model.vocab, [word.text for word in words], sent_starts=[not i for i in range(len(words))])
            for words in sentences
        )
        parsed = zip(model.pipe(docs, batch_size=_BATCH_SIZE), sentences, strict=True)
        return [Sentence(list(map(_token, doc, words))) for doc, words in parsed]


def _token(token: "SpacyToken", word: Word) -> Token:
    features = token.morph.to_dict()
    case, gender = features.get("Case", "").lower(), features.get("Gender", "")[:1].lower()
    is_plural = features.get("Number") == "Plur"
    place = token.i, word.start, word.end, word.text
    return Token(*place, token.tag_, token.dep_, token.head.i, case, is_plural, gender)
