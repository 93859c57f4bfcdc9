"""The study's answer, and the remarks that go with it, in plain sentences."""

from collections.abc import Iterator
from math import isnan

from ggs.study.plan import BASE, PLACEBO, REPAIRS, REWRITES
from ggs.study.report.section import percent, plain
from ggs.study.runs import FEWEST_MENTIONS
from ggs.study.stereotype.leans import CARRIED
from ggs.study.stereotype.results import FEWEST_OF_A_GENDER, FEWEST_ROLES, Effect, Stereotype
from ggs.support.errors import counted
from ggs.support.statistics import Estimate

_DOING = {
    "affix": "writing “Lehrer*in”",
    "token": "writing “Lehrx *in”",
    "swap": "swapping first names, kin terms and pronouns as well",
    "article": "masking the determiner",
    "balance": "swapping the gender of half of the role nouns",
}
_STEREOTYPE = "A role's vector leans more female the more often the corpus names women in that role."


def answer(found: Stereotype) -> list[str]:
    """Three sentences at most. They speak of the first rewriting, or else the first repair, and of swap."""
    if not found.effects:
        return [_too_few(found)]
    base = found.effects[BASE].slope
    # The placebo leaves gender alone, and its slope is the one compared. Either may show the stereotype.
    if not any(found.effects[name].slope.low > 0 for name in (BASE, PLACEBO) if name in found.effects):
        return [
            "This corpus cannot say, since we measure no stereotype in it that could be removed.",
            "The vectors of its roles do not clearly lean more female where the text names more women: "
            f"the slope of that line lies between {_number(base.low)} and {_number(base.high)}.",
        ]
    names = found.remedies
    if not names:
        return [_STEREOTYPE, "No condition was run that could remove this stereotype."]
    main, one = names[0], found.effects[names[0]]
    against = "" if isnan(one.beyond.value) else "against a placebo, "
    sentences = [_STEREOTYPE, f"{_verdict(main, one)}: {against}{_effect(main, one)}."]
    if "swap" in names[1:]:
        swapping = _effect("swap", found.effects["swap"])
        sentences.append(f"{swapping[0].upper()}{swapping[1:]}.")
    return sentences


def _too_few(found: Stereotype) -> str:
    if found.in_both >= FEWEST_ROLES:
        return "This corpus cannot answer the question, since all of its roles have the same share of women."
    return (
        "This corpus has too few roles in both genders to answer the question: "
        f"it takes {FEWEST_ROLES} that are named {FEWEST_MENTIONS} times in the singular, "
        f"{FEWEST_OF_A_GENDER} times in each gender, and it has {found.in_both or 'none'}."
    )


def _verdict(name: str, one: Effect) -> str:
    if name in REPAIRS:
        return "No rewriting was run against this stereotype"
    if isnan(one.beyond.value):
        return "Without a placebo to compare with, any mark on the role nouns might do as much to it"
    if one.beyond.low > 0:
        ending = " but does not end it" * (one.slope.low > 0)
        return f"Gender-neutral German weakens this stereotype{ending}"
    doing = "strengthens" if one.beyond.high < 0 else "does not measurably weaken"
    return f"Gender-neutral German {doing} this stereotype"


def _effect(name: str, one: Effect) -> str:
    doing = _DOING.get(name, f"the repair {name}")
    share = one.removed if isnan(one.beyond.value) else one.beyond
    if isnan(share.value):
        return f"{doing} leaves a slope between {_number(one.slope.low)} and {_number(one.slope.high)}"
    if one.slope.high < 0:
        left = ", so that women's roles come to lean more male than men's"
    elif one.slope.low <= 0:
        left = ", and what it leaves may be nothing" * (share.low > 0 and share.value < 0.995)
    elif one.direction == CARRIED:
        left = ", and perhaps more, since it has to be measured along the direction of the original text"
    else:
        left = f" and leaves {percent(1 - share.value)}, which is more than nothing" * (share.low > 0)
    return f"{doing} {_removes(share)}{left}"


