import json

import pytest

from tests.corpus.conftest import records_of

ONE, TWO = '{"title": "Arzt", "firma": {"title": "Arzt AG"}, "n": 1.50}', '{"Title":"Koch","n":1E3}'
SHAPES = {
    "list": f"[{ONE},\n {TWO}]",
    "wrapped": f'\ufeff{{"meta": {{"n": 2}}, "links": [{{"a": 1}}], "result": {{"jobs": [{ONE}, {TWO}]}}}}',
    "feed with a title": f'{{"items": [{ONE}, {TWO}], "title": "Arzt"}}',
    "nested": f'[{{"job": {ONE}}}, {{"job": {TWO}}}]',
    "two lists": f'{{"bern": [{ONE}], "ulm": [{TWO}]}}',
    "by id": f'{{"4711": {ONE}, "4712": {TWO}}}',
    "lines": f"{ONE}\r\n\r\n{TWO}",
    "long first line": f'{ONE[:-1]}, "x": "{"x" * 400_000}"}}\n{TWO}\n',
}


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_postings_are_found_in_any_usual_shape(ggs, edit, file, text):
    path = file("postings", text)
    assert ggs("read", "--field", "title", path).out == "Arzt\nKoch\n"
    records = records_of(path, fields=("title",))
    assert [(record.number, record.value("n")) for record in records] == [(1, "1.50"), (2, "1E3")]
    out, _ = edit(path, {"Arzt": "Ärzt*in"}, fields=("title",))
    assert out.decode() == text.replace("Arzt", "Ärzt*in", 1)


def test_a_field_reaches_nested_keys_and_lists(ggs):
    text = '{"title": "a", "firma": {"title": "b"}, "tasks": [{"x": "c"}, {"x": "d"}], "tags": ["e", "f"]}'
    fields = ["--field", "Firma.title", "--field", "title", "--field", "tasks", "--field", "tags"]
    assert ggs("read", *fields, input=text).out == "b\na\nc\nd\ne\nf\n"
    assert '"firma.title"' in ggs("read", "--field", "title", input=text).err
    assert ggs("read", input='["a", "b"]').out == "a\nb\n"


def test_a_field_with_two_meanings_is_not_guessed(ggs):
    text = '[{"job": {"name": "a"}, "firma": {"name": "b"}}]'
    assert '"job.name", "firma.name"' in ggs("read", "--field", "name", input=text, code=1).err


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            r'{"text": "\u00DCber\/ \"Arzt\"\n\ud83d\ude00"}',
            r'{"text": "\u00DCber\/ \"\u00c4rzt*in\"\n\ud83d\ude00"}',
        ),
        (
            r'{"text": "\u003cb\u003eArzt\u003c/b\u003e für"}',
            r'{"text": "\u003cb\u003eÄrzt*in\u003c/b\u003e für"}',
        ),
        (r'{"text": "K\u00F6chin \ud83d"}', r'{"text": "K\u00F6ch*in \ud83d"}'),
    ],
)
def test_escapes_stay_and_new_letters_follow_their_style(edit, file, before, after):
    assert edit(file("a.json", before), {"Arzt": "Ärzt*in", "Köchin": "Köch*in"})[0].decode() == after


def test_columns_in_place_of_records_are_read_with_a_warning(ggs):
    result = ggs("read", input='{"text": {"0": "a", "1": "b"}, "n": {"0": 1, "1": 2}}')
    assert result.out == "a\nb\n"
    assert "holds columns" in result.err


def test_records_without_the_field_are_counted(ggs):
    result = ggs("read", input='{"text": "a"}\n{"text": null}\n{"text": NaN}\n{"other": 1}\n')
    assert result.out == "a\n"
    assert '"text" in 3 records' in result.err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"text": "a"},\n{"text": "b', "line 2: broken JSON"),
        ('{"data": [{"text": "a"}', "may be cut off"),
        ('[{"text": "a"}]]', "extra data"),
        ('{"text": "a"}\n{"text": b}\n', "line 2: broken JSON"),
        ('[{"title": "a", "firma": {"ort": "b"}}]', "Its keys are title, firma.ort."),
    ],
)
def test_bad_json_gets_one_message_and_no_output(ggs, text, message):
    result = ggs("read", input=text, code=1)
    assert message in result.err
    assert result.out == ""


def test_skip_bad_goes_past_a_broken_line_and_a_rewrite_keeps_it(ggs, edit, file):
    path = file("a.jsonl", 'Arzt\n{"text": "Arzt\n{"text": "Arzt"}\n')
    result = ggs("read", "--skip-bad", path)
    assert result.out == "Arzt\n"
    assert "2 bad records" in result.err
    assert edit(path, {"Arzt": "Koch"}, skip_bad=True)[0] == b'Arzt\n{"text": "Arzt\n{"text": "Koch"}\n'


def test_real_postings_change_only_in_their_field(edit, data):
    path = data / "jobs" / "arbeitnow.json"
    assert edit(path, {}, fields=("description",))[0] == path.read_bytes()
    expected = json.loads(path.read_bytes())
    for posting in expected["data"]:
        posting["title"] = posting["title"].replace("Manager", "Manager*in")
    assert json.loads(edit(path, {"Manager": "Manager*in"}, fields=("title",))[0]) == expected


def audited(ggs, content, *options):
    rows = ggs("audit", "--judge", "rules", *options, input=content).rows
    return [(row["title"], row["masculine"]) for row in rows]


def test_the_list_of_the_bundesagentur_needs_no_field(ggs, spacy_model):
    postings = [
        {"stellenangebotsTitel": title, "stellenangebotsBeschreibung": f"Wir suchen einen {title}."}
        for title in ("Koch", "Arzt")
    ]
    content = json.dumps({"ergebnisliste": postings, "facetten": [{"ort": "Ulm"}] * 50})
    assert audited(ggs, content) == [("Koch", "2"), ("Arzt", "2")]


def test_a_posting_without_a_text_is_audited_and_does_not_get_that_of_its_company(ggs, spacy_model):
    content = (
        '{"title": "Koch", "firma": {"description": "Wir suchen Mitarbeiter."}}\n'
        '{"title": "Arzt", "description": "Wir suchen einen Arzt."}\n'
    )
    assert audited(ggs, content) == [("Koch", "1"), ("Arzt", "2")]
    assert audited(ggs, content, "--field", "description") == [("Koch", "1"), ("Arzt", "2")]


@pytest.mark.parametrize("copies", [1, 2])
def test_of_a_schema_org_graph_only_the_posting_is_read(ggs, copies, spacy_model):
    graph = [
        {"@type": "WebSite", "description": "Das Portal für Heimwerker"},
        {"@type": "JobPosting", "title": "Tischler", "description": "<p>Wir suchen einen Tischler.</p>"},
    ]
    content = (json.dumps({"@context": "https://schema.org", "@graph": graph}) + "\n") * copies
    assert audited(ggs, content) == [("Tischler", "2")] * copies
    assert ggs("read", "--field", "description", input=content).out == "Wir suchen einen Tischler.\n" * copies
