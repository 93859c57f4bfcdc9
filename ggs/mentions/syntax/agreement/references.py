"""The pronouns that refer to a noun which is being changed, or with `--scope all` to any person."""

from collections.abc import Iterator, Mapping

from ggs.german.roles import Cell
from ggs.mentions.syntax.agreement.antecedents import Antecedent, Referent, antecedent, referents
from ggs.mentions.syntax.agreement.pronouns import Pronoun, read_pronoun, variants
from ggs.mentions.syntax.agreement.variants import Variants
from ggs.mentions.syntax.mention import Found
from ggs.mentions.syntax.tree import Sentence


def find_pronouns(
    roles: Found, cells: Mapping[int, Cell], everybody: bool
) -> Iterator[tuple[Variants, Antecedent]]:
    """`cells` has those of the `roles` whose gender changes, by their start."""
    passage = roles.passage
    earlier: list[Referent] = []
    for number, sentence in sorted(passage.parsed.items()):
        previous = passage.parsed.get(number - 1) if passage.continues(number) else None
        earlier = [one for one in earlier if previous and previous.holds(one.token)]
        nouns = referents(sentence, roles.in_sentence(number), cells)
        # Where somebody has been at work already, the pronouns that they left are meant so.
        near = (number, number - 1) if previous else (number,)
        is_edited = any(_has_marked_singular(roles, one) for one in near)
        for pronoun, (kind, is_sure, origin) in _resolve(passage.text, sentence, nouns, earlier):
            is_wanted = kind == "changed" or (everybody and kind == "person")
            if is_wanted and not passage.is_foreign_at(pronoun.token.start):
                is_sure = is_sure and (kind == "changed" or not is_edited)
                yield variants(pronoun, sentence), Antecedent(kind, is_sure, origin)


def _has_marked_singular(roles: Found, number: int) -> bool:
    """The parser was given each marked word as its masculine."""
    text, tokens = roles.passage.text, roles.passage.parsed[number].tokens
    has_noun = any(one.form == "inclusive" and one.number == "sg" for one in roles.in_sentence(number))
    marked = (one for one in tokens if text[one.start : one.end] != one.text and not one.is_plural)
    return has_noun or any("innen" not in text[one.start : one.end] for one in marked)  # Kund*innenservice


def _resolve(
    text: str, sentence: Sentence, nouns: dict[int, Referent], earlier: list[Referent]
) -> Iterator[tuple[Pronoun, Antecedent]]:
    """Go through the sentence, adding to `earlier` its nouns, and its pronouns too: they keep one in mind."""
    for token in sentence.tokens:
        if token.number in nouns:
            earlier.append(nouns[token.number])
        elif pronoun := read_pronoun(text, sentence, token):
            later = [noun for number, noun in nouns.items() if number > token.number]
            found = antecedent(pronoun, sentence, earlier, later)
            genders = pronoun.genders if found.kind == "thing" else pronoun.genders - {"n", "p"}
            kind = found.kind if found.is_sure else "name"
            is_subject, verb = token.label == "sb", sentence.verb_of(token)
            earlier.append(Referent(token, genders, kind, is_subject, verb, origin=found.origin))
            yield pronoun, found