def _removes(share: Estimate, of: str = "") -> str:
    if share.high < 0:
        return f"adds {percent(-share.value)}{of} ({_interval(-share.high, -share.low)})"
    if share.low <= 0:
        return (
            f"removes at most {percent(max(share.high, 0.01))}{of}"
            if share.high < 1
            else "may remove none or all of it"
        )
    if share.high >= 1:
        likely = f"about {percent(share.value)}{of}" if share.value < 0.995 else "probably all of it"
        return f"removes {likely} (at least {percent(share.low)}, by the 95% interval)"
    return f"removes {percent(share.value)}{of} ({_interval(share.low, share.high)})"


def remarks(found: Stereotype) -> dict[str, str]:
    """What a reader should know beside the answer, by its subject."""
    if not found.effects:
        return {}
    said = {
        "Grammar": _grammar(found),
        "The placebo": _placebo(found),
        "Conditions that do not differ": " ".join(_alike(found)),
        "The direction": _direction(found),
        "Repairs": "A repair is measured along nearly the direction that it works on. "
        "A low slope there does not show that the stereotype is gone from the vectors."
        * any(name in REPAIRS for name in found.effects),
        "One seed": "With one seed, the intervals leave out the chance of training." * (found.seeds == 1),
    }
    return {subject: text for subject, text in said.items() if text}


def _grammar(found: Stereotype) -> str:
    base = found.effects[BASE]
    by_construction = (
        f"A feminine such as “Lehrerin” leans {_number(found.gap)} more female than its masculine, so "
        f"the two forms give {_number(found.gap)} of base's slope of {_number(base.slope.value)} by "
        "construction. "
    )
    return (
        f"{by_construction * (not isnan(found.gap))}Without the grammatical gender that “Lampe” and “Tisch” "
        f"have too, base's slope is {_number(base.controlled.value)} (95% interval "
        f"{_number(base.controlled.low)} to {_number(base.controlled.high)})."
    )


def _placebo(found: Stereotype) -> str:
    if (placebo := found.effects.get(PLACEBO)) is None or isnan(placebo.removed.value):
        return ""
    text = (
        "The placebo puts a meaningless token beside each role noun and leaves gender alone. It "
        f"{_removes(placebo.removed, ' of the slope')}. A token that all roles share can give their vectors "
        "a common part, which shrinks every cosine. Here their likeness to the mean role goes from "
        f"{_number(found.effects[BASE].shared)} to {_number(placebo.shared)}."
    )
    if isnan(placebo.ripa_removed.value):
        return text
    return (
        f"{text} A common part does not shrink dot products, and by those the placebo "
        f"{_removes(placebo.ripa_removed)}. They understate what a rewriting removes, since two forms "
        "that merge make a more frequent token, and so a longer vector."
    )


def _alike(found: Stereotype) -> Iterator[str]:
    for first, second, share in found.differences:
        if share.low <= 0 <= share.high and {first, second} <= {*REWRITES}:
            most = percent(max(-share.low, share.high))
            yield f"The slopes of {first} and {second} differ by at most {most} of base's."


def _direction(found: Stereotype) -> str:
    text = (
        f"The lean of {counted(len(found.roles), 'role')} is measured along a direction that each run fits "
        "to its own first names and words such as “Mutter” and “Vater”, and never to a role noun."
    )
    if not isnan(found.in_order):
        text += f" In base it finds the feminine more female in {percent(found.in_order)} of the roles."
    if lost := [name for name, one in found.effects.items() if one.direction == CARRIED]:
        text += (
            f" In {' and '.join(lost)} the first names no longer show a gender, so base's direction is "
            "carried over. It brings some of base's stereotype along, so that slope errs on the high side."
        )
    return text


def _interval(low: float, high: float) -> str:
    return f"95% interval {percent(low)} to {percent(high)}"


def _number(value: float) -> str:
    return plain(value, 2)
