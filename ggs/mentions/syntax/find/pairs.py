"""Pair forms, which name one role twice: *Kolleginnen und Kollegen*, *IT-Beraterinnen und -Berater*."""

import re
from dataclasses import replace
from itertools import permutations

from ggs.german.grammar import affixes, table, verb_forms, word_class
from ggs.german.inflection import (
    CELLS,
    PLURAL,
    SINGULAR,
    Cells,
    is_participle,
    may_be_plural_verb,
    read_determiner,
    sure_adjective,
)
from ggs.german.marks import HYPHENS, LETTER
from ggs.german.roles import Gender, Number, Role
from ggs.mentions.syntax.agreement.variants import agreeing_words
from ggs.mentions.syntax.mention import Mention, Phrase
from ggs.mentions.syntax.words import REACH, has_blank_line, word_before

LONGEST_GAP = 40
_CONTRAST = re.compile(r", sondern (?:auch )?")  # nicht nur Arzt, sondern Forscher
_ELLIPSIS = re.compile(
    rf"(?:\s{{1,3}}(und|oder|bzw\.|sowie)\s{{1,3}}| ?/ ?)[{HYPHENS}]([{LETTER}]{{2,40}}+)(?![{HYPHENS}])"
)
_ADJECTIVE_ENDING = re.compile(r"e[mnrs]?(?=,?$)")


def as_pair(first: Mention, second: Mention) -> Mention | None:
    """The two as one mention, if they are the two genders of one role and stand for the same people."""
    joint = _joint(first, second)
    if not joint or first.second or not _is_same_role(first, second):
        return None
    cells = _cells_of_pair(joint, first, second) if _repeats(first.phrase, second.phrase) else None
    if not cells or _are_compared(first, second) or _are_two_clauses(joint, first, second):
        return None
    return _with_half(first, cells, second.phrase, second.end)


def with_elliptical_half(mention: Mention) -> Mention:
    """`mention` with a second half that leaves out the first part: *Fachärztinnen und -ärzte*."""
    match = _ELLIPSIS.match(mention.passage.text, mention.end)
    if not match or mention.form == "inclusive":
        return mention
    other: Gender = "female" if mention.reading.gender == "male" else "male"
    cells = _shared_cells(match[1] or "/", mention.phrase, _cells_of_ending(mention.role, other, match[2]))
    if not cells:
        return mention
    return _with_half(mention, cells, Phrase(match.start(2), cells, mention.phrase.before), match.end())


def _with_half(first: Mention, cells: Cells, second: Phrase, end: int) -> Mention:
    return first._replace(end=end, form="inclusive", phrase=first.phrase.with_cells(cells), second=second)


def are_listed(first: Mention, second: Mention) -> bool:
    """Whether only a comma or a conjunction parts the two: *Ärzte, Pfleger und Lehrer*."""
    is_contrast = _CONTRAST.fullmatch(first.passage.text, first.end, second.phrase.start)
    return bool(is_contrast or _joint(first, second))


def _is_same_role(first: Mention, second: Mention) -> bool:
    """The second half may drop the first part: *Bahn-Kunden und Kundinnen*."""
    if first.role.feminine == second.role.feminine:
        return True
    is_head = first.role.feminine.lower().endswith(second.role.feminine.lower())
    return is_head and first.role.kind == "suffix" and second.phrase.is_bare and second.may_be_plural


def _are_compared(first: Mention, second: Mention) -> bool:
    """*zwischen Lehrerinnen und Lehrern*; but *zwischen Bürgerinnen und Bürgern und dem Staat*."""
    before, after = first.clause_before, second.clause_after
    has_other_side = not word_class("conjunctions").isdisjoint(after) or "einerseits" in after
    if first.phrase.after == "zwischen":
        goes_on = second.passage.text.startswith(", ", second.end) and second.passage.words_after(
            second.end + 1
        )
        return not (has_other_side or (goes_on and goes_on[0][0].isupper()))
    is_genitive = ("gen", "pl") in first.cells and first.follows_noun
    is_governed = is_genitive or first.phrase.after in ("von", "bei")
    near = [*(before[-2:] if is_governed else ()), *(word for word in after if word.islower())]
    is_compared = any(
        word.lower().startswith(affixes("comparisons")) and not _is_attribute(word) for word in near
    )
    return is_compared and "mit" not in after


