"""`ggs apply` on tables that are written out here, so that each case can be read."""

import csv
import io

import pytest

COLUMNS = "file record field line column action before after rule context phrase suggestion"
TEXT = "Wir suchen einen Lehrer."
FOLLOWS = "goes with its noun"
CHANGED = (
    {"column": 12, "before": "einen", "after": "eine*n", "rule": "determiner"},
    {"column": 18, "before": "Lehrer", "after": "Lehrer*in", "rule": "masculine noun"},
)
LEFT = tuple(
    row | {"action": "left", "after": "", "suggestion": row["after"], "rule": rule}
    for row, rule in zip(CHANGED, (FOLLOWS, "particular person"), strict=True)
)
NEUTRAL = CHANGED[0] | {"after": "eine"}, CHANGED[1] | {"after": "Lehrkraft"}
ON, OFF, STOP = {"action": "changed"}, {"action": "left"}, None


def table(*rows, context=TEXT):
    out = io.StringIO()
    writer = csv.DictWriter(out, COLUMNS.split(), delimiter="\t")
    writer.writeheader()
    usual = {"file": "-", "line": 1, "action": "changed", "context": context, "phrase": 1}
    writer.writerows(usual | row for row in rows)
    return out.getvalue()


@pytest.mark.parametrize(
    ("written", "article", "noun", "expected"),
    [
        (CHANGED, {}, {}, "eine*n Lehrer*in"),
        (CHANGED, OFF, {}, "einen Lehrer"),
        (CHANGED, {}, OFF, "einen Lehrer"),
        (CHANGED, {}, OFF | {"suggestion": "ist ein Name"}, "einen Lehrer"),
        (CHANGED, {}, OFF | {"suggestion": "ist ein Name", "after": ""}, "einen Lehrer"),
        (CHANGED, {"suggestion": "nein"}, OFF | {"suggestion": "nein"}, "einen Lehrer"),
        (CHANGED, {}, {"suggestion": "gut so"}, "eine*n Lehrer*in"),
        (CHANGED, {}, {"suggestion": "gut so", "after": ""}, STOP),
        (CHANGED, {}, OFF | {"after": "Lehrkraft"}, "einen Lehrer"),
        (CHANGED, {"after": "einen"}, {"after": "Menschen"}, "einen Menschen"),
        (CHANGED, OFF, {"after": "Lehrer"}, "einen Lehrer"),
        (CHANGED, OFF, {"after": "Menschen"}, STOP),
        (CHANGED, OFF, {"after": "Lehrkraft"}, STOP),
        (CHANGED, OFF, {"after": "Lehrer:in"}, STOP),
        (CHANGED, OFF, {"after": "Pädagog*in"}, STOP),
        (CHANGED, {"after": "jede*n"}, OFF, STOP),
        (NEUTRAL, OFF, {}, "einen Lehrer"),
        (NEUTRAL, {}, OFF, "einen Lehrer"),
        (NEUTRAL, OFF, {"after": "Menschen"}, STOP),
        (LEFT, {}, {}, "einen Lehrer"),
        (LEFT, {}, {"suggestion": "bitte lassen"}, "einen Lehrer"),
        (LEFT, {}, {"after": "Lehrer"}, "einen Lehrer"),
        (LEFT, {}, {"after": "Lehrkraft"}, STOP),
        (LEFT, ON, {}, "eine*n Lehrer*in"),
        (LEFT, {}, ON, "eine*n Lehrer*in"),
        (LEFT, {}, ON | {"suggestion": "Pädagog*in"}, "eine*n Pädagog*in"),
        (LEFT, {"after": "eine"}, ON | {"after": "Lehrkraft"}, "eine Lehrkraft"),
        (LEFT, {}, ON | {"suggestion": ""}, "eine*n Lehrer"),
        (LEFT, ON, {"suggestion": "bitte lassen"}, STOP),
        (LEFT, {"suggestion": ""}, ON | {"suggestion": ""}, STOP),
    ],
)
def test_each_way_to_review_a_phrase(ggs, file, written, article, noun, expected):
    path = file("c.tsv", table(written[0] | article, written[1] | noun))
    done = ggs("apply", path, input=TEXT, code=0 if expected else 1)
    assert done.out == (f"Wir suchen {expected}." if expected else "")
    assert expected or "c.tsv, line " in done.err


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({"suggestion": "Lehrer*in"}, "Lehrer*in"),
        ({"after": "Lehrer*in", "suggestion": "nein"} | OFF, "Lehrer"),
    ],
)
@pytest.mark.parametrize("rule", ["adjective", ""])
def test_a_rule_that_does_not_tell_what_a_row_was(ggs, file, rule, edit, expected):
    path = file("c.tsv", table({"column": 18, "before": "Lehrer", "rule": rule} | edit))
    assert ggs("apply", path, input=TEXT).out == f"Wir suchen einen {expected}."


