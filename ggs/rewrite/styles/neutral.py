"""Other words for a role (*Lehrkraft*, *Mitarbeitende*) where they fit, and else a style for both genders."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest

from ggs.editing.changes import Change
from ggs.german.nouns import capitalized
from ggs.german.roles import Case, Number
from ggs.german.unpaired import is_title_of_woman
from ggs.german.wordings import Glossary, Term, has_marked_part, term_for
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.agreement.variants import Variants
from ggs.mentions.syntax.agreement.word_order import likely_cell
from ggs.mentions.syntax.find.first_parts import FirstPart
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.titles import opens_sentence
from ggs.rewrite.styles.cases import Shape, possible_shapes, shared_declension
from ggs.rewrite.styles.collective import fits_collective
from ggs.rewrite.styles.fields import field_term, names_the_job, plain_role
from ggs.rewrite.styles.fitting import fits, without_mismatches
from ggs.rewrite.styles.replacing import replace_first_part
from ggs.rewrite.styles.style import Style, Wording


@dataclass(frozen=True)
class Reworder:
    """It tries the `tables` first, and leaves the other nouns to the `fallback`."""

    fallback: Style
    tables: tuple[Glossary, ...]

    def term(self, mention: Mention, number: Number) -> Term | None:
        role = plain_role(mention)
        if has_marked_part(role):
            return None
        return term_for(self.tables, role, number, number == "sg" and names_the_job(mention))

    def wordings(self, chosen: list[Judged]) -> dict[int, Wording]:
        """By the start of the mention, for those whose phrase and sentence allow one."""
        found: dict[int, Wording] = {}
        for judged, following in zip_longest(chosen, chosen[1:]):
            mention, wording = judged.mention, self._wording(judged)
            if following and following.mention.phrase.start < mention.start and not self._wording(following):
                continue  # der für die Kunden zuständige Berater
            before = found.get(mention.partner.start) if mention.partner else None
            if wording and not (before and before.noun == wording.noun):  # no Fachleute und Fachleute
                found[mention.start] = wording
        return without_mismatches(chosen, found)

    def _wording(self, judged: Judged) -> Wording | None:
        mention, verdict = judged
        case, number = cell = verdict.cell or likely_cell(mention)
        term, start = self.term(mention, number), mention.start
        if number == "sg" and (not term or term.rest) and (field := field_term(mention, self.tables)):
            term, start = field
        elif term and term.rest and term != term_for(self.tables, plain_role(mention), number, False):
            return None
        if not term or not fits(mention, number, term):
            return None
        is_collective = number == "pl" or term == self.term(mention, "pl")
        if term.gender and is_collective and not fits_collective(mention, cell, term.gender):
            return None
        shape = (case, shared_declension(mention)) if term.gender else self._shape(mention, term, case)
        if not shape:
            return None
        noun = term.form(*shape)
        is_first = mention.phrase.is_bare and opens_sentence(mention.passage.text, mention.start)
        if is_first and mention.written[0].isupper():
            noun = capitalized(noun)  # but iOS-Lehrkräfte
        return Wording(noun, (term.gender or "female",), (case, term.number), start)

    def _shape(self, mention: Mention, term: Term, case: Case) -> Shape | None:
        """None where the ending would be a guess, and that of the fallback would not."""
        shapes = sorted(possible_shapes(mention, case), key=lambda shape: (shape[0] != case, shape))
        others = {self.fallback.noun(mention.role, (own, "pl"), way) for own, way in shapes}
        return shapes[0] if len({term.form(*one) for one in shapes}) == 1 or len(others) > 1 else None

    def changes(
        self,
        text: str,
        chosen: list[Judged],
        wordings: Mapping[int, Wording] | None = None,
        words: Iterable[Variants] = (),
        parts: Iterable[FirstPart] = (),
    ) -> Iterator[Change]:
        wordings = self.wordings(chosen) if wordings is None else wordings
        kept = [
            one for one in chosen if one.mention.start in wordings or not is_title_of_woman(one.mention.role)
        ]
        nouns, marked = {one.mention.start for one in chosen}, []
        for part in parts:
            term = term_for(self.tables, part.role.masculine, "pl", False)
            if term and term.is_adjectival and not term.adjectives and part.start not in nouns:
                yield from replace_first_part(text, part, term.form("nom", "weak"))  # Mitarbeitendenrabatt
            else:
                marked.append(part)
        yield from self.fallback.changes(text, kept, words, marked, wordings)
