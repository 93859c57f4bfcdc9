"""Gender-fair German for people to read: *Ein guter Arzt* becomes *Ein\\*e gute\\*r Ärzt\\*in*."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ggs.changes import Change
from ggs.german.terms import gender_of_plural
from ggs.mentions.agreement.antecedents import Antecedent
from ggs.mentions.agreement.references import find_pronouns
from ggs.mentions.agreement.variants import Variants
from ggs.mentions.find.doubled import find_doubled, find_spelled_out
from ggs.mentions.find.first_parts import find_marked_parts, find_plain_parts
from ggs.mentions.find.indefinite import find_indefinite, find_partitive
from ggs.mentions.judge.verdict import PERSONS, UNSURE, Judged
from ggs.mentions.mention import Found, Mention
from ggs.mentions.parsing import sentences_that_may_refer, sentences_with_pronouns
from ggs.rewrite.modes.mode import Mode, Picked, RewriteSettings
from ggs.rewrite.styles.fields import field_term
from ggs.rewrite.styles.following import doubled_following, in_gender, with_owners
from ggs.rewrite.styles.neutral import HouseStyle
from ggs.rewrite.styles.style import Wording


def _judge(batch: Sequence[Found], settings: RewriteSettings) -> list[list[Judged]]:
    for passage, mentions in batch:
        if settings.scope == "all":
            passage.wanted.update(sentences_with_pronouns(passage))
        for mention in mentions:
            passage.wanted.update(_sentences_for_style(mention, settings.house_style))
    return replace(settings.judge, who=settings.scope != "all")(batch)


def _sentences_for_style(mention: Mention, style: HouseStyle) -> Iterator[int]:
    """The new noun may show a case that the old one does not, or have a gender of its own."""
    is_marked = mention.form == "inclusive"
    if (
        is_marked
        and mention.may_be_singular
        and (style.term(mention, "sg") or field_term(mention, style.tables))
    ):
        yield from (mention.sentence_number, *sentences_that_may_refer(mention))
    elif len(mention.cells) > 1 and mention.form != "neutral":
        term = style.term(mention, "pl")
        is_open = term and ("nom" if term.gender else "dat", "pl") in mention.cells
        if is_open or (is_marked and not mention.second and style.fallback.shows_case):
            yield mention.sentence_number


def _changes(picked: Picked, settings: RewriteSettings) -> Iterator[Change]:
    passage, _, chosen = picked
    text, everybody, style = passage.text, settings.scope == "all", settings.house_style
    wordings = style.wordings(chosen)
    pronouns = list(_pronouns(picked, wordings, everybody))
    marked = {one.mention.start for one in chosen if one.mention.form == "inclusive"}
    for word, (_, is_sure, origin) in pronouns:
        # A pronoun that stays must still fit its noun. An "er" after a pair form was left as doubtful.
        if origin in wordings and (not is_sure or (origin in marked and word.part == "personal pronoun")):
            del wordings[origin]
    words = list(doubled_following(passage, _doubled(picked, wordings, style), chosen, wordings))
    words += _indefinite(picked, wordings, everybody)
    for word, (_, is_sure, origin) in pronouns:
        if origin is not None and origin in wordings:
            words.append(in_gender(word, wordings[origin].genders[0]))
        elif not is_sure:
            yield Change(word.start, word.end, None, "pronoun")
        elif origin not in marked or everybody:
            words.append(word)
    lexicon = settings.lexicon
    parts = [*find_marked_parts(text, lexicon), *(find_plain_parts(text, lexicon) if everybody else ())]
    parts = [part for part in parts if not passage.is_foreign_at(part.start)]
    chosen, words = with_owners(chosen, words, wordings)
    yield from style.changes(text, chosen, wordings, words, parts)
    yield from _suggestions(picked, style)


def _pronouns(
    picked: Picked, wordings: Mapping[int, Wording], everybody: bool
) -> Iterator[tuple[Variants, Antecedent]]:
    roles = [one.mention._replace(number=one.number) for one in picked.every if one.verdict.is_role_noun]
    cells = {
        mention.start: verdict.cell
        for mention, verdict in picked.chosen
        if verdict.cell and (mention.form != "inclusive" or mention.start in wordings)
    }
    return find_pronouns(Found(picked.passage, roles), cells, everybody)


def _suggestions(picked: Picked, style: HouseStyle) -> Iterator[Change]:
    """What would have changed with a lower --min-confidence."""
    for mention, verdict in picked.every:
        if verdict.rule == UNSURE and verdict.runner_up:
            for start, end, new, *_ in style.changes(
                picked.passage.text, [Judged(mention, verdict.runner_up)]
            ):
                yield Change(start, end, None, UNSURE, UNSURE, verdict.runner_up.confidence, new)


def _doubled(picked: Picked, wordings: Mapping[int, Wording], style: HouseStyle) -> Iterator[Variants]:
    """The words outside phrases that have both genders in another style."""
    passage = picked.passage
    found = Found(passage, [one.mention for one in picked.every])
    yield from (word for word in find_doubled(found) if not passage.is_foreign_at(word.start))
    for one in picked.chosen:
        is_kept = style.fallback.repeats_phrase and one.mention.start not in wordings
        if one.number == "sg" and one.mention.second and not is_kept:
            yield from find_spelled_out(passage.text, one.mention.end)


def _indefinite(picked: Picked, wordings: Mapping[int, Wording], everybody: bool) -> Iterator[Variants]:
    for sentence in picked.passage.parsed.values() if everybody else ():
        yield from find_indefinite(sentence)
    for one in (one for one in picked.chosen if one.number == "pl"):
        wording = wordings.get(one.mention.start)
        gender = gender_of_plural(wording.noun) if wording else None
        for word in find_partitive(one.mention, everybody):  # eine der Lehrkräfte
            yield in_gender(word, gender) if gender else word


MODE = Mode(
    lambda batch, settings: [_changes(picked, settings) for picked in batch],
    _judge,
    lambda settings: PERSONS if settings.scope == "all" else frozenset({"generic"}),
)
