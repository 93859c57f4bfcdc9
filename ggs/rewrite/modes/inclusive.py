"""Gender-fair German for people to read: *Ein guter Arzt* becomes *Ein\\*e gute\\*r Ärzt\\*in*."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ggs.editing.changes import Change, apply_changes
from ggs.german.roles import Cell
from ggs.german.wordings import gender_of_plural
from ggs.mentions.judge.table import STRAY
from ggs.mentions.judge.verdict import PERSONS, Judged, Verdict
from ggs.mentions.syntax.agreement.antecedents import Antecedent, find_pronouns
from ggs.mentions.syntax.agreement.parsing import (
    has_masculine_pronoun,
    sentences_that_may_refer,
    sentences_with_pronouns,
)
from ggs.mentions.syntax.agreement.variants import Variants
from ggs.mentions.syntax.find.doubled import find_doubled, find_spelled_out
from ggs.mentions.syntax.find.elliptical import find_first_half, find_one_of_them, find_somebody_else
from ggs.mentions.syntax.find.first_parts import find_marked_parts, find_plain_parts
from ggs.mentions.syntax.find.indefinite import find_anybody, find_indefinite, find_partitive, has_relative
from ggs.mentions.syntax.mention import Found, Mention
from ggs.mentions.syntax.passage import Passage
from ggs.rewrite.modes.halves import changed_by_half
from ggs.rewrite.modes.mode import Mode, Picked, RewriteSettings
from ggs.rewrite.modes.suggestions import with_suggestions
from ggs.rewrite.styles import NEUTRAL
from ggs.rewrite.styles.cases import needs_parse
from ggs.rewrite.styles.fields import field_term
from ggs.rewrite.styles.fitting import sure_wordings
from ggs.rewrite.styles.following import doubled_following, following, in_gender, with_owners
from ggs.rewrite.styles.neutral import Reworder
from ggs.rewrite.styles.replacing import PRONOUN, left, with_line_breaks
from ggs.rewrite.styles.style import Wording

_PERSON = Wording("Person", ("female",))  # jede Person, die …


def _judge(batch: Sequence[Found], settings: RewriteSettings) -> list[list[Judged]]:
    for passage, mentions in batch:
        if settings.scope == "all":
            passage.wanted.update(sentences_with_pronouns(passage))
        for word, _ in (*find_anybody(passage), *find_one_of_them(mentions)):
            number = passage.number_at(word.start)
            passage.wanted.update((number, *sentences_that_may_refer(passage, number)))
        for mention in mentions:
            if any(find_partitive(mention, everybody=True)):
                passage.wanted.add(mention.sentence_number)
            passage.wanted.update(_sentences_for_style(mention, settings.reworder))
    return replace(settings.judge, who=settings.scope != "all")(batch)


def _sentences_for_style(mention: Mention, style: Reworder) -> Iterator[int]:
    """A marked noun may have pronouns. A new noun may show a case that the old one does not."""
    is_marked, may_be_one = mention.form == "inclusive", mention.may_be_singular
    if is_marked and may_be_one:
        passage, number = mention.passage, mention.sentence_number
        later = list(sentences_that_may_refer(passage, number))
        has_pronoun = later or has_masculine_pronoun(passage.text_of(number))
        if has_pronoun or style.term(mention, "sg") or field_term(mention, style.tables):
            yield from (number, *later)
    if len(mention.cells) > 1 and mention.form != "neutral":
        term = style.term(mention, "pl")
        is_open = term and ("nom" if term.gender else "dat", "pl") in mention.cells
        if (
            is_open
            or (term and needs_parse(mention))
            or (is_marked and not mention.second and style.fallback.shows_case)
        ):
            yield mention.sentence_number


def _changes(picked: Picked, settings: RewriteSettings) -> list[Change]:
    """A phrase that would change by half is taken out, with the words that follow it."""
    wordings = settings.reworder.wordings(picked.chosen)
    if settings.style == NEUTRAL:
        wordings |= {word.start: _PERSON for word, _ in find_anybody(picked.passage)}
    pronouns = list(_pronouns(picked, settings.scope == "all"))
    moving = [(word, found) for word, found in pronouns if found.kind != "thing"]
    changes = list(_rendered(picked, settings, wordings, moving))
    explained = {word.start for word, found in pronouns if found.kind == "thing" and found.origin is not None}
    explained.update(word.start for word, found in moving if found.is_sure and found.origin in wordings)
    halves = {
        one.mention.start: Judged(one.mention, Verdict("other", STRAY.id, STRAY.reason))
        for one in changed_by_half(picked, changes, explained)
    }
    if not halves:
        return changes
    every = [halves.get(one.mention.start, one) for one in picked.every]
    chosen = [one for one in picked.chosen if one.mention.start not in halves]
    return [*_changes(picked._replace(every=every, chosen=chosen), settings), *map(left, halves.values())]


def _rendered(
    picked: Picked,
    settings: RewriteSettings,
    wordings: dict[int, Wording],
    pronouns: list[tuple[Variants, Antecedent]],
) -> Iterator[Change]:
    passage, chosen = picked.passage, picked.chosen
    text, everybody, style = passage.text, settings.scope == "all", settings.reworder
    marked = {one.mention.start for one in chosen if one.mention.form == "inclusive"}
    for word, (_, is_sure, origin, _, rivals) in pronouns:
        for doubtful in rivals:  # all must keep both genders
            wordings.pop(doubtful, None)
        # A pronoun that stays must still fit its noun. An "er" after a pair form was left as doubtful.
        if origin in wordings and (not is_sure or (origin in marked and word.part == "personal pronoun")):
            del wordings[origin]
    wordings = sure_wordings(chosen, wordings, {word.start for word, _ in pronouns})
    words = list(doubled_following(passage, _doubled(picked, wordings, style), chosen, wordings))
    words += _indefinite(picked, wordings, everybody)
    origins = {found.origin for _, found in pronouns}
    for word, _ in find_anybody(passage):
        if word.start in origins or not has_relative(text, word):
            forms = dict.fromkeys(word.forms, f"{word.forms['female']} {_PERSON.noun}")
            words.append(word._replace(forms=forms) if word.start in wordings else word)
    for word, (_, is_sure, origin, *_) in pronouns:
        # Where somebody has marked the noun, the pronoun that they left may be meant so.
        if is_sure and (origin not in marked or origin in wordings):
            words.append(word if origin is None else following(word, origin, wordings))
        elif everybody or text[word.start : word.end].lower() == word.forms["male"]:
            [suggested] = style.changes(text, [], {}, [word])
            yield Change(word.start, word.end, None, PRONOUN, suggestion=suggested.replacement)
    yield from _somebody_else(passage, style)
    lexicon = settings.lexicon
    parts = [*find_marked_parts(text, lexicon), *(find_plain_parts(text, lexicon) if everybody else ())]
    parts = [part for part in parts if not passage.is_foreign_at(part.start)]
    roots = _joined_phrases(chosen, words)
    chosen, words = with_owners(chosen, words, wordings)
    for change in style.changes(text, chosen, wordings, words, parts):
        yield change._replace(origin=roots[change.origin]) if change.origin in roots else change


def _somebody_else(passage: Passage, style: Reworder) -> Iterator[Change]:
    """*ein anderer* may as well be a man or a thing of an earlier sentence, so it is only listed."""
    for words in find_somebody_else(passage):
        start, end = words[0].start, words[-1].end
        changes = style.changes(passage.text, [], {}, words)
        moved = (one._replace(start=one.start - start, end=one.end - start) for one in changes)
        yield Change(start, end, None, PRONOUN, suggestion=apply_changes(passage.text[start:end], moved))


def _pronouns(picked: Picked, everybody: bool) -> Iterator[tuple[Variants, Antecedent]]:
    roles = [one.mention._replace(number=one.number) for one in picked.every if one.verdict.is_role_noun]
    cells = {mention.start: verdict.cell for mention, verdict in picked.chosen if verdict.cell}
    cells |= {word.start: cell for word, cell in (*find_anybody(picked.passage), *_one_of_them(picked))}
    for one in _groups(picked):  # einer der Prüfer, der …
        for word in find_partitive(one.mention, everybody):
            cells[word.start] = "nom" if word.forms["male"].endswith("r") else "acc", "sg"
    return find_pronouns(Found(picked.passage, roles), cells, everybody)


def _groups(picked: Picked) -> list[Judged]:
    """The plurals of which *einer* is anybody: those that change, and posts such as *Vorsitzende*."""
    neutral = (one for one in picked.every if one.mention.form == "neutral" and one.verdict.kind == "generic")
    posts = [one for one in neutral if one.mention.ends_in("single_posts")]
    return [one for one in picked.chosen if one.number == "pl"] + posts


def _one_of_them(picked: Picked) -> Iterator[tuple[Variants, Cell]]:
    return find_one_of_them([one.mention._replace(number=one.number) for one in picked.chosen])


def _joined_phrases(chosen: list[Judged], words: list[Variants]) -> dict[int, int]:
    """Nouns that share a word change together: *unser Chef und Gründer*, *Lehrer … seinen Schüler*."""
    owners, roots, has_determiner = {word.start: word.origin for word in words}, dict[int, int](), set()
    for judged in (one for one in chosen if one.number == "sg"):
        mention, phrase = judged.mention, judged.mention.phrase
        partner = (
            mention.partner.start if mention.partner and mention.partner.start in has_determiner else None
        )
        other = owners.get(phrase.start) if phrase.determiner else partner
        if other is not None and other != mention.start:
            roots[mention.start] = roots.get(other, other)
        if phrase.determiner or other is not None:
            has_determiner.add(mention.start)
    return roots


def _doubled(picked: Picked, wordings: Mapping[int, Wording], style: Reworder) -> Iterator[Variants]:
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
    yield from (word for word, _ in _one_of_them(picked))
    for mention, verdict in picked.chosen:
        for word in find_first_half(mention, verdict.cell) if verdict.cell else ():
            if Judged(mention, verdict).number == "sg" or mention.start not in wordings:
                yield following(word, mention.start, wordings)
            else:  # eine oder mehrere Studierende
                own = gender_of_plural(wordings[mention.start].noun) or "female"
                yield in_gender(word, own)._replace(origin=mention.start)
    for one in _groups(picked):
        wording = wordings.get(one.mention.start)
        gender = gender_of_plural(wording.noun) if wording else None
        for word in find_partitive(one.mention, everybody):  # eine der Lehrkräfte
            yield (in_gender(word, gender) if gender else word)._replace(origin=one.mention.start)


def _all_changes(batch: Sequence[Picked], settings: RewriteSettings) -> list[list[Change]]:
    made = [_changes(picked, settings) for picked in batch]
    made = with_suggestions(batch, made, _changes, settings) if settings.suggests else made
    return [
        [with_line_breaks(picked.passage.written, one) for one in own]
        for picked, own in zip(batch, made, strict=True)
    ]


MODE = Mode(_all_changes, _judge, lambda own: PERSONS if own.scope == "all" else frozenset({"generic"}))
