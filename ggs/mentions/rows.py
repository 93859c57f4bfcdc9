"""The table of `ggs mentions`: a row a mention."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any

from ggs.editing.editor import PlainSegment
from ggs.editing.segments import Segment
from ggs.german.lexicon import LexiconChoice
from ggs.german.unpaired import find_neutral_nouns
from ggs.mentions.judge.by_rules import RuleJudge
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.agreement.parsed import cell_of
from ggs.mentions.syntax.agreement.parsing import parse_wanted
from ggs.mentions.syntax.agreement.word_order import first_allowed
from ggs.mentions.syntax.find.finder import find
from ggs.mentions.syntax.passage import Passage

COLUMNS = (
    *("file", "record", "field", "year", "line", "column", "text", "lemma"),
    *("gender", "form", "style", "number", "case", "verdict", "rule", "confidence"),
)
_GENDERS = {"masculine": "male", "feminine": "female", "inclusive": "both"}


def mention_rows(
    selection: LexiconChoice, judge: RuleJudge, whole_documents: bool, segments: Sequence[Segment]
) -> list[tuple[object, ...]]:
    """The `COLUMNS`, and then each segment's kept values."""
    plain = list(map(PlainSegment, segments))
    lexicon = selection.lexicon()
    passages = (
        Passage(
            one.text,
            whole_documents,
            goes_on=one.segment.goes_on,
            interface=one.segment.interface,
            for_readers=True,
        )
        for one in plain
    )
    batch = [find(passage, lexicon, unlisted=True) for passage in passages]
    judged = judge(batch)
    if judge.parses:  # for the case of those nouns whose verdict needed no parse
        for mention in (one for found in batch for one in found.mentions if len(one.cells) > 1):
            mention.passage.wanted.add(mention.sentence_number)
        parse_wanted(batch, judge.spacy_model)
    return [
        (
            segment.file,
            segment.record,
            segment.field,
            segment.year,
            *one.place(start),
            *cells,
            *segment.kept,
        )
        for segment, one, own in zip(segments, plain, judged, strict=True)
        for start, *cells in sorted(_described(one.text, own), key=itemgetter(0))
    ]


def _described(text: str, judged: list[Judged]) -> Iterator[tuple[Any, ...]]:
    """Where each mention starts, and its columns from `text` on."""
    for mention, verdict in judged:
        case = number = None
        if verdict.is_role_noun and mention.cells:
            case, number = verdict.cell if verdict.cell and mention.may_be_singular else cell_of(mention)
            case, number = first_allowed(mention, "pl" if mention.form == "neutral" else number, [case])
        words = " ".join(mention.written.split()), mention.role.masculine
        grammar = _GENDERS.get(mention.form), mention.form, mention.style, number, case
        yield mention.start, *words, *grammar, verdict.kind, verdict.rule, verdict.confidence
    for start, end, lemma, number in find_neutral_nouns(text):
        yield start, text[start:end], lemma, None, "neutral", None, number, None, "generic", "neutral", 1.0
