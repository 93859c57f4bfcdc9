"""A job title that names its field: *Key Account Manager* becomes *Fachkraft für Key Account Management*."""

from ggs.german.grammar import affixes, word_class
from ggs.german.lexicon import load_lexicon
from ggs.german.nouns import capitalized
from ggs.german.wordings import DOTS, Glossary, Term, has_marked_part, term_for
from ggs.mentions.syntax.find.first_parts import find_marked_parts
from ggs.mentions.syntax.find.open_compounds import has_truncated_part, start_of_open_compound
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.words import word_before

_WOULD_ATTACH = ("für", "des", "der", "eines", "einer", "von")  # to the field, and no longer to the person


def names_the_job(mention: Mention) -> bool:
    """In a heading or with a tag; not *Ausbildung zum Elektroniker (m/w/d)*."""
    is_title = mention.has_tag or (mention.is_title and mention.phrase.after != "als")
    return is_title and not _is_qualification(mention)


def plain_role(mention: Mention) -> str:
    """*Kundenberater* for *Kund\\*innenberater*, as a pair form has it."""
    role = mention.role.masculine
    part = next(find_marked_parts(role, load_lexicon()), None) if has_marked_part(role) else None
    return role[: part.start] + part.role.plural + role[part.end :] if part and part.number == "pl" else role


def field_term(mention: Mention, tables: tuple[Glossary, ...]) -> tuple[Term, int] | None:
    """The wording with the title's first parts in it, and where these start."""
    text, role = mention.passage.text, plain_role(mention)
    if has_marked_part(role):
        return None
    start = start_of_open_compound(mention, "sg")
    while start < mention.start and _is_rank(text[start : text.index(" ", start)]):
        start = text.index(" ", start) + 1
    parts = text[start : mention.start]
    has_rank = any(map(_is_rank, [*parts.split(), *role.split("-")]))
    if has_rank or role.startswith("Fach"):  # no Fachkraft für Fachberatung
        return None
    if any(load_lexicon().lookup(word) for word in parts.split()[-1:]):
        return None  # in "Fachkraft für Load Balancer Administration" the Balancer would seem to be a person
    term = term_for(tables, f"{parts.split()[-1]}-{role}" if parts else role, "sg", True)
    if not term or not term.rest or not _may_name_field(mention, start):
        return None
    _, dots, field = term.rest.partition(DOTS)
    if not dots:
        return None if parts else (term, start)
    size = next(size for size in range(len(field), 0, -1) if field[:size] in role.lower())
    first = role[: role.lower().rindex(field[:size])]
    field = first + (capitalized(field) if first[-1:] in ("", "-") else field)
    return term._replace(rest=term.rest.partition(DOTS)[0] + parts + field), start


def _may_name_field(mention: Mention, start: int) -> bool:
    if not (names_the_job(mention) or mention.phrase.after == "als") or _is_qualification(mention):
        return False
    before = word_before(mention.passage.text, start)
    own = {mention.phrase.determiner_word.start, *(word.start for word, _ in mention.phrase.adjectives)}
    is_own = before.start in own or before.wrapped or _is_rank(before.text)
    is_part = before.text in ("&", "/", "+") or (before.text[:1].isupper() and before.text[-1].isalnum())
    is_loose = is_part and not (is_own or before.text == "Als" or before.text in word_class("kinds_of_post"))
    is_glued = mention.passage.text[start - 1 : start] in ("/", "-")
    return not (is_loose or is_glued or has_truncated_part(mention) or mention.next_word in _WOULD_ATTACH)


def _is_rank(word: str) -> bool:
    return word.strip("()").capitalize() in word_class("ranks")


def _is_qualification(mention: Mention) -> bool:
    before = mention.passage.clause_before(mention.start)
    return any(part in word.lower() for word in before for part in affixes("qualifications"))