def test_joined_tables_keep_their_phrases_apart(ggs, file, tmp_path):
    a, b = file("in/a.txt", TEXT), file("in/b.txt", TEXT)
    first = table(CHANGED[0] | {"file": a}, CHANGED[1] | {"file": a} | OFF)
    second = table(*(row | {"file": b} for row in CHANGED))
    ggs("apply", file("c.tsv", f"{first}\ufeff{second}{second}"), a, b, "--output-dir", out := tmp_path / "o")
    assert [(out / name).read_text() for name in (a.name, b.name)] == [TEXT, "Wir suchen eine*n Lehrer*in."]


def test_and_those_of_other_records_and_fields(ggs, file):
    places = [{"record": 1, "field": "a"} | OFF, {"record": 1, "field": "b"}, {"record": 2, "field": "a"}]
    path = file("c.tsv", table(*(CHANGED[1] | place for place in places)))
    out = ggs("apply", path, file("p.csv", "a,b\n" + f"{TEXT},{TEXT}\n" * 2)).out
    new = TEXT.replace("Lehrer", "Lehrer*in")
    assert out == f"a,b\n{TEXT},{new}\n{new},{TEXT}\n"


MARKED = [f"Lehrer{ending}" for ending in ("*innen", ":innen", "_innen", "/-innen", "Innen", "(innen)")]
REWRITTEN = [*MARKED, "Lehrerinnen und Lehrer", "Lehrkräfte"]
PLURAL = {"column": 5, "before": "Lehrer", "after": "Lehrer*innen", "rule": "masculine noun"}


@pytest.mark.parametrize("words", REWRITTEN)
@pytest.mark.parametrize("edit", [{}, OFF, {"context": ""}], ids=str)
def test_text_that_is_rewritten_in_any_style_is_refused(ggs, file, words, edit):
    path = file("c.tsv", table(PLURAL | edit, context="Die Lehrer, die Lehrer*innen."))
    done = ggs("apply", path, input=f"Die {words}, die Lehrer*innen.", code=1)
    assert (done.out, "c.tsv, line 2" in done.err) == ("", True)


@pytest.mark.parametrize(
    "after",
    ["Lehrer*innen", "Lehrerschaft", "Lehrer und Lehrerinnen", "Lehrer (alle)", "Lehrer und", "Lehrer 🍎"],
)
def test_a_second_run_in_place_doubles_nothing(ggs, file, after):
    source = file("a.txt", text := "Die Lehrer und wir.")
    path = file("c.tsv", table(PLURAL | {"after": after}, context=text))
    ggs("apply", path, source, "-o", source)
    ggs("apply", path, source, "-o", source, code=1)
    assert source.read_text(encoding="utf-8") == f"Die {after} und wir."


@pytest.mark.parametrize("context", ["Koch 🍳 Łódź", "Koch ?? Lódz", ""])
def test_a_tag_is_added_once_even_if_the_table_lost_letters(ggs, file, context):
    row = {"record": 1, "field": "title", "column": 12, "after": "(m/w/d)", "rule": "missing tag"}
    path, source = file("c.tsv", table(row, context=context)), file("p.csv", "title,n\nKoch 🍳 Łódź,1\n")
    ggs("apply", path, source, "-o", source)
    ggs("apply", path, source, "-o", source, code=1)
    assert source.read_text(encoding="utf-8") == "title,n\nKoch 🍳 Łódź (m/w/d),1\n"


@pytest.mark.parametrize("rest", ["/Erzieher.", " und die Eltern.", "zimmer.", " 🍎.", "*"])
@pytest.mark.parametrize("saved", [str, lambda text: text.encode("cp1252", "replace").decode("cp1252"), None])
def test_the_right_text_is_taken_whatever_follows_the_words(ggs, file, rest, saved):
    text = f"Die Lehrer{rest}"
    path = file("c.tsv", table(PLURAL, context=saved(text) if saved else ""))
    assert ggs("apply", path, input=text).out == f"Die Lehrer*innen{rest}"


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("Lehrerinnen und\nLehrer ", "Leute", "Die Leute lachen."),
        ("Lehrerinnen und\nLehrer ", "Leute\n", "Die Leute\nlachen."),
        (" Lehrerinnen und Lehrer ", " Leute ", "Die Leute lachen."),
    ],
)
def test_the_spaces_around_the_words_stay(ggs, file, before, after, expected):
    path = file("c.tsv", table(PLURAL | {"before": before, "after": after}, context=""))
    assert ggs("apply", path, input="Die Lehrerinnen und\nLehrer lachen.").out == expected
