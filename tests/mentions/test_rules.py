"""Each rule does to its example what `ggs help rules` says, and every command goes by the same verdicts."""

import csv
import re
from collections import Counter

import pytest

from ggs.german.grammar import word_class
from ggs.mentions.judge.cited import LABEL, LAW, QUOTATION
from ggs.mentions.judge.table import RULES
from ggs.rewrite.review.rows import OTHER_RULES, id_of

BY_RULES = "--judge", "rules"
NO_MODEL = {"GGS_SPACY_MODEL": "none"}


def plain(example):
    """The text without its brackets, and the column at which they stood."""
    return re.sub(r"[][]", "", example), str(example.index("[") + 1)


EXAMPLES = "\n\n".join(plain(rule.example)[0] for rule in RULES)


def changes(ggs, tmp_path, *args, **keywords):
    ggs("rewrite", *args, "--changes", tmp_path / "changes.tsv", **keywords)
    with (tmp_path / "changes.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_a_rule_decides_its_example_and_needs_the_model_only_if_it_says_so(ggs, spacy_model, rule):
    text, column = plain(rule.example)
    parsed, unparsed = (
        next(row for row in ggs("mentions", *BY_RULES, input=text, env=env).rows if row["column"] == column)
        for env in (None, NO_MODEL)
    )
    assert (parsed["rule"], parsed["verdict"]) == (rule.id, rule.kind or "particular")
    assert (unparsed["rule"] == rule.id) != rule.needs_parse


@pytest.mark.parametrize("reason", OTHER_RULES)
def test_a_word_without_a_verdict_has_a_rule_too(ggs, spacy_model, tmp_path, reason):
    options, example = OTHER_RULES[reason]
    rows = changes(ggs, tmp_path, *options.split(), *BY_RULES, input=plain(example)[0])
    word = re.search(r"\[(.*)\]", example)[1].replace("**", "")
    assert (word, reason, id_of(reason)) in [(row["before"], row["rule"], row["rule_id"]) for row in rows]


def test_help_lists_every_rule_once_and_in_order(ggs):
    listed = re.findall(r"^  (\S+)", ggs("help", "rules").out, re.MULTILINE)
    assert listed == [rule.id for rule in RULES] + list(map(id_of, OTHER_RULES))
    assert len(set(listed)) == len(listed)


@pytest.mark.parametrize("style", ["star", "pair"])
def test_rewrite_changes_just_the_generic_nouns_and_names_their_rules(ggs, judge, tmp_path, style):
    rows = changes(ggs, tmp_path, "--mode", "inclusive", "--style", style, *judge, input=EXAMPLES)
    gendered = [row for row in ggs("mentions", *judge, input=EXAMPLES).rows if row["form"] != "neutral"]
    assert {(row["line"], row["rule_id"], row["action"]) for row in rows} == {
        (row["line"], row["rule"], "changed" if row["verdict"] == "generic" else "left") for row in gendered
    }


def test_extract_roles_counts_the_nouns_that_have_a_number(ggs):
    rows = ggs("mentions", *BY_RULES, input=EXAMPLES, env=NO_MODEL).rows
    masculine = Counter(row["lemma"] for row in rows if row["number"] and row["gender"] in ("male", "both"))
    counted = {
        row["masculine"]: int(row["masculine_count"]) for row in ggs("extract-roles", input=EXAMPLES).rows
    }
    assert +Counter(counted) == masculine


def test_on_real_postings_the_commands_agree(ggs, judge, data, tmp_path):
    options = *judge, "--field", "title", "--field", "description", data / "jobs" / "jobs-ch.csv"

    def places(rows):
        return {(row["record"], row["field"], row["line"], row["column"]) for row in rows}

    masculine = [row for row in ggs("mentions", *options).rows if row["form"] == "masculine"]
    generic = [row for row in masculine if row["verdict"] == "generic"]
    made = changes(ggs, tmp_path, "--mode", "inclusive", *options)
    assert 100 < len(generic) < len(masculine)
    same = [row for row in generic if row["lemma"][:-1] + "n" == row["text"]]  # des*der Angestellten
    same += [row for row in generic if row["lemma"].rpartition("-")[2] in word_class("english_titles")]
    same += [row for row in made if row["rule"] in (QUOTATION, LABEL, LAW)]
    changed = places(row for row in made if row["rule"] == "masculine noun")
    assert places(generic) - places(same) <= changed <= places(generic)
    audited = Counter({row["record"]: int(row["masculine"]) for row in ggs("audit", *options).rows})
    german = {row["record"] for row in ggs("audit", *options, env=NO_MODEL).rows if row["language"] == "de"}
    counted = generic + [row for row in masculine if row["rule"] == "contrast"]
    assert +audited == Counter(row["record"] for row in counted if row["record"] in german)
