import hashlib
import html
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from ggs.corpus.tables import read_table
from ggs.study.report.scatter import Dot, Panel, Scatter, well_known
from tests.conftest import require

HOSTILE = "<img/src=x/onerror=document.title=1>"

# Uses the page as a reader would, on a laptop and on a phone, and leaves what it saw in the title.
READER = r"""<script>
function read(view) {
  const all = (selector, within = view.document) => [...within.querySelectorAll(selector)];
  const one = (selector) => view.document.querySelector(selector);
  const words = (element) => element.innerText.split(/\s+/).filter(Boolean).length;
  const box = (element) => element.getBoundingClientRect();
  const overflow = () => one("html").scrollWidth - one("html").clientWidth;
  const column = (index) => all("#role-table tbody tr").filter((row) => row.offsetParent)
    .map((row) => row.cells[index].innerText);
  const collide = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const texts = all("#scatter text").map(box);
  const seen = {
    answer: one("#answer").innerText,
    opening: words(one("header")),
    folded: words(one("body")) - words(one("#role-table")) - words(one("#scatter div")),
    bottom: box(one("#scatter")).bottom,
    labels: all("#scatter svg").map((panel) => all("text", panel).map((text) => text.textContent)),
    collisions: texts.filter((a, index) => texts.slice(index + 1).some((b) => collide(a, b))).length,
    names: all("circle", one("#scatter svg")).map((dot) => dot.textContent),
    conditions: all("#conditions tbody tr").map((row) => [...row.cells].map((cell) => cell.innerText)),
    overflow: [overflow()],
    mentions: column(1),
  };
  const dot = all("#scatter circle").at(-1);
  dot.scrollIntoView({ block: "center" });
  const { x, y, width, height } = box(dot);
  const pointedAt = view.document.elementFromPoint(x + width / 2, y + height / 2);
  pointedAt.dispatchEvent(new view.Event("pointerover", { bubbles: true }));
  seen.tip = one("#tip").innerText;
  seen.marked = all(".marked").map((marked) => marked.textContent);
  const button = all("#role-table button")[3];
  button.focus();
  view.document.activeElement.click();
  seen.ascending = column(3);
  button.click();
  seen.descending = column(3);
  one("#search").value = "ÄRZT";
  one("#search").dispatchEvent(new view.Event("input"));
  seen.found = column(0);
  for (const details of all("details")) details.open = true;
  seen.overflow.push(overflow());
  seen.images = all("img").map((image) => image.naturalWidth > 0);
  seen.requests = view.performance.getEntriesByType("resource").length;
  seen.text = one("body").innerText;
  return seen;
}
addEventListener("load", () => { document.title = JSON.stringify([read(frames[0]), read(frames[1])]); });
</script>"""


def browse(page, folder):
    browser = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    require(browser, "no Chromium")
    frames = (
        f'<iframe width="{width}" height="800" srcdoc="{html.escape(page)}"></iframe>'
        for width in (1280, 375)
    )
    (folder / "page.html").write_text(f'<meta charset="utf-8">{READER}{"".join(frames)}', encoding="utf-8")
    options = ["--headless", "--no-sandbox", "--disable-background-networking", "--no-proxy-server"]
    options += ["--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={folder / 'profile'}"]
    command = [browser, *options, "--window-size=1800,1000", "--dump-dom", (folder / "page.html").as_uri()]
    document = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=120).stdout
    return json.loads(html.unescape(re.search("<title>(.*?)</title>", document)[1]))


def replace(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.fixture
def page(finished_study):
    return html.unescape((finished_study / "out" / "report.html").read_text(encoding="utf-8"))


def test_the_page_can_be_read_in_two_minutes_in_a_browser_and_the_corpus_stays_text(ggs, study):
    out = study.folder / "out"
    (out / "text/base.txt").write_text(f"Der Arzt {HOSTILE} kommt.\n")
    (out / "text/token.txt").write_text(f"[ART] Ärztx *in {HOSTILE} kommt.\n", encoding="utf-8")
    (out / "warnings/train-base-1.bin").write_text(f"ggs\t{HOSTILE}\n")
    for path in out.glob("stereotype/*.tsv"):
        replace(path, "\nMaler\t", f"\n{HOSTILE}\t")
    slopes = {row["condition"]: row for row in read_table(out / "stereotype.tsv", ["slope"])}
    laptop, phone = browse(ggs("report", out).out, study.folder)

    assert laptop["answer"].split(". ")[0] in (out / "summary.txt").read_text(encoding="utf-8")
    assert laptop["opening"] <= 250
    assert laptop["bottom"] <= 800
    assert laptop["folded"] <= 1500
    for name, slope, removed, *_ in laptop["conditions"]:
        row = slopes[name.split()[0]]
        assert numbers(slope) == pytest.approx(
            [row.number(end) for end in ("slope", "low", "high")], abs=0.005
        )
        ends = [] if row["condition"] == "base" else ["removed", "removed_low", "removed_high"]
        assert numbers(removed) == pytest.approx([100 * row.number(end) for end in ends], abs=0.5)
    assert len(laptop["conditions"]) == len(slopes)
    for seen in laptop, phone:
        assert (seen["overflow"], seen["requests"], seen["images"]) == ([0, 0], 0, [True] * 5)
        assert len(set(seen["names"])) == len(seen["mentions"]) == slopes["base"].count("n")
        roles = {name for both in seen["names"] for name in both.partition(":")[0].split("/")}
        assert [len(roles & set(labels)) >= 5 for labels in seen["labels"]] == [True, True]
        assert seen["collisions"] == 0
        assert seen["marked"] == [seen["tip"]] * 2
        assert seen["tip"] in seen["names"]
        leans = numbers(" ".join(seen["ascending"]))
        assert leans == sorted(leans) == numbers(" ".join(seen["descending"]))[::-1]
        assert seen["found"] == ["Arzt / Ärztin"]
        assert f"[ART] Ärztx *in {HOSTILE} kommt." in seen["text"]
        assert any(name.startswith(f"{HOSTILE}/Malerin") for name in seen["names"])


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text.replace("−", "-"))]


