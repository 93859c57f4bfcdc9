import csv
import json
import re

import pytest

import ggs as library

pytestmark = pytest.mark.usefixtures("encoder")
POSTINGS = [
    ("Entwickler (m/w/d)", "A", "<p>Wir suchen einen <b>Entwickler</b> für unsere Kunden.</p>"),
    ("Abteilungsleiterin", "A", "Sie führen Mitarbeitende und Fachkräfte (all genders)."),
    ("Berater*in", "B", "Du hilfst Kolleginnen und Kollegen und den Kund:innen."),
    ("Product Manager", "B", "You will report to a Senior Manager with our team."),
    ("Teamleitung (gn)", "=1+1", "Die Leitung ist frei, der Drucker läuft."),
]


def save(path, postings, header=("title", "company", "description")):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *postings])
    return path


@pytest.fixture
def postings(tmp_path):
    return save(tmp_path / "postings.csv", POSTINGS)


def test_each_posting_gets_its_counts_tag_and_suggestion(ggs, postings):
    done = ggs("audit", "--field", "description", "--keep", "company", postings)
    assert ["|".join(line.split("\t")[:11]) for line in done.out.splitlines()] == [
        "record|title|language|masculine|feminine|inclusive|neutral|tag|untagged_title|suggested_title|company",
        "1|Entwickler (m/w/d)|de|3|0|0|0|(m/w/d)|0|Entwickler*in (m/w/d)|A",
        "2|Abteilungsleiterin|de|0|1|0|2|(all genders)|1|Abteilungsleiter*in (m/w/d)|A",
        "3|Berater*in|de|0|0|3|0||0||B",
        "4|Product Manager|en|0|0|0|0||0||B",
        "5|Teamleitung (gn)|de|0|0|0|1|(gn)|0||'=1+1",
    ]
    assert "1 posting not in German (en 1)" in done.err


def test_the_last_columns_give_file_year_words_pairs_and_marks(ggs, tmp_path):
    path = save(tmp_path / "jobs_2024.csv", POSTINGS)
    rows = ggs("audit", "--keep", "company", path).rows
    assert list(rows[2].items())[10:] == [
        *{
            "company": "B",
            "file": str(path),
            "year": "2024",
            "words": "9",
            "pair": "1",
            "marked": "2",
            "findings": "1",  # it mixes two marks
        }.items()
    ]


def test_a_kept_column_keeps_its_name_against_the_last_columns(ggs, tmp_path):
    path = save(tmp_path / "p.csv", POSTINGS, ("title", "Year", "description"))
    row = ggs("audit", "--keep", "Year", path).rows[0]
    assert list(row)[10:] == ["Year", "file", "audit_year", "words", "pair", "marked", "findings"]
    assert row["Year"] == "A"


@pytest.mark.parametrize("env", [None, {"GGS_SPACY_MODEL": "none"}], ids=["model", "no model"])
@pytest.mark.parametrize(
    "title",
    [
        "Grußwort von Geschäftsführer Peter Roth",
        "Geschäftsführerin Anna Roth lädt ein",
        "Bund der Steuerzahler",
    ],
)
def test_a_title_that_rewrite_leaves_gets_no_suggestion(ggs, tmp_path, title, env):
    [row] = ggs("audit", save(tmp_path / "p.csv", [(title, "A", "Es geht los.")]), env=env).rows
    assert (row["suggested_title"], row["untagged_title"], row["masculine"]) == ("", "0", "0")


def test_usual_field_names_need_no_option_and_jobs_change_nothing(ggs, postings, tmp_path):
    expected = ggs("audit", "--field", "description", "--field", "title", input=postings.read_bytes()).out
    german = save(tmp_path / "de.csv", POSTINGS, ("Titel", "Firma", "Beschreibung"))
    nested = json.dumps({"data": [{"job": {"title": title}, "text": text} for title, _, text in POSTINGS]})
    assert ggs("audit", "--jobs", 2, input=german.read_bytes()).out == expected
    assert ggs("audit", input=nested).out == expected


@pytest.mark.parametrize(
    ("style", "suggestion"),
    [
        ("colon", "Technische:r Leiter:in (m/w/d)"),
        ("pair", "Technische Leiterin oder technischer Leiter (m/w/d)"),
    ],
)
def test_a_suggested_title_agrees_and_needs_no_model(ggs, tmp_path, style, suggestion):
    path = save(tmp_path / "p.csv", [("Technischer Leiter", "A", "Ab sofort.")])
    [row] = ggs("audit", "--style", style, path, env={"GGS_SPACY_MODEL": "none"}).rows
    assert row["suggested_title"] == suggestion


@pytest.mark.parametrize("option", ["--field", "--title-field", "--keep"])
def test_an_unknown_column_lists_the_columns(ggs, postings, option):
    done = ggs("audit", option, "salary", postings, code=1)
    assert "title, company, description" in done.err
    assert done.out == ""


def test_an_unusual_text_field_is_not_guessed(ggs, tmp_path):
    path = save(tmp_path / "p.csv", POSTINGS, ("title", "company", "body"))
    assert "Its columns are title, company, body. Choose one with --field" in ggs("audit", path, code=1).err


