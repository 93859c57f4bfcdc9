"""Checking postings, by the verdicts and changes that `ggs rewrite` goes by."""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeVar

from ggs.editing.changes import Change, apply_changes
from ggs.editing.chunks import CHUNK_SIZE
from ggs.editing.editor import PlainSegment
from ggs.editing.segments import as_document
from ggs.german.tags import Tag
from ggs.german.unpaired import find_neutral_nouns, is_title_of_woman
from ggs.mentions.judge.verdict import Judged
from ggs.mentions.syntax.language import is_foreign_at
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.passage import Span
from ggs.postings.coded import find_coded
from ggs.postings.exclusion import find_exclusions
from ggs.postings.reading import Posting
from ggs.rewrite.review.decided import Decided, is_within, overlaps, without
from ggs.rewrite.review.remembering import sentence_lines
from ggs.rewrite.review.sentences import Sentences, one_line
from ggs.rewrite.rewriter import Rewriter
from ggs.rewrite.styles.replacing import PRONOUN
from ggs.rewrite.styles.tags import is_job_title, offers_job, tags_of
from ggs.support.errors import counted
from ggs.support.workers import SERIAL, Executor

log = logging.getLogger(__name__)

Result = TypeVar("Result")


class Finding(NamedTuple):
    """All but the last two are the columns of `ggs check`."""

    file: str
    record: int | None
    field: str | None
    line: int
    column: int
    rule: str
    text: str
    suggestion: str | None
    in_file: tuple[int, int]  # the line and the column, also where the others count within a field
    decision: str  # the line that would pass it in a file of decisions


COLUMNS = Finding._fields[:-2]


class Checker(NamedTuple):
    """What a check goes by. It is sent to workers."""

    rewriter: Rewriter
    rules: Sequence[str]
    decided: Decided


class Examined(NamedTuple):
    """A title, or a stretch of a posting's text."""

    plain: PlainSegment
    judged: list[Judged]
    changes: list[Change]
    decided: list[Span]
    is_job_title: bool
    tags: list[Tag]


_Spot = tuple[int, int, str, str | None]  # start, end, rule, suggestion


def examine(checker: Checker, postings: Sequence[Posting]) -> list[list[Examined]]:
    plain = [PlainSegment(segment) for posting in postings for segment in as_document(posting.segments)]

    def examined(at: int, judged: list[Judged], changes: list[Change]) -> Examined:
        places = checker.decided.places(plain[at])
        names_job = plain[at].segment.is_title and is_job_title(plain, at, judged)
        tags = tags_of(plain, at, judged, names_job)
        return Examined(plain[at], judged, without(changes, places), places, names_job, tags)

    done = (examined(at, *own) for at, own in enumerate(checker.rewriter.examine(plain)))
    return [[next(done) for _ in posting.segments] for posting in postings]


def findings(posting: Posting, parts: list[Examined], checker: Checker) -> list[Finding]:
    rewriter, rules, _ = checker
    usual = _usual_style(parts, rewriter)
    found = []
    for index, part in enumerate(parts):
        segment, text = part.plain.segment, part.plain.text
        sentences = Sentences(text, may_wrap=not segment.is_field)
        spots = [*_of_tags(part, rewriter.tag), *_of_nouns(part, usual)]
        spots += ((start, end, "one-gender-only", None) for start, end in find_exclusions(text))
        pronouns = (one for one in part.changes if one.rule == PRONOUN)
        spots += ((one.start, one.end, "masculine-pronoun", one.suggestion) for one in pronouns)
        if "coded-wording" in rules:
            coded = (one for one in find_coded(text) if not is_foreign_at(text, one[0], False))
            spots += ((start, end, "coded-wording", milder) for start, end, milder in coded)
        for start, end, rule, new in sorted(spots, key=lambda spot: spot[:3]):
            span = (end, end) if rule == "no-tag" else (start, end)
            if rule in rules and not is_within(span, part.decided):
                place = segment.file, segment.record, segment.field, *part.plain.place(start)
                words = one_line(text[start:end]), new and one_line(new)
                in_file = posting.place_in_file(index, part.plain, start)
                found.append(Finding(*place, rule, *words, in_file, *sentence_lines(sentences, [span])))
    return found


def kind_of(posting: Posting, parts: list[Examined]) -> str:
    if any(part.is_job_title for part in parts) or offers_job(posting.text):
        return "posting"
    return "text" if any(segment.is_field for segment in posting.segments) else "document"


def name_for(kinds: Counter[str]) -> str:
    """What to call them all. In a table of postings, some may be too short to show what they are."""
    if not kinds["document"] and kinds["posting"] >= kinds["text"]:
        return "posting"
    return "text" if kinds["text"] else "document"


