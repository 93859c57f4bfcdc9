"""Not every document is a posting: rules about tags hold only for titles that name a job."""

import json

import pytest

pytestmark = pytest.mark.usefixtures("spacy_model")
BY_RULES = "--judge", "rules"
MEND = "rewrite", "--mode", "inclusive", "--mend-tags", *BY_RULES
OFFER = "Wir bieten gute Arbeit in Vollzeit. Ihre Bewerbung lesen wir gern."
PROSE = "Es regnet seit Tagen, und niemand weiß, wann es wieder aufhört. " * 8
DOCUMENTS = [
    ("Koch", "Es geht los.", True),
    ("Koch", PROSE + OFFER, True),
    ("Ausbildung zum Elektroniker", PROSE + OFFER, True),
    ("Wir suchen einen Koch", "Es geht los.", True),
    ("Koch", PROSE, False),
    ("Ein Koch packt aus", "Es geht los.", False),
    ("Koch gewinnt einen Preis", "Es geht los.", False),
    ("§ 6 Prüfer", "Es geht los.", False),
    ("Artikel 6 Kassenprüfer", "Es geht los.", False),
    ("Dritter Abschnitt: Prüfer", OFFER, False),
    ("Kassenprüfer", "Der Kassenprüfer wird gewählt.", False),
    ("Kassenprüfer", "Es gilt § 7.", False),
    ("Der Prüfer", "Es geht los.", False),
    ("Hinweise für den Mieter", "Es geht los.", False),
    ("Leitung der Sitzungen", "Es geht los.", False),
    ("Turnier der Jugend (m/w)", "Geschlecht (m/w) und Größe (m) angeben.", False),
]


def test_only_the_title_of_a_job_gets_a_tag(ggs, file, tmp_path):
    for number, (title, text, _) in enumerate(DOCUMENTS):
        file(f"in/{number:02}.md", f"# {title}\n\n{text}\n")
    folder, jobs = tmp_path / "in", [is_job for *_, is_job in DOCUMENTS]
    ggs(*MEND, folder, "--output-dir", tmp_path / "out")
    assert ["m/w/d" in path.read_text() for path in sorted((tmp_path / "out").iterdir())] == jobs
    rows = ggs("check", *BY_RULES, "--ignore", "generic-masculine", folder, code=3).rows
    assert {int(row["file"][-5:-3]) for row in rows} == {at for at, is_job in enumerate(jobs) if is_job}
    rows = ggs("audit", *BY_RULES, folder).rows
    assert (
        [bool(row["suggested_title"]) for row in rows]
        == [row["untagged_title"] == "1" for row in rows]
        == jobs
    )


def test_a_field_named_title_is_a_job_without_a_role_only_in_a_posting(ggs):
    records = [("Verkauf Innendienst", OFFER), ("Jahresbericht 2024", PROSE), ("Koch (m/w/i/t)", "Hallo.")]
    text = "".join(json.dumps({"title": title, "text": text}) + "\n" for title, text in records)
    titles = [json.loads(line)["title"] for line in ggs(*MEND, input=text).out.splitlines()]
    assert titles == ["Verkauf Innendienst (m/w/d)", "Jahresbericht 2024", "Köch*in (m/w/i/t)"]


@pytest.mark.parametrize(
    ("text", "name", "is_posting"),
    [("# § 6 Prüfer\n\nDie Prüfer tagen.\n", "document", False), (f"# Koch\n\n{OFFER}\n", "posting", True)],
)
def test_a_statute_is_not_called_a_posting(ggs, file, tmp_path, text, name, is_posting):
    path, page = file("a.md", text), tmp_path / "audit.html"
    assert f"Checked 1 {name}:" in ggs("check", *BY_RULES, path, code=3).err
    for language, word in ("de", "anzeige"), ("en", "posting"):
        done = ggs("audit", *BY_RULES, path, "--html", page, "--report-language", language)
        assert (word in page.read_text().lower()) == ("posting" in done.err) == is_posting
