"""Giving a job title exactly one gender tag that names all genders."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ggs.editing.changes import Change
from ggs.editing.editor import PlainSegment
from ggs.german.grammar import table, word_class
from ggs.german.inflection import read_determiner
from ggs.german.tags import Tag, find_tag, find_tags
from ggs.german.unpaired import find_neutral_nouns
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.titles import TAG_REACH, is_section, is_title

MISSING, INCOMPLETE, EXTRA = "missing tag", "incomplete tag", "extra tag"
_SHORT = 400  # characters, too few to tell a posting by
_WORKLOAD = re.compile(r"\d0 ?%")
_TITLE_PART = re.compile(r"[:|•(]|\s[-–—]\s|\b[Aa]ls\s")


def is_job_title(segments: Sequence[PlainSegment], index: int, judged: list[Judged]) -> bool:
    """Whether that segment, a title, names a job that the rest of its document or record offers."""
    segment, title = segments[index].segment, segments[index].text
    if segment.interface or is_section(title):
        return False
    roles, body = list(_heading_roles(title, judged)), _rest(segments, index)
    if tags := find_tags(title):
        is_sure = any(tag.is_full or _follows_role(tag, judged) for tag in tags)
        if is_sure or (find_tag(title) and (roles or segment.is_field or _signs(body) > 0)):
            return True
    if not roles:  # "Verkauf Innendienst", but not "Bund der Steuerzahler"
        is_of_others = any(one.verdict.is_role_noun and one.verdict.kind != "generic" for one in judged)
        is_other = is_of_others or any(one.verdict.rule == "proper-name" for one in judged)
        return segment.is_field and not is_other and any(map(str.isalpha, title)) and offers_job(body)
    named = "|".join(map(re.escape, roles))
    is_described = "§" in body or bool(
        re.search(rf"\b(?:[Dd]er|[Ee]in) (?:{named})\b|\b(?:{named}) ist\b", body)
    )
    needs_no_sign = segment.is_field or (len(body) < _SHORT and not all(map(_may_be_task, roles)))
    if needs_no_sign and not is_described and is_title(title, 0, 0):
        return True
    return _signs(f"{title}\n{body}") + bool(_WORKLOAD.search(title)) > is_described


def offers_job(text: str) -> bool:
    return _signs(text) > 1


def _signs(text: str) -> int:
    """Of a posting. A statute on employment has some of its words too, but far more sections."""
    phrases = set(_hiring().findall(" ".join(text.lower().split())))
    return len(phrases) + any(tag.is_full for tag in find_tags(text)) - text.count("§") // 3


@cache
def _hiring() -> re.Pattern[str]:
    phrases = (phrase.replace("_", " ") for phrase in sorted(word_class("hiring_phrases")))
    return re.compile(rf"\b(?:{'|'.join(phrases)})")


def _rest(segments: Sequence[PlainSegment], index: int) -> str:
    """The other texts of a segment's document or record."""
    start, end = index, index + 1
    while start and segments[start].segment.goes_on:
        start -= 1
    while end < len(segments) and segments[end].segment.goes_on:
        end += 1
    return "\n".join(segments[at].text for at in range(start, end) if at != index)


def _heading_roles(title: str, judged: list[Judged]) -> Iterator[str]:
    """The words for one person that the title is about: not in *Hinweise für den Prüfer* or *Der Prüfer*."""
    spans = [(one.mention.start, one.mention.end) for one in judged if _may_be_job(one)]
    spans += (one[:2] for one in find_neutral_nouns(title, is_title=True) if one.number == "sg")
    spans += (word.span() for word in re.finditer(r"\w+", title) if word[0] in word_class("english_titles"))
    for start, end in spans:
        lead = _TITLE_PART.split(title[:start])[-1].lower().split()
        is_offered = _hiring().search(title.lower()) or not word_class("kinds_of_post").isdisjoint(
            title.split()
        )
        if is_offered or not any(word in table("prepositions") or read_determiner(word) for word in lead):
            yield title[start:end]


def _may_be_task(word: str) -> bool:
    """*Leitung der Sitzungen*."""
    return any(find_neutral_nouns(word, is_title=True)) and not any(find_neutral_nouns(word))


def _may_be_job(one: Judged) -> bool:
    return one.verdict.kind == "generic" and one.number == "sg"


def tags_of(segments: Sequence[PlainSegment], index: int, judged: list[Judged], names_job: bool) -> list[Tag]:
    """Unless the segment `names_job`, *(m)* may be metres, and *(m/w)* a column of a form."""
    text = segments[index].text
    tags = find_tags(text)
    doubtful = [tag for tag in tags if not (names_job or tag.is_full or _follows_role(tag, judged))]
    if any(tag.genders > 1 for tag in doubtful) and _signs(f"{text}\n{_rest(segments, index)}") > 0:
        doubtful = [tag for tag in doubtful if tag.genders == 1]
    return [tag for tag in tags if tag not in doubtful]


def _follows_role(tag: Tag, judged: list[Judged]) -> bool:
    """*Lagerist (m)*, *Leiter Einkauf (m/w)*."""
    near = (one.mention for one in judged if 0 <= tag.start - one.mention.end < TAG_REACH)
    return any(one.end + 1 == tag.start or (tag.genders > 1 and one.has_tag) for one in near)


def mended_tags(text: str, tags: list[Tag], names_job: bool, full: str) -> Iterator[Change]:
    """Of a job title's tags, the last full one stays."""
    kept = max(tags, key=lambda tag: (tag.is_full, tag.start), default=None)
    for tag in tags:
        if names_job and tag != kept:
            yield Change(len(text[: tag.start].rstrip(" ")), tag.end, "", EXTRA)
        elif not tag.is_full:
            yield Change(tag.start, tag.end, full, INCOMPLETE)
    if names_job and not tags:
        end = len(text.rstrip())
        yield Change(end, end, f" {full}", MISSING)