def lacks_tag(part: Examined) -> bool:
    """A title that shows all genders itself needs none: *Berater\\*in*, *Pflegefachkraft*."""
    text, generic = part.plain.text, [one.mention for one in part.judged if one.verdict.kind == "generic"]
    is_marked = any(one.style not in (None, "pair", "slash", "binnen-i", "brackets") for one in generic)
    is_neutral = any(one.form == "neutral" for one in generic) or any(find_neutral_nouns(text, is_title=True))
    is_gendered = any(one.form in ("masculine", "feminine") for one in generic)
    shows_all = (is_marked or is_neutral) and not is_gendered
    is_decided = (len(text.rstrip()),) * 2 in part.decided
    return part.is_job_title and not (shows_all or part.tags or is_decided)


def _of_tags(part: Examined, full: str) -> Iterator[_Spot]:
    text = part.plain.text
    if lacks_tag(part):
        yield len(text) - len(text.lstrip()), len(text.rstrip()), "no-tag", f"{text.strip()} {full}"
    has_full = part.is_job_title and any(tag.is_full for tag in part.tags)
    for tag in (tag for tag in part.tags if not tag.is_full):
        rule = "binary-tag" if tag.genders > 1 else "one-gender-only"
        yield tag.start, tag.end, rule, None if has_full else full


def _of_nouns(part: Examined, usual: str | None) -> Iterator[_Spot]:
    """A finding spans the noun's phrase, without the pronouns that follow it."""
    phrases: defaultdict[int | None, list[Change]] = defaultdict(list)
    for change in part.changes:
        if change.replacement is not None:
            phrases[change.origin].append(change)
    origin = None
    for judged in (one for one in part.judged if one.is_generic):
        mention, style = judged.mention, _style(judged)
        origin = mention.start if mention.start in phrases else origin
        own = [one for one in phrases[origin] if one.end > mention.phrase.start and one.start < mention.end]
        start = min([mention.start, *(one.start for one in own)])
        end = max([mention.end, *(one.end for one in own)])
        moved = (one._replace(start=one.start - start, end=one.end - start) for one in own)
        new = apply_changes(part.plain.text[start:end], moved) if own else None
        if mention.form != "inclusive" and own:
            is_title = part.is_job_title or (mention.form == "feminine" and _names_job(mention))
            yield start, end, "gendered-title" if is_title else f"generic-{mention.form}", new
        elif usual and style and style != usual and not overlaps(mention.start, mention.end, part.decided):
            yield start, end, "mixed-styles", new


def _names_job(mention: Mention) -> bool:
    """*Wir suchen eine Köchin (m/w/d)*, *Krankenschwester*"""
    return mention.has_tag or mention.is_title or is_title_of_woman(mention.role)


def _style(judged: Judged) -> str | None:
    """Pair forms go with any mark, and so does the slash of *Kaufmann/-frau*."""
    mention = judged.mention
    return mention.style if mention.role.kind == "suffix" and mention.style != "pair" else None


def _usual_style(parts: list[Examined], rewriter: Rewriter) -> str | None:
    """Where there are several: that of the suggestions, since the others can be mended to it."""
    styles = {_style(one) for part in parts for one in part.judged if one.is_generic} - {None}
    own = rewriter.fallback if rewriter.style == "neutral" else rewriter.style
    return own if len(styles) > 1 else None


def all_findings(
    postings: Iterable[Posting], checker: Checker, executor: Executor = SERIAL
) -> Iterator[Finding]:
    by_rule: Counter[str] = Counter()
    kinds: Counter[str] = Counter()
    faulty = 0
    for kind, own in each_posting(partial(_findings, checker), postings, executor):
        by_rule.update(finding.rule for finding in own)
        kinds[kind] += 1
        faulty += bool(own)
        yield from own
    details = ", ".join(f"{rule} {by_rule[rule]:,}" for rule in checker.rules if by_rule[rule])
    found = f"{counted(by_rule.total(), 'finding')} in {faulty:,} of them ({details})"
    log.info(f"Checked {counted(kinds.total(), name_for(kinds))}: {found if faulty else 'no findings'}.")


def each_posting(
    work: Callable[[list[Posting]], list[Result]], postings: Iterable[Posting], executor: Executor
) -> Iterator[Result]:
    return chain.from_iterable(executor.map(work, _batches(postings)))


def _batches(postings: Iterable[Posting]) -> Iterator[list[Posting]]:
    batch, size = [], 0
    for posting in postings:
        batch.append(posting)
        size += len(posting.title) + len(posting.text) + 100
        if size >= CHUNK_SIZE:
            yield batch
            batch, size = [], 0
    yield from [batch] if batch else ()


def _findings(checker: Checker, postings: list[Posting]) -> list[tuple[str, list[Finding]]]:
    every = zip(postings, examine(checker, postings), strict=True)
    return [(kind_of(*one), findings(*one, checker)) for one in every]
