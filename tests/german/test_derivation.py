"""The rules against the whole dictionary. `pytest -s` prints the figures that the docs give."""

# ruff: noqa: T201

import pytest

from ggs.german.derivation import derivations, derive, guess_role
from ggs.german.lexicon import load_lexicon
from ggs.io.wordlists import lexicon_rows


@pytest.fixture(scope="module")
def roles():
    return [role for role in load_lexicon().roles() if role.kind == "suffix"]


def declension(role):
    return role.feminine, role.plural, role.form("male", "dat", "sg")


def test_the_rules_alone_find_most_listed_feminines_with_their_masculine(roles):
    found = [role for role in roles if role in [one.role for one in derive(role.feminine)]]
    print(f"feminines found by rule: {len(found)} of {len(roles)}")
    assert len(found) > 0.75 * len(roles)


def test_each_rule_declines_the_listed_roles_as_the_dictionary_does(roles):
    by_rule = {rule.endings.masculine: [] for rule in derivations()}
    for role in roles:
        if ending := max(filter(role.masculine.endswith, by_rule), key=len, default=None):
            by_rule[ending].append(declension(guess_role(role.masculine)) == declension(role))
    results = [right for rights in by_rule.values() for right in rights]
    print(f"declined rightly: {sum(results)} of {len(results)}")
    assert sum(results) > 0.97 * len(results)
    assert [
        end for end, rights in by_rule.items() if len(rights) >= 10 and sum(rights) < 0.9 * len(rights)
    ] == []


def test_no_noun_that_cannot_be_a_role_is_taken_for_one():
    """All forms of neuters, and of feminines without a role's ending."""
    others, possible = set(), set()
    for stem, *cells in lexicon_rows("nouns.tsv"):
        for gender, *endings in map(str.split, cells):
            may_be_role = gender in "mp" or (gender == "f" and stem.endswith(("in", "frau")))
            (possible if may_be_role else others).update(stem + ending.strip("-") for ending in endings)
    forms, lookup = others - possible, load_lexicon().lookup
    alarms = sorted(form for form in forms if any(one.role.kind == "suffix" for one in lookup(form)))
    print(f"false alarms: {len(alarms)} of {len(forms)}: {alarms}")
    assert len(forms) > 100_000
    assert len(alarms) < len(forms) / 20_000


@pytest.mark.parametrize("row", lexicon_rows("derivation.tsv")[1:], ids=lambda row: row[0])
def test_each_rule_does_to_its_example_what_its_row_says(row):
    *_, proves, example = row
    found = [(one.gender, "thing" in one.doubts) for one in derive(example)]
    if proves == "none":
        assert found == ([("female", False)] if example.endswith("in") else [])
    else:
        assert found[0] == ("male", proves != "person")
