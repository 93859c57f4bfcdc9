"""Giving a job title exactly one gender tag that names all genders."""

from collections.abc import Iterator

from ggs.editing.changes import Change
from ggs.german.grammar import word_class
from ggs.german.tags import Tag, find_tags
from ggs.german.unpaired import find_neutral_nouns
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.words import bare

MISSING, INCOMPLETE, EXTRA = "missing tag", "incomplete tag", "extra tag"


def is_job_title(title: str, judged: list[Judged], is_field: bool) -> bool:
    """A heading must name a role. A title field need not, but *Bund der Steuerzahler* is no job."""
    words = {bare(part) for word in title.split() for part in word.replace("/", "-").split("-")}
    is_english = not words.isdisjoint(word_class("english_titles"))
    has_role = any(one.verdict.kind == "generic" and one.number == "sg" for one in judged)
    is_neutral = any(one.number == "sg" for one in find_neutral_nouns(title, is_title=True))
    is_of_others = any(one.verdict.is_role_noun and one.verdict.kind != "generic" for one in judged)
    is_other = is_of_others or any(one.verdict.rule == "proper-name" for one in judged)
    may_be_job = is_field and not is_other and any(map(str.isalpha, title))
    return has_role or is_english or is_neutral or may_be_job


def tags_of(text: str, judged: list[Judged], is_title: bool) -> list[Tag]:
    """A lone *(m)* may be metres, so outside a title it counts only after a role noun."""
    ends = {one.mention.end for one in judged}
    return [tag for tag in find_tags(text) if tag.genders > 1 or is_title or tag.start - 1 in ends]


def mended_tags(text: str, tags: list[Tag], is_title: bool, full: str) -> Iterator[Change]:
    """`is_title` is for a job title. Of its tags, the last full one stays."""
    kept = max(tags, key=lambda tag: (tag.is_full, tag.start), default=None)
    for tag in tags:
        if is_title and tag != kept:
            yield Change(len(text[: tag.start].rstrip(" ")), tag.end, "", EXTRA)
        elif not tag.is_full:
            yield Change(tag.start, tag.end, full, INCOMPLETE)
    if is_title and not tags:
        end = len(text.rstrip())
        yield Change(end, end, f" {full}", MISSING)
