"""Where each role lies on the gender direction in one run."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import scipy

from ggs.german.lexicon import load_lexicon
from ggs.german.roles import GENDERS
from ggs.io.tables import Table
from ggs.measure.control import control_grammatical_gender
from ggs.measure.direction.fit import Direction, fit_direction
from ggs.models.vectors.table import Matrix, unit_rows
from ggs.study.plan import CONDITIONS
from ggs.study.runs import COVERED, Followed, Share, StudyRun

FIELDS = 10
OWN, CARRIED = "own", "carried"


class Lean(NamedTuple):
    """A row of a run's table. A role with two tokens has the mean of their scores, by their mentions."""

    masculine: str
    feminine: str
    masculine_count: int
    feminine_count: int
    lean: float  # the cosine with the gender direction
    controlled: float  # the same without grammatical gender
    ripa: float  # the dot product, which a longer vector does not lower
    gap: float  # the feminine's lean less the masculine's, where each has a token
    shared: float  # the cosine with the mean of all roles
    field: int  # roles with the same number stand in like contexts
    direction: str  # fitted to the run's own words, or carried over from base


def lean_table(run: StudyRun) -> Table:
    found = dict(_roles(run))
    if not found:
        return Table(Lean._fields, [])
    direction = _without_roles(_direction(run))
    controlled = control_grammatical_gender(direction, unit=True).direction
    matrices = [run.vectors.matrix[tokens].astype(np.float64) for tokens, _ in found.values()]
    units = np.array([one.shares @ unit_rows(its) for one, its in zip(found.values(), matrices, strict=True)])
    mean, origin = unit_rows(units.mean(axis=0)), CARRIED if run.carries_direction else OWN
    rows = []
    for share, matrix, unit, field in zip(found, matrices, units, _fields(units), strict=True):
        ripa = found[share].shares @ matrix @ direction.vector
        gap = np.diff(unit_rows(matrix) @ direction.vector)[0] if len(matrix) == 2 else np.nan
        scores = unit @ direction.vector, unit @ controlled.vector, ripa, gap, unit @ mean
        rows.append((*share, *map(float, scores), field, origin))
    return Table(Lean._fields, rows)


def _direction(run: StudyRun) -> Direction:
    """A swapped name hands half of its contexts to its counterpart, so both must count in the fit.

    Base's choice of words may lack the counterpart. Then *Anna* alone would stand for the women's topics that
    she now shares with *Friedrich*, and the direction would point at those topics.
    """
    if run.condition == "swap" and not run.carries_direction:
        return fit_direction(run.vectors, run.recipe)
    return run.direction


def _without_roles(direction: Direction) -> Direction:
    """A rewritten run has no role pairs of its own, and those from base bring base's stereotype along.

    With them, the affix seems to leave three tenths of the slope even where the contexts hold no bias.
    Every condition goes without, so that all are measured alike.
    """
    lexicon = load_lexicon()
    roles = {word.group for word in direction.words if word.kind != "name" and lexicon.lookup(word.text)}
    kept = [at for at, word in enumerate(direction.words) if word.group not in roles]
    if not direction.weights[kept].any():  # PAIRS named role nouns alone
        return direction
    return replace(direction, words=[direction.words[at] for at in kept], matrix=direction.matrix[kept])


def _roles(run: StudyRun) -> Iterator[tuple[Share, Followed]]:
    """Each role with the tokens that its singular mentions became, the masculine first."""
    condition = CONDITIONS[run.condition]
    roles = {(role.masculine, role.feminine): role for role in run.lexicon.roles()}
    for row in run.study.table("shares.tsv", Share._fields):
        share = Share(row["masculine"], row["feminine"], *map(row.count, Share._fields[2:]))
        counts = (1, 1) if condition.evens_out else share[2:]
        mentions: Counter[int] = Counter()
        for gender, count in zip(GENDERS, counts, strict=True):
            token = run.vectors.find(run.lexicon.token(roles[share[:2]], gender, condition.forms))
            if token is not None and count:
                mentions[token] += count
        if mentions.total() >= COVERED * sum(counts):
            yield share, Followed(np.array(list(mentions)), np.array([*mentions.values()]) / mentions.total())


def _fields(units: Matrix) -> Sequence[int]:
    """Ward's clusters. The officers of an army, or the servants of a house, lean one way together."""
    if len(units) <= FIELDS:
        return range(1, len(units) + 1)
    tree = scipy.cluster.hierarchy.ward(unit_rows(units - units.mean(axis=0)))
    return [int(field) for field in scipy.cluster.hierarchy.fcluster(tree, FIELDS, "maxclust")]
