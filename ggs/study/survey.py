"""What a study can measure in its corpus, found out before any training."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ggs.corpus.reader import read_text
from ggs.editing.chunks import passages
from ggs.formats.base.options import ReadOptions
from ggs.german.lexicon import Lexicon, load_lexicon
from ggs.german.nouns import inanimate_nouns
from ggs.german.roles import GENDERS, Gender, Role
from ggs.german.tokens import tokenize
from ggs.io.tables import Table, save_table
from ggs.measure.direction.fit import Recipe
from ggs.measure.direction.words import WordKind, gendered_words
from ggs.measure.ripa import GRAMMATICAL_GENDERS, other_nouns
from ggs.mentions.judge.by_rules import judge_nouns, take_all
from ggs.mentions.syntax.find.finder import find, find_listed
from ggs.mentions.syntax.mention import FORM_OF, Form, Mention
from ggs.mentions.syntax.passage import Passage
from ggs.models.vectors.table import Vectors
from ggs.study.cues import Cues
from ggs.study.folder import Study
from ggs.study.plan import training_options
from ggs.study.runs import FEWEST_MENTIONS, Share, spread_by_frequency
from ggs.support.errors import GgsError, counted
from ggs.train.spacing import spaced_tokens

log = logging.getLogger(__name__)

MOSTLY = 0.5
OFTEN_A_NAME = 0.2
FEW = 3  # pairs, or names of each gender, for a kind of word to count towards a direction
PEERS_A_BAND = 400
OTHER_USES, BACKGROUND = "other uses", "background"


class Surveyed(NamedTuple):
    """A row of words.tsv: a role's masculine or feminine that is frequent enough for a vector."""

    word: str
    gender: Gender
    count: int  # type: ignore[assignment]  # the column's name hides tuple.count
    as_role: float  # the share of its occurrences that are this role in this gender
    own: float  # the share of them that is not from the background
    own_role: float  # the same for the role in all its forms, which rewriting merges
    left_out: str  # why it is not scored


@dataclass
class _Tally:
    tokens: Counter[str] = field(default_factory=Counter)
    roles: Counter[Role] = field(default_factory=Counter)
    as_role: Counter[tuple[str, Gender]] = field(default_factory=Counter)
    bare: Counter[tuple[str, Gender]] = field(
        default_factory=Counter
    )  # those without determiner or adjective
    as_name: Counter[str] = field(default_factory=Counter)
    singulars: Counter[tuple[Role, Form]] = field(default_factory=Counter)

    def __add__(self, other: "_Tally") -> "_Tally":
        return _Tally(*(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True)))

    def share_as_role(self, word: str, gender: Gender, count: int) -> float:
        """Of a word that is often seen to be a name, a bare occurrence is no proof: *Minister Hofreiter*."""
        unsure = self.bare[word, gender] if self.as_name[word] > OFTEN_A_NAME * count else 0
        return min(1, (self.as_role[word, gender] - unsure) / count)


def survey_corpus(study: Study, recipe: Recipe) -> None:
    """Write words.tsv, shares.tsv, other-nouns.tsv and cues.tsv, unless the corpus cannot carry a study."""
    lexicon, cues = load_lexicon(study.folder / "roles.tsv"), Cues()
    own, *background = (_tally(path, study, lexicon, cues) for path in study.sources())
    every, min_count = sum(background, own), training_options(study.plan.training).min_count
    tokens = [token for token, count in every.tokens.most_common() if count >= min_count]
    vocabulary = Vectors(tokens, np.ones((len(tokens), 1), np.float32))
    _check_direction_words(vocabulary, recipe, min_count, bool(background))

    words = list(_words(vocabulary, lexicon, own, every, study))
    if all(word.left_out for word in words):
        supplier = ", and mostly in the corpus itself" if background else ""
        raise GgsError(
            f"no role noun occurs {min_count} times, mostly as that role{supplier}. Give more text."
        )
    save_table(Table(Surveyed._fields, words), study.folder / "words.tsv")
    save_table(Table(Share._fields, _shares(lexicon, words, every)), study.folder / "shares.tsv")
    columns = "word", "count", "grammatical_gender", "peer"
    save_table(Table(columns, _nouns(vocabulary, own, every)), study.folder / "other-nouns.tsv")
    save_table(cues.table(), study.folder / "cues.tsv")
    reasons = Counter(word.left_out for word in words)
    log.info(
        f"{counted(reasons[''], 'role noun')} will be scored. Left out: {reasons[OTHER_USES]:,} that are "
        f"mostly something else, and {reasons[BACKGROUND]:,} that are mostly from the background."
    )