def test_the_figures_dots_and_lines_lie_on_common_axes_and_its_file_stays_small():
    """Leans of 0.4 × share, and of 0.1 × share, meet at the left end. A quarter of the rise is left."""
    shares = [index / 499 for index in range(500)]
    roles = [Dot(f"Rolle&{index}", "", share, 30 + index) for index, share in enumerate(shares)]
    panels = [Panel("", "", [slope * share for share in shares], slope) for slope in (0.4, 0.1, 0)]
    file = Scatter("", "", roles, panels).svg("")
    assert len(file) < 100_000
    rises = []
    for panel in ElementTree.fromstring(file).findall("*/{*}g"):
        first, *_, last = (
            (float(dot.get("cx")), float(dot.get("cy"))) for dot in panel.findall(".//{*}circle")
        )
        [line] = panel.findall(".//{*}path[@stroke-width='2.5']")
        assert numbers(line.get("d")) == pytest.approx([*first, *last], abs=0.11)
        rises.append(first[1] - last[1])
    assert rises[0] > 200
    assert rises[1:] == pytest.approx([rises[0] / 4, 0], abs=0.11)


def test_labels_go_to_frequent_roles_all_along_the_axis():
    roles = [Dot("", "", 0.0, 1000 + index) for index in range(20)] + [Dot("", "", 0.9, n) for n in (31, 30)]
    assert well_known(roles)[:4] == [19, 20, 18, 21]


def test_the_verdicts_are_those_of_the_tables(finished_study, page):
    for name in "experiment1", "experiment2":
        section = page.partition(f'<section id="{name}"')[2].partition("</section>")[0]
        for row in read_table(finished_study / f"out/{name}.tsv", ["p"]):
            if row["first"] == "base":
                form = "masculine" if row["gender"] == "male" else "feminine"
                claim = "They move" if row.number("p_adjusted") < 0.05 else "No shift is shown"
                assert f"<td>{row['second']}</td><td>{form}</td><td>{claim}" in section
                low, high = (
                    f"{row.number(end):+.3f}".replace("-", "−") for end in ("shift_low", "shift_high")
                )
                assert f"{low} to {high}" in section


def test_the_page_has_the_papers_values_and_all_that_repeats_the_study(finished_study, page):
    corpus = (finished_study / "my corpus's texts" / "a.txt").read_bytes()
    assert "−0.0249" in page
    assert f"{len(corpus.split()):,} words" in page
    assert hashlib.sha256(corpus).hexdigest() in page
    assert """make CORPUS='my corpus'"'"'s texts' SEEDS=2 CONDITIONS='base token hsr placebo'""" in page
    assert "--size 50 --window 10" in page
    assert "The corpus is synthetic" in page
    assert "roles.tsv was edited" not in page


def test_the_page_has_the_papers_caveat_its_table_5_and_the_cues(page):
    assert "comparison of rewriting with hard debiasing is not fair" in page
    table = page.partition("Table 5")[2].partition("</table>")[0]
    assert re.findall("<tr><td>(.*?)<", table) == ["Erzieherin"] * 4 + ["Maler"] * 4
    assert re.search(r"\d+% of the mentions keep a cue", page)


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
    assert "the control failed: the gap between feminine and masculine things grew" in outcome.out
    assert "Experiment 1 without grammatical gender" not in outcome.out


def test_quality_weighs_each_similarity_set_by_its_size_and_needs_it_for_every_method(ggs, study, page):
    assert "The cost in quality was not measured" in page
    out = study.folder / "out"
    sets = [("large", 300, "0.5\t0.4"), ("small", 100, "0.1\t0.8"), ("partial", 900, "0.9\t")]
    (out / "evaluation.tsv").write_text(
        "task\tset\tmeasure\tbase\thsr\n"
        + "".join(f"similarity\t{name}\tspearman\t{rho}\n" for name, _, rho in sets)
    )
    (out / "evaluation/base-1.tsv").write_text(
        "task\tset\tmeasure\tn\n" + "".join(f"similarity\t{name}\tspearman\t{n}\n" for name, n, _ in sets)
    )
    table = ggs("report", out).out.partition('id="conditions"')[2].partition("</section>")[0]
    assert "not measured" not in table
    # Base has (3 · 0.5 + 0.1) / 4, and hsr (3 · 0.4 + 0.8) / 4.
    assert re.findall("<span>([^<]*)</span></td></tr>", table) == ["0.400", "–", "–", "+0.100"]


def test_every_figure_is_also_a_file_that_says_synthetic(finished_study):
    for name in ("stereotype", "experiment1", "experiment2", "things", "frequency", "tradeoff"):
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