def _is_attribute(word: str) -> bool:
    return word.islower() and word.rstrip("nrms").endswith(("liche", "bare", "tigte", "ichste"))


def _are_two_clauses(joint: str, first: Mention, second: Mention) -> bool:
    """*Erst kamen die Lehrerinnen, Lehrer kamen später.* A comma joins only a greeting or a list."""
    if first.phrase.has_adjective("greetings"):
        return False
    before, after = first.clause_before, second.clause_after
    if joint == ",":
        is_closed = first.passage.text.startswith((",", "!"), second.end)
        if not is_closed and second.next_word not in word_class("conjunctions"):
            return True
        after = after[2:] if after[1:2] and after[1][0].isupper() else []
    if joint not in (",", "und") or not after or not _is_finite(after[0]):
        return False
    # Two finite verbs make two clauses; but a verb in -en may be the infinitive that an auxiliary waits for.
    verbs = [word for word in before[1:] if _is_finite(word)]
    is_waiting = not word_class("auxiliaries", "copulas").isdisjoint(verbs) and after[0] not in verbs
    is_subordinate = before and before[0].lower() in word_class("subjunctions", "relative_pronouns")
    return bool(verbs) and not is_subordinate and not is_waiting and (joint == "," or len(after) > 1)


def _is_finite(word: str) -> bool:
    is_plural_verb = may_be_plural_verb(word) and not (is_participle(word) or sure_adjective(word))
    return is_plural_verb or (word.islower() and word in verb_forms())


def _cells_of_pair(joint: str, first: Mention, second: Mention) -> Cells:
    is_adjectival, is_choice = first.role.kind == "adjectival", joint in word_class("alternatives")
    if is_adjectival and is_choice and first.phrase.determiner and second.phrase.determiner:
        # In "die Vorsitzende oder den Vorsitzenden" the second half alone could be a plural.
        orders = permutations((first, second))
        return max((_singular_cells(a, "female") & _singular_cells(b, "male") for a, b in orders), key=len)
    if not _are_both_genders(first, second):
        return frozenset()
    if is_adjectival and not first.phrase.determiner:
        masculine = first if first.form == "masculine" else second
        return masculine.cells & SINGULAR if is_choice else frozenset()
    is_governed = second.phrase.determiner or second.next_word in word_class("postpositions")
    cells = second.cells if is_governed else second.reading.cells
    return _shared_cells(joint, first.phrase, cells)


def _singular_cells(mention: Mention, gender: Gender) -> Cells:
    """Those in which the determiner and the noun, as they are written, have that gender."""
    determiner, written = mention.phrase.determiner, mention.written.lower()
    cells = determiner.cells[gender] & SINGULAR if determiner else frozenset()
    return frozenset(cell for cell in cells if mention.inflected(gender, cell).lower() == written)


def _cells_of_ending(role: Role, gender: Gender, ending: str) -> Cells:
    return frozenset(cell for form, cell in role.paradigm(gender) if form.lower().endswith(ending.lower()))


def _are_both_genders(first: Mention, second: Mention) -> bool:
    if first.role.kind == "adjectival" and not first.phrase.determiner:  # Angestellte oder Angestellter
        return {first.form, second.form} in ({"masculine", "neutral"}, {"masculine", "feminine"})
    return {first.form, second.form} == {"masculine", "feminine"}


def _joint(first: Mention, second: Mention) -> str | None:
    """The conjunction or comma between the two. The word before the first may be repeated after it."""
    if not 0 < second.phrase.start - first.end <= LONGEST_GAP:
        return None
    gap = first.passage.text[first.end : second.phrase.start]
    if gap in ("*", ":", "_"):  # Arzt*Ärztin
        return "/"
    words = gap.split()
    if len(words) == 2 and _is_repeated(words[1], first.phrase):
        words.pop()
    is_joint = len(words) == 1 and (words[0] == "," or words[0].lower() in word_class("conjunctions"))
    return words[0].lower() if is_joint and not has_blank_line(gap, 0, len(gap)) else None


