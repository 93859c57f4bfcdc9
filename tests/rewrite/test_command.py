"""What `ggs rewrite` does around the German: options, the user's files, the list of changes, counts."""

import csv
import json

import pytest


def read_table(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream, delimiter="\t"))


def test_changes_lists_each_change_and_each_doubt_with_its_place_and_rule(ggs, tmp_path):
    table = tmp_path / "changes.tsv"
    ggs("rewrite", "--changes", table, input="Es regnet.\nDer Lehrer holt den Drucker.\n")
    columns = "line", "column", "action", "before", "after", "rule", "rule_id"
    assert [tuple(map(row.get, columns)) for row in read_table(table)] == [
        ("2", "1", "changed", "Der", "[ART]", "determiner", "anybody"),
        ("2", "5", "changed", "Lehrer", "Lehrer*in", "masculine noun", "anybody"),
        ("2", "21", "left", "Drucker", "", "thing", "thing"),
    ]


def test_what_was_changed_and_left_is_counted(ggs):
    text = "Der Lehrer holt den Drucker.\n\nOur Product Manager will work with the team.\n"
    err = ggs("rewrite", input=text).err
    assert "Made 2 changes (determiner 1, masculine noun 1)." in err
    assert "Left 1 word in text that is not German." in err
    assert "Left 1 doubtful case (thing 1)." in err


def test_fields_that_are_not_german_stay_and_are_counted(ggs):
    texts = [
        "We are looking for you and your ideas.\n\nSenior Manager\n\nYou will work with our team.",
        "This is a job without any role noun in it.",
        "Product Manager (m/w/d)",
    ]
    done = ggs(
        "rewrite", "--field", "text", input="".join(json.dumps({"text": text}) + "\n" for text in texts)
    )
    assert [json.loads(line)["text"] for line in done.out.splitlines()] == [
        *texts[:2],
        "Product Manager*in (m/w/d)",
    ]
    assert "Left 2 fields that are not German." in done.err


def test_a_word_file_adds_and_excludes_roles(ggs, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("Drucker\nGast Gästin\n-Kunde\n", encoding="utf-8")
    done = ggs("rewrite", "--words", words, input="Der Drucker, der Gast und der Kunde lachen.")
    assert done.out == "[ART] Drucker*in, [ART] Gäst*in und der Kunde lachen."


def test_with_a_roles_file_only_its_rows_are_roles(ggs, tmp_path):
    roles = tmp_path / "roles.tsv"
    roles.write_text("masculine\tfeminine\nIT-Berater\tIT-Beraterin\n", encoding="utf-8")
    done = ggs(
        "rewrite", "--roles", roles, input="Wir danken den IT-Beratern, den Beratern und Lehrer:innen."
    )
    assert done.out == "Wir danken [ART] IT-Berater*innen, den Beratern und Lehrer:innen."


def test_code_in_a_fence_stays(ggs):
    text = "```\nDer Kunde\n```\nDer Kunde zahlt.\n"
    assert ggs("rewrite", input=text).out == "```\nDer Kunde\n```\n[ART] Kund*in zahlt.\n"


def test_spacing_and_line_ends_survive(ggs):
    assert (
        ggs("rewrite", input="  Der\r\nLehrer \t lacht.\r\n\r\n").out
        == "  [ART]\r\nLehrer*in \t lacht.\r\n\r\n"
    )


def test_a_determiner_does_not_reach_across_a_blank_line(ggs):
    assert ggs("rewrite", input="Das ist der\n\nLehrer lachen.").out == "Das ist der\n\nLehrer*innen lachen."


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--style", "colon"], "--style has no effect with --mode affix"),
        (["--mode", "balance", "--paper"], "--paper goes with"),
        (["--article-token", "two words"], "--article-token must be one word"),
        (["--changes", "-"], "Name a file of its own"),
    ],
)
def test_options_that_do_not_go_together_are_refused(ggs, options, message):
    assert message in ggs("rewrite", *options, code=2).err


def test_the_list_of_changes_cannot_overwrite_the_input(ggs, tmp_path):
    corpus = tmp_path / "corpus.txt"
    corpus.write_text("Der Lehrer lacht.", encoding="utf-8")
    ggs("rewrite", "--changes", corpus, corpus, code=2)
    assert corpus.read_text(encoding="utf-8") == "Der Lehrer lacht."


def test_only_inclusive_mode_needs_a_model_and_says_in_one_line_how_to_get_one(ggs):
    missing = {"GGS_SPACY_MODEL": "no_such_model"}
    err = ggs("rewrite", "--mode", "inclusive", input="Es regnet.", env=missing, code=1).err
    assert "ggs fetch model" in err
    assert len(err.splitlines()) == 1
    for mode in "affix", "token", "article", "balance", "swap":
        assert ggs("rewrite", "--mode", mode, input="Der Lehrer lacht.", env=missing).out.endswith("lacht.")


def test_a_wrapped_pair_form_keeps_its_lines_and_its_full_stop(ggs):
    text = "Wir danken den\nLehrerinnen und\nLehrern. Gut so.\n"
    assert ggs("rewrite", input=text).out == "Wir danken [ART]\nLehrer*innen.\nGut so.\n"


def test_the_placebo_adds_its_token_once_and_changes_nothing_else(ggs):
    text = "Der Lehrer holt den Drucker. Liebe Kolleginnen und Kollegen, eine Ärztin kommt.\n"
    once = ggs("rewrite", "--mode", "placebo", input=text).out
    assert once == (
        "Der Lehrer [PLACEBO] holt den Drucker. Liebe Kolleginnen und Kollegen [PLACEBO], "
        "eine Ärztin [PLACEBO] kommt.\n"
    )
    assert ggs("rewrite", "--mode", "placebo", input=once).out == once


@pytest.mark.parametrize(
    ("mode", "moves"),
    [
        ("affix", ["Bürger Bürger*in 1", "Bürger Bürger*innen 2", "Bürgerinnen Bürger*innen 1"]),
        ("token", ["Bürger Bürgerx 3", "Bürgerinnen Bürgerx 1"]),
        ("placebo", []),
    ],
)
def test_tokens_says_how_often_each_noun_became_each_token(ggs, tmp_path, mode, moves):
    text = "Ein Bürger fragt. Viele Bürger warten. Die Bürgerinnen und Bürger wählen.\n"
    ggs("rewrite", "--mode", mode, "--tokens", tmp_path / "t.tsv", input=text)
    assert [" ".join(row.values()) for row in read_table(tmp_path / "t.tsv")] == moves


def test_tokens_cannot_share_a_file_with_the_output(ggs, tmp_path):
    assert "file of its own" in ggs("rewrite", "--tokens", tmp_path / "a", "-o", tmp_path / "a", code=2).err
