"""`ggs check`, and `rewrite --mend-tags`. The expected rows are worked out by hand."""

import csv
import io
import os
import pty
import subprocess

import pytest

import ggs as library
from tests.conftest import GGS
from tests.mentions.test_rules import changes
from tests.postings.test_audit import save

pytestmark = pytest.mark.usefixtures("encoder")
BY_RULES = "--judge", "rules"
MEND = "rewrite", "--mode", "inclusive", "--mend-tags", "--field", "title", "--field", "description"
POSTINGS = [
    (
        "Elektriker (m/w)",
        "A",
        "<p>Es geht los.</p>\n<p>Wir suchen einen <b>erfahrenen</b> Lehrer, der lacht.</p>",
    ),
    ("Data Engineer", "A", "Du hilfst Kund:innen und Kolleg*innen."),
    ("Krankenschwester", "B", "Wir suchen nur Männer. Du bist durchsetzungsstark."),
    ("Berater*in", "B", "Du hilfst Kolleginnen und Kollegen und den Kund*innen."),
]


def found(ggs, *args, **keywords):
    return ["|".join(list(row.values())[1:]) for row in ggs("check", *args, code=3, **keywords).rows]


def of_text(ggs, text, *options):
    rows = found(ggs, *BY_RULES, *options, input=f'title,text\nKoch (m/w),"{text}"\n')
    return [row.split("|", 4)[4] for row in rows if "|text|" in row]


def test_each_finding_has_its_place_rule_and_suggestion(ggs, judge, tmp_path):
    assert found(ggs, *judge, save(tmp_path / "p.csv", POSTINGS)) == [
        "1|title|1|1|gendered-title|Elektriker|Elektriker*in",
        "1|title|1|12|binary-tag|(m/w)|(m/w/d)",
        "1|description|2|15|generic-masculine|einen erfahrenen Lehrer|eine*n erfahrene*n Lehrer*in",
        "2|title|1|1|no-tag|Data Engineer|Data Engineer (m/w/d)",
        "2|description|1|11|mixed-styles|Kund:innen|Kund*innen",
        "3|title|1|1|gendered-title|Krankenschwester|Pflegefachkraft",
        "3|title|1|1|no-tag|Krankenschwester|Krankenschwester (m/w/d)",
        "3|description|1|12|one-gender-only|nur Männer|",
    ]


def test_rewrite_takes_the_title_that_check_reads_unless_fields_are_named(ggs, tmp_path):
    table, draft, sheet = (tmp_path / name for name in ("p.csv", "draft.csv", "changes.tsv"))
    table.write_text("Titel,text\nLehrer (m/w/d),Die Schüler warten.\n", encoding="utf-8")
    inclusive = "rewrite", "--mode", "inclusive", *BY_RULES, table
    ggs(*inclusive, "--changes", sheet, "-o", draft)
    fair = "Titel,text\nLehrer*in (m/w/d),Die Schüler*innen warten.\n"
    assert draft.read_text(encoding="utf-8") == ggs("apply", sheet, table).out == fair
    assert "no findings" in ggs("check", *BY_RULES, draft).err
    assert ggs(*inclusive, "--field", "text").out == fair.replace("Lehrer*in", "Lehrer")
    assert "\nLehrer (m/w/d),[ART] Schüler*innen" in ggs("rewrite", "--mode", "affix", table).out


def test_a_fair_posting_passes_and_findings_still_write_the_file(ggs, tmp_path):
    done = ggs("check", save(tmp_path / "p.csv", POSTINGS[3:]))
    assert done.out == "file\trecord\tfield\tline\tcolumn\trule\ttext\tsuggestion\n"
    assert "no findings" in done.err
    ggs("check", save(tmp_path / "p.csv", POSTINGS), "-o", tmp_path / "f.csv", code=3)
    assert len((tmp_path / "f.csv").read_text().splitlines()) == 9


