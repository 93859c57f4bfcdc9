import hashlib
import html
import json
import re
import shutil
import subprocess

import pytest

from ggs.corpus.tables import read_table
from ggs.study.folder import open_study
from ggs.study.report.tradeoff import read_tradeoff
from tests.conftest import require

HOSTILE = "<img/src=x/onerror=document.title=1>"

# Uses the page as a reader would, and leaves what it saw in the title.
READER = """<script>addEventListener("load", () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const column = (index) => all("#role-table tbody tr").filter((row) => row.offsetParent)
    .map((row) => row.cells[index].innerText);
  const enter = (id, value, event) => {
    document.getElementById(id).value = value;
    document.getElementById(id).dispatchEvent(new Event(event));
  };
  const seen = {
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    images: all("img").map((image) => image.naturalWidth > 0),
    requests: performance.getEntriesByType("resource").length,
    sentences: document.getElementById("sentences").innerText,
  };
  all("#role-table button")[3].click();
  seen.ascending = column(3);
  all("#role-table button")[3].click();
  seen.descending = column(3);
  all("#role-table button")[0].click();
  enter("search", "RZT", "input");
  seen.found = column(0);
  seen.baseAnswers = column(7);
  enter("answers", "token", "change");
  seen.tokenAnswers = column(7);
  document.title = JSON.stringify(seen);
})</script>"""


def browse(page, folder):
    browser = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    require(browser, "no Chromium")
    (folder / "page.html").write_text(page + READER, encoding="utf-8")
    options = ["--headless", "--no-sandbox", "--disable-background-networking", "--no-proxy-server"]
    options += ["--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={folder / 'profile'}"]
    command = [browser, *options, "--window-size=500,900", "--dump-dom", (folder / "page.html").as_uri()]
    document = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=120).stdout
    return json.loads(html.unescape(re.search("<title>(.*?)</title>", document)[1]))