def _tally(path: Path, study: Study, lexicon: Lexicon, cues: Cues) -> _Tally:
    tally, flags = _Tally(), training_options(study.plan.training)
    finder, judge = (find_listed, take_all) if study.plan.follows_paper else (find, judge_nouns)
    for text in passages(read_text([path], ReadOptions(format="text", encoding="utf-8"))):
        tally.tokens.update(spaced_tokens(text, flags.pretokenized, flags.lowercase).decode().split())
        for mention, verdict in judge(finder(Passage(text), lexicon)):
            if verdict.rule in ("name", "surname"):
                tally.as_name[mention.written] += 1
            elif verdict.is_role_noun and mention.form != "neutral":
                tally.roles[mention.role] += 1
                tally.singulars[mention.role, mention.form] += mention.number == "sg"
                for lemma in _lemmas(mention):
                    tally.as_role[lemma] += 1
                    tally.bare[lemma] += mention.phrase.is_bare
                cues.add(mention)
    return tally


def _lemmas(mention: Mention) -> Iterator[tuple[str, Gender]]:
    """Where the mention has the very word that stands for its role and gender. A pair form may have both."""
    written, role = mention.written, mention.role
    for gender, word in zip(GENDERS, (role.masculine, role.feminine), strict=True):
        if (
            word in tokenize(written)
            if mention.second
            else (written, mention.form) == (word, FORM_OF[gender])
        ):
            yield word, gender


def _words(
    vocabulary: Vectors, lexicon: Lexicon, own: _Tally, every: _Tally, study: Study
) -> Iterator[Surveyed]:
    roles: dict[tuple[str, Gender], list[Role]] = {}
    for role in lexicon.roles():
        for gender in GENDERS:
            roles.setdefault((lexicon.token(role, gender, "base"), gender), []).append(role)
    for (word, gender), its_roles in roles.items():
        if (row := vocabulary.find(word)) is not None:
            token = vocabulary.words[row]
            count, mentions = every.tokens[token], sum(every.roles[role] for role in its_roles)
            as_role, share = every.share_as_role(word, gender, count), own.tokens[token] / count
            role_share = sum(own.roles[role] for role in its_roles) / mentions if mentions else share
            left_out = ""
            if as_role <= MOSTLY and not study.plan.follows_paper:
                left_out = OTHER_USES
            elif min(share, role_share) <= MOSTLY:
                left_out = BACKGROUND
            yield Surveyed(word, gender, count, as_role, share, role_share, left_out)


def _shares(lexicon: Lexicon, words: Sequence[Surveyed], every: _Tally) -> list[Share]:
    """The most frequent first. A role that only a rule has made is often a surname: *die Zaunerin*."""
    left_out = {word.word for word in words if word.left_out}
    shares = (
        Share(role.masculine, role.feminine, *(every.singulars[role, FORM_OF[gender]] for gender in GENDERS))
        for role in lexicon.roles()
        if role.source != "derivation" and left_out.isdisjoint((role.masculine, role.feminine))
    )
    frequent = [share for share in shares if sum(share[2:]) >= FEWEST_MENTIONS]
    return sorted(frequent, key=lambda share: (-sum(share[2:]), share))


def _nouns(vocabulary: Vectors, own: _Tally, every: _Tally) -> Iterator[tuple[object, ...]]:
    """A role noun's peers come from the same texts as it does. Things may come from anywhere."""
    things, nouns = inanimate_nouns(), other_nouns(vocabulary)
    counts = {row: every.tokens[vocabulary.words[row]] for row in nouns}
    mostly_own = {
        row: count for row, count in counts.items() if own.tokens[vocabulary.words[row]] > MOSTLY * count
    }
    peers = set(spread_by_frequency(mostly_own, PEERS_A_BAND))
    for row, word in nouns.items():
        if (gender := GRAMMATICAL_GENDERS.get(things.get(word, ""))) or row in peers:
            yield word, counts[row], gender, "yes" if row in peers else "no"


def _check_direction_words(vocabulary: Vectors, recipe: Recipe, min_count: int, has_background: bool) -> None:
    words = gendered_words(vocabulary, recipe.definitions(), recipe.language)
    sides = Counter((word.kind, word.is_female) for word in words)

    def whole(kind: WordKind) -> int:
        return min(sides[kind, True], sides[kind, False])

    kinds = whole("definition"), whole("name"), whole("role")
    if whole("definition") if recipe.method == "paper" else sum(count >= FEW for count in kinds) >= 2:
        return
    remedy = "Choose a larger BACKGROUND" if has_background else "Train it together with a general corpus"
    raise GgsError(
        f"the corpus cannot carry a gender direction. With {min_count} occurrences or more, it has "
        f"{counted(kinds[0], 'pair')} of definition words, {sides['name', True]:,} female and "
        f"{sides['name', False]:,} male first names, and {counted(kinds[2], 'role pair')}. "
        f"{remedy}: make BACKGROUND=CORPUS, with its options in BACKGROUND_FLAGS."
    )