def test_rules_are_chosen_by_option_or_house_style(ggs, file, tmp_path):
    path = save(tmp_path / "p.csv", POSTINGS)

    def rules(*options):
        return {row["rule"] for row in ggs("check", *BY_RULES, *options, path, code=3).rows}

    assert rules("--select", "no-tag,coded-wording") == {"no-tag", "coded-wording"}
    assert rules("--select", "all") - rules() == {"coded-wording"}
    assert rules() - rules("--ignore", "no-tag", "--ignore", "binary-tag") == {"no-tag", "binary-tag"}
    assert rules("--config", file("h.toml", 'select = ["no-tag", "binary-tag"]\nignore = "no-tag"')) == {
        "binary-tag"
    }
    assert 'no rule "no-tags"' in ggs("check", "--select", "no-tags", path, code=2).err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Wir stellen ausschließlich Frauen ein.", "ausschließlich Frauen"),
        ("Für den Empfang suchen wir eine freundliche junge Dame.", "eine freundliche junge Dame"),
        ("Bitte keine Bewerbungen von Frauen!", "keine Bewerbungen von Frauen"),
        ("Männliche Bewerber bevorzugt.", "Männliche Bewerber bevorzugt"),
        ("Kräftige Männer gesucht", "Männer gesucht"),
        ("Du bist weiblich und flexibel.", "Du bist weiblich"),
        ("Wir brauchen einen Lageristen (m).", "(m)"),
        ("Wir suchen nicht nur Männer.", None),
        ("Wir suchen Frauen und Männer mit Ideen.", None),
        ("Bei gleicher Eignung werden Frauen bevorzugt.", None),
        ("Bewerbungen von Frauen sind ausdrücklich erwünscht.", None),
        ("Wir verwenden nur die männliche Form.", None),
        ("Wir betreiben ein Studio nur für Frauen.", None),
        ("Bitte suchen Sie Frau Roth auf.", None),
        ("Die Länge (m) steht im Plan.", None),
    ],
)
def test_wording_for_one_gender_is_told_from_wording_about_one(ggs, text, words):
    rows = of_text(ggs, text, "--select", "one-gender-only,binary-tag")
    assert [row.split("|")[1] for row in rows] == [words] * bool(words)


def test_coded_words_are_found_in_any_form(ggs):
    text = "Einfühlsame Leute mit Durchsetzungsvermögen und ehrgeizigsten Zielen. Du eroberst Märkte."
    assert [row.partition("|")[2] for row in of_text(ggs, text, "--select", "all")] == [
        "Einfühlsame|Aufmerksame",
        "Durchsetzungsvermögen|Überzeugungsvermögen",
        "ehrgeizigsten|motivierten",
        "eroberst|gewinnst",
    ]


@pytest.mark.parametrize(
    ("title", "mended"),
    [
        ("Lagerist (m)", "Lagerist*in (m/w/d)"),
        ("Elektriker (w/m) in Bonn", "Elektriker*in (m/w/d) in Bonn"),
        ("Fahrer (männlich oder weiblich)", "Fahrer*in (m/w/d)"),
        ("Data Engineer", "Data Engineer (m/w/d)"),
        ("Pflegefachkraft ", "Pflegefachkraft (m/w/d) "),
        ("Maler (m/w/d) / Lackierer (w/m/d)", "Maler*in / Lackierer*in (w/m/d)"),
        ("Berater*in (all genders) m/w", "Berater*in (all genders)"),
        ("Telefonist (D/F)", "Telefonist*in (D/F) (m/w/d)"),
        ("Bund der Steuerzahler", "Bund der Steuerzahler"),
    ],
)
def test_a_title_gets_exactly_one_full_tag(ggs, tmp_path, title, mended):
    path = save(tmp_path / "p.csv", [(title, "A", "Wir suchen Verstärkung (m/w).")])
    once = ggs(*MEND, path).out
    assert list(csv.reader(io.StringIO(once)))[1] == [mended, "A", "Wir suchen Verstärkung (m/w/d)."]
    assert ggs(*MEND, input=once).out == once
    [row] = ggs("audit", path).rows
    assert row["suggested_title"] in (mended, "")