def replace(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.fixture
def page(finished_study):
    return html.unescape((finished_study / "out" / "report.html").read_text(encoding="utf-8"))


def test_the_page_works_in_a_narrow_browser_without_a_network_and_the_corpus_stays_text(ggs, study):
    out = study.folder / "out"
    (out / "text/base.txt").write_text(f"Der Arzt {HOSTILE} kommt.\n")
    (out / "text/token.txt").write_text(f"[ART] Ärztx *in {HOSTILE} kommt.\n", encoding="utf-8")
    (out / "warnings/train-base-1.bin").write_text(f"ggs\t{HOSTILE}\n")
    answers = out / "experiment2/base-1.tsv"
    rows = re.sub(
        r"(?m)^((?:Arzt|Maler)\t.*\t).*(\t.*\t.*)$", rf"\1{HOSTILE}\2", answers.read_text(encoding="utf-8")
    )
    answers.write_text(rows, encoding="utf-8")
    seen = browse(ggs("report", out).out, study.folder)
    assert (seen["overflow"], seen["requests"], seen["images"]) == (0, 0, [True] * 5)
    assert f"[ART] Ärztx *in {HOSTILE} kommt." in seen["sentences"]
    numbers = [float(cell.replace("−", "-")) for cell in seen["ascending"]]
    assert len(numbers) >= 159
    assert numbers == sorted(numbers)
    assert seen["descending"] == seen["ascending"][::-1]
    assert seen["found"] == ["Arzt", "Ärztin"]
    assert seen["baseAnswers"][0] == HOSTILE
    assert seen["tokenAnswers"][0] == seen["tokenAnswers"][1]
    assert len(seen["tokenAnswers"][0].split()) == 10


def test_the_findings_are_those_of_the_tables(finished_study, page):
    findings = re.search('<section id="findings">(.*?)</section>', page, re.DOTALL)
    for number, subject in [(1, ""), (2, "the answers for ")]:
        for row in read_table(finished_study / f"out/experiment{number}.tsv", ["p"]):
            if row["first"] == "base":
                nouns = f"{subject}{row['gender']} role nouns"
                claim = (
                    f"{nouns} move" if row.number("p_adjusted") < 0.05 else f"no difference shown in {nouns}"
                )
                low, high = (
                    f"{row.number(end):+.3f}".replace("-", "−") for end in ("shift_low", "shift_high")
                )
                interval = re.escape(f"95% interval {low} to {high}")
                assert re.search(f"With {row['second']}, {claim}.*{interval}", findings[1])


def test_the_page_has_the_papers_values_and_all_that_repeats_the_study(finished_study, page):
    corpus = (finished_study / "my corpus's texts" / "a.txt").read_bytes()
    assert "−0.0249" in page
    assert f"{len(corpus.split()):,} words" in page
    assert hashlib.sha256(corpus).hexdigest() in page
    assert """make CORPUS='my corpus'"'"'s texts' SEEDS=2 CONDITIONS='base token hsr placebo'""" in page
    assert "--size 50 --window 10" in page
    assert "This corpus is synthetic" in page
    assert "roles.tsv was edited" not in page


def test_the_page_has_the_papers_caveat_its_table_5_and_the_cues(page):
    assert "comparison of rewriting with hard debiasing is not fair" in page
    table = page.partition("Table 5")[2].partition("</table>")[0]
    assert re.findall('<tr><td lang="de">(.*?)<', table) == ["Erzieherin"] * 4 + ["Maler"] * 4
    assert re.search(r"\d+% of the mentions\s+<a[^>]*>keep a cue", page)


def test_a_control_that_fails_is_reported_as_failed_and_gives_no_finding(ggs, study):
    for seed in 1, 2:
        rows = "".join(
            f"{side * 0.95**seed}\t9\t{gender}\n"
            for side, gender in [(0.45, "masculine"), (-0.45, "feminine")]
        )
        (study.folder / f"out/nouns-controlled/base-{seed}.tsv").write_text(
            f"ripa\tcount\tgrammatical_gender\n{rows}"
        )
    outcome = ggs("report", study.folder / "out")
    for text in outcome.out, outcome.err:
        assert "The control failed: the gap between feminine and masculine things grew" in text
    assert "Experiment 1 without grammatical gender" not in outcome.out


def test_quality_weighs_each_similarity_set_by_its_size_and_needs_it_for_every_method(study):
    out = study.folder / "out"
    sets = [("large", 300, "0.5\t0.4"), ("small", 100, "0.1\t0.8"), ("partial", 900, "0.9\t")]
    (out / "evaluation.tsv").write_text(
        "task\tset\tmeasure\tbase\thsr\n"
        + "".join(f"similarity\t{name}\tspearman\t{rho}\n" for name, _, rho in sets)
    )
    (out / "evaluation/base-1.tsv").write_text(
        "task\tset\tmeasure\tn\n" + "".join(f"similarity\t{name}\tspearman\t{n}\n" for name, n, _ in sets)
    )
    assert read_tradeoff(open_study(out)).quality.values == pytest.approx({"base": 0.4, "hsr": 0.5})


def test_every_figure_is_also_a_file_that_says_synthetic(finished_study):
    for name in ("experiment1", "experiment2", "things", "frequency", "tradeoff"):
        assert "Synthetic" in (finished_study / f"out/figures/{name}.svg").read_text(encoding="utf-8")
        assert (finished_study / f"out/figures/{name}.pdf").read_bytes().startswith(b"%PDF")


def test_the_same_study_gives_the_same_bytes_in_another_place(ggs, study):
    assert ggs("report", study.folder / "out").bytes == (study.folder / "out" / "report.html").read_bytes()


def test_a_folder_without_a_finished_study_gets_a_message(ggs, study):
    out = study.folder / "out"
    assert "holds no study" in ggs("report", study.folder, code=1).err
    (out / "nouns/base-1.tsv").write_text("ripa\tcount\tgrammatical_gender\n1\t0\t\n")
    assert "lacks word counts" in ggs("report", out, code=1).err
    replace(out / "plan.json", '"seeds": 2', '"seeds": 1')
    assert "Run make again to finish" in ggs("report", out, code=1).err
    replace(out / "plan.json", '"seeds": 1', '"seeds": "one"')
    assert "is damaged" in ggs("report", out, code=1).err
    replace(out / "plan.json", '"format": 1', '"format": 2')
    assert "Update ggs" in ggs("report", out, code=1).err
