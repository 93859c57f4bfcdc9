"""Which mentions change, and in which case and number."""

from dataclasses import dataclass, field

from ggs.german.roles import Cell
from ggs.rewrite.find import phrase_once_marked
from ggs.rewrite.inclusive.cells import parsed_cell
from ggs.rewrite.inclusive.decide_by_parse import reason_by_parse
from ggs.rewrite.inclusive.decide_by_words import PARTICULAR, reason_by_words
from ggs.rewrite.inclusive.parsing import Document
from ggs.rewrite.mentions import Mention

_NAME_REACH = 5  # sentences


@dataclass
class Decisions:
    """By the start of each mention: why it stays, or else its case and number."""

    reasons: dict[int, str] = field(default_factory=dict)
    cells: dict[int, Cell] = field(default_factory=dict)


def decide_by_words(document: Document, scope: str) -> Decisions:
    """The mentions that stay whatever a parse would say, so that their sentences need none."""
    decisions = Decisions()
    for mention in document.gendered:
        reason = mention.doubt or _disagreement(document.text, mention)
        if not reason and scope == "generic":
            reason = reason_by_words(document.text, mention, document.mentions_around(mention))
        if reason:
            decisions.reasons[mention.start] = reason
    return decisions


def _disagreement(text: str, mention: Mention) -> str | None:
    """In *die Student Journey* the article belongs to another word; before *Student\\*in* it would not."""
    is_single = mention.number == "sg" and mention.form != "inclusive" and not mention.phrase.determiner
    return "determiner does not agree" if is_single and phrase_once_marked(text, mention).determiner else None


def decide_by_parse(document: Document, scope: str, decisions: Decisions) -> None:
    """Settle the other mentions."""
    generic = particular = None  # the last singular of each kind
    for mention in document.gendered:
        if mention.start not in decisions.reasons:
            sentence = document.sentence_at(mention.start)
            partner_cell = decisions.cells.get(mention.partner.start) if mention.partner else None
            cell = parsed_cell(document.text, mention, sentence, partner_cell)
            mention.number = cell[1]
            reason = None
            if scope == "generic" and sentence:
                is_after_generic = document.is_near(generic, mention, sentences=1)
                reason = reason_by_parse(document.text, mention, cell, sentence, is_after_generic)
                reason = reason or _inherited_reason(document, mention, particular, decisions)
            if reason:
                decisions.reasons[mention.start] = reason
            else:
                decisions.cells[mention.start] = cell
        if decisions.reasons.get(mention.start) == PARTICULAR:
            particular = mention
        elif mention.start in decisions.cells and mention.number == "sg":
            generic = mention


def _inherited_reason(
    document: Document, mention: Mention, particular: Mention | None, decisions: Decisions
) -> str | None:
    """*Peter Roth, Maler und Dichter*; *Richter Roth tritt ein. Der Richter schweigt.*"""
    determiner, partner = mention.phrase.determiner, mention.partner
    if mention.form == "inclusive":
        return None
    if (
        partner
        and not partner.doubt
        and partner.form == mention.form
        and not determiner
        and mention.may_be_singular
    ):
        return decisions.reasons.get(partner.start) if partner.number == "sg" else None
    is_definite = determiner and not determiner.stem and mention.number == "sg"
    is_same = is_definite and particular and particular.role == mention.role
    return PARTICULAR if is_same and document.is_near(particular, mention, _NAME_REACH) else None