def test_on_real_postings_check_agrees_with_rewrite_and_finds_nothing_after_it(
    ggs, encoder, data, file, tmp_path
):
    path, fair = data / "jobs" / "jobs-ch.csv", tmp_path / "fair.csv"
    rows = changes(ggs, tmp_path, *MEND[1:], path, "-o", fair)
    nouns = {(row["record"], row["before"]) for row in rows if row["rule"] == "masculine noun"}
    findings = ggs("check", "--select", "generic-masculine", path, code=3).rows
    agreeing = [row for row in findings if (row["record"], row["text"].split()[-1]) in nouns]
    assert len(agreeing) > 0.9 * len(findings) > 300  # the others are English titles, whose article changes
    assert ggs("check", "--ignore", "one-gender-only,masculine-pronoun", fair).rows == []


@pytest.mark.parametrize(
    ("title", "options"),
    [
        ("title", "--field text"),
        ("Job_Title", ""),
        ("Job_Title", "--field text --field job_title"),
        ("stelle", "--title-field Stelle"),
        ("stelle", "--title-field stelle --field text"),
    ],
)
def test_mending_takes_the_title_and_the_text_that_check_takes(ggs, tmp_path, title, options):
    source, table = tmp_path / "p.csv", tmp_path / "changes.tsv"
    source.write_text(f"{title},text,company\nLehrer (m/w),Hilf den Kunden.,Die Berater\n")
    mended = f"{title},text,company\nLehrer*in (m/w/d),Hilf den Kund*innen.,Die Berater\n"
    assert ggs(*MEND[:4], *BY_RULES, *options.split(), "--changes", table, source).out == mended
    assert ggs("apply", table, source, "--field", "text", "--field", title).out == mended
    assert ggs("apply", table, source).out == mended


def test_a_title_that_is_not_named_changes_only_to_mend_its_tag(ggs, tmp_path):
    source, table, out = tmp_path / "p.jsonl", tmp_path / "changes.tsv", tmp_path / "out.jsonl"
    source.write_text('{"text": "Hallo.", "job": {"titel": "Lehrer"}}\n')
    assert ggs(*MEND[:3], "--field", "text", source).out == source.read_text()
    library.rewrite_files(source, output=out, changes=table, title_field="job.titel", mend_tags=True)
    assert out.read_text() == '{"text": "Hallo.", "job": {"titel": "Lehrer*in (m/w/d)"}}\n'
    assert ggs(*MEND[:4], "--field", "text", source).out == out.read_text()
    assert ggs("apply", table, source, "--field", "text").out == out.read_text()


def test_jobs_change_nothing_and_the_library_gives_the_same_rows(ggs, ggs_process, tmp_path):
    path = save(tmp_path / "p.csv", POSTINGS * 300)
    one = ggs("check", *BY_RULES, path, code=3)
    assert ggs_process("check", *BY_RULES, "--jobs", 2, path, code=3).out == one.out
    rows = library.check_postings(path, judge="rules")
    assert [{key: str(value or "") for key, value in row.items()} for row in rows] == one.rows
    with pytest.raises(library.GgsError, match='no keyword "stile"'):
        library.check_postings(path, stile="pair")


def test_on_a_terminal_a_finding_fits_a_line(tmp_path):
    terminal, child = pty.openpty()
    command = GGS, "check", "-q", *BY_RULES, save(tmp_path / "p.csv", POSTINGS[1:2])
    environment = os.environ | {"COLUMNS": "100", "NO_COLOR": "1", "TERM": "xterm"}
    assert subprocess.run(command, stdout=child, env=environment).returncode == 3
    lines = [" ".join(line.split()) for line in os.read(terminal, 1 << 16).decode().splitlines()]
    os.close(child)
    os.close(terminal)
    assert "#1 description 1:11 mixed-styles Kund:innen Kund*innen" in lines


def test_a_feminine_for_anybody_is_a_title_only_where_it_names_the_job(ggs):
    text = "Es regnet.\n\nAls Erzieherin betreust du eine Gruppe.\n\nWir suchen eine Köchin (m/w/d).\n"
    assert [(row["rule"], row["text"]) for row in ggs("check", input=text, code=3).rows] == [
        ("generic-feminine", "Erzieherin"),
        ("gendered-title", "eine Köchin"),
    ]