def test_a_kept_column_never_shadows_one_of_the_audit(ggs, postings):
    assert ggs("audit", "--keep", "title", postings).rows[0]["kept_title"] == "Entwickler (m/w/d)"


def test_the_mean_ripa_is_that_of_the_known_words(ggs, tmp_path):
    (tmp_path / "v.txt").write_text("5 2\nFrau 1 1\nMann -1 1\nPflege 3 0\nund -0.5 9\n. 100 0\n")
    path = save(tmp_path / "p.csv", [("Pflege", "A", "Pflege und Wartung."), ("Bau", "A", "Tiefbau")])
    done = ggs("audit", "--vectors", tmp_path / "v.txt", path)
    assert float(done.rows[0]["ripa"]) == pytest.approx((3 + 3 - 0.5) / 3)
    assert done.rows[1]["ripa"] == ""
    assert "3 of 6 words" in done.err


def page_text(ggs, postings, *options):
    ggs("audit", "--keep", "company", "--html", postings.with_name("a.html"), *options, postings)
    page = postings.with_name("a.html").read_text().partition("<body>")[2]
    return " ".join(re.sub(r"<[^>]*>", " ", page).split())


def test_the_page_opens_with_the_findings_and_what_to_do_first(ggs, spacy_model, postings):
    text = page_text(ggs, postings)
    assert text.startswith("Audit of job postings 4 of 5 postings have a finding. Not in German: 1.")
    assert "1. Title has no gender tag no-tag 2 40% Add a tag" in text
    assert "3. Masculine for everybody in the text generic-masculine 1 20%" in text
    assert " A 2 0 1 2 1 0 B 2 0 1 1 0 1 " in text  # postings, those without a finding, and the four rules
    assert "masculine: 30% (3)" in text  # of 3 + 1 + 3 + 3
    assert text.index("Abteilungsleiterin") < text.index("einen Entwickler eine*n Entwickler*in")
    assert page_text(ggs, postings, "--report-language", "de").startswith(
        "Prüfung der Stellenanzeigen 4 von 5"
    )


def test_an_english_title_without_a_tag_is_not_fine_and_a_posting_fits_a_screen(ggs, tmp_path):
    roles = ", ".join(
        f"die {first}lehrer" for first in ("Sport", "Musik", "Kunst", "Tanz", "Reit", "Ski") * 50
    )
    text = f"Wir grüßen {roles}, die Ärzte, die Mieter, die Schüler und die Köche."
    path = save(tmp_path / "p.csv", [("Data Engineer", "A", text)])
    [row] = ggs("audit", "--judge", "rules", path).rows
    assert (row["untagged_title"], row["suggested_title"], row["findings"]) == (
        "1",
        "Data Engineer (m/w/d)",
        "305",
    )
    assert page_text(ggs, path, "--judge", "rules").endswith("and 3 more")
    assert library.audit_postings(path, judge="rules")[0]["findings"] == 305


def test_text_stays_text_in_the_page_which_works_without_a_model(ggs, tmp_path):
    script = "&lt;script&gt;alert(1)&lt;/script&gt;"
    path = save(tmp_path / "p.csv", [(f"<b>Koch</b> {script}", "<script>", f"<p>Der Koch mag {script}.</p>")])
    done = ggs(
        "audit", "--keep", "company", "--html", tmp_path / "a.html", path, env={"GGS_SPACY_MODEL": "none"}
    )
    page = (tmp_path / "a.html").read_text()
    assert "<script" not in page
    assert f'<b lang="de">Koch {script}</b>' in page
    assert "without a parse, the case is a guess" in done.err


def test_the_page_does_not_grow_with_the_batch(ggs, tmp_path):
    path = save(tmp_path / "p.csv", [("Koch", f"Firma {n}", "Der Koch kocht.") for n in range(3000)])
    ggs("audit", "--keep", "company", "--html", tmp_path / "a.html", path, env={"GGS_SPACY_MODEL": "none"})
    assert (tmp_path / "a.html").stat().st_size < 30_000
    assert "(2,985 others)" in (tmp_path / "a.html").read_text()


@pytest.mark.parametrize(("name", "count"), [("jobs-ch.csv", 184), ("arbeitnow.json", 178)])
def test_real_postings_get_a_row_each(ggs, data, name, count):
    rows = ggs("audit", data / "jobs" / name).rows
    assert [int(row["record"]) for row in rows] == list(range(1, count + 1))
    assert all(row["tag"] for row in rows if "m/w/d" in row["title"])


def test_named_women_and_men_are_left_out_of_the_counts_alike(ggs, tmp_path):
    text = (
        "Fragen beantworten Anna Roth, Leiterin Personal, oder Peter Roth, Leiter Personal. Die Köchin hilft."
    )
    [row] = ggs("audit", save(tmp_path / "p.csv", [("Koch", "A", text)])).rows
    assert (row["masculine"], row["feminine"]) == ("1", "1")