def _is_repeated(word: str, first: Phrase) -> bool:
    """A preposition, or the *sehr* of *Sehr geehrte Kundinnen, sehr geehrte Kunden*."""
    before = (first.determiner.preposition if first.determiner else "") or first.after
    return word == before and (word in table("prepositions") or first.has_adjective("greetings"))


def _repeats(first: Phrase, second: Phrase) -> bool:
    """Whether the second phrase adds nothing. *junge Lehrerinnen und alte Lehrer* are two groups."""
    one, other = first.determiner, second.determiner
    if other and not (one and (one.stem, one.paradigm) == (other.stem, other.paradigm)):
        return False
    stems = [[adjective.stem for _, adjective in phrase.adjectives] for phrase in (first, second)]
    return not stems[1] or stems[0] == stems[1]


def _shared_cells(joint: str, first: Phrase, second: Cells) -> Cells:
    """The cells of the pair. *Der König und die Königin* have none: they are two people."""
    if first.cells & PLURAL and second & PLURAL:
        return first.cells & second & PLURAL or first.cells & PLURAL
    is_general = first.after == "als" or first.has_determiner("jed", "kein")
    if joint in ("und", "sowie", "&", ",", "wie") and not is_general:
        return frozenset()
    return first.cells & second & SINGULAR


def as_repeated_pair(first: Mention, second: Mention) -> Mention | None:
    """The second half repeats the first word for word: *SAP Beraterinnen und SAP Berater*."""
    text = first.passage.text
    if first.role.feminine != second.role.feminine or {first.form, second.form} != {"masculine", "feminine"}:
        return None
    if second.start - first.end > REACH or has_blank_line(text, first.end, second.start):
        return None
    joint, *repeated = _stems(text[first.end : second.start]) or [""]
    before = _stems(text[max(0, first.start - REACH) : first.start])
    is_choice = joint in word_class("alternatives")
    if not (is_choice or joint == "und") or before[len(before) - len(repeated) :] != repeated:
        return None
    feminine = first if first.form == "feminine" else second
    number: Number = "sg" if feminine.may_be_singular else "pl"
    own = second.reading.cells & CELLS[number]
    if not own or not first.reading.cells & CELLS[number] or (number == "sg" and not is_choice):
        return None
    if number == "pl" and not any(word[0].isupper() for word in text[first.end : second.start].split()):
        return None  # then the two may be compared, or in two clauses, which `as_pair` knows
    return _with_half(
        first, first.cells & own or first.cells & CELLS[number] or own, second.phrase, second.end
    )


def _stems(text: str) -> list[str]:
    """The words without what shows their gender."""
    stems: list[str] = []
    for word in text.lower().split():
        plain = word.strip("„“\"'(*_[")
        if plain in table("contractions"):
            stems += [table("contractions")[plain][0], ""]
        elif determiner := read_determiner(plain):
            stems.append(determiner.stem)
        else:
            stems.append(_ADJECTIVE_ENDING.sub("", plain) if len(plain) > 4 else plain)
    return stems


def with_feminine_words(mention: Mention) -> Mention:
    """*eine erfahrene oder einen erfahrenen Engineer*: the phrase's first word takes in the other half."""
    phrase, text = mention.phrase, mention.passage.text
    if phrase.after != "oder" or phrase.is_bare or mention.form != "masculine":
        return mention
    for cell in sorted(phrase.cells & CELLS["sg"]):
        words = list(agreeing_words(phrase, cell))
        ends = [*(word.start for word in words[1:]), words[-1].end]
        half = "".join(
            word.forms["female"] + text[word.end : end] for word, end in zip(words, ends, strict=True)
        )
        start = phrase.before.start - len(half) - 1
        if start >= 0 and text[start : phrase.before.start - 1].lower() == half.lower():
            wider = replace(phrase, start=start, before=word_before(text, start), cells=frozenset({cell}))
            if phrase.determiner:
                wider = replace(wider, determiner_word=replace(phrase.determiner_word, start=start))
            else:
                (word, adjective), *others = phrase.adjectives
                wider = replace(wider, adjectives=[(replace(word, start=start), adjective), *others])
            return mention._replace(phrase=wider)
    return mention
