"""The manual's examples run, and its links lead somewhere.

Blocks marked `sh` or `python` are run in order. Those that need a download or minutes are marked `console`.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from ggs.corpora.sample import sample_text
from tests.conftest import GGS, ROOT, cache_with_encoder
from tests.documents.word import paragraph, run, word_file

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
GUIDES = ("editing.md", "editing.de.md", "review.md")  # tests/postings/test_guide.py follows these
RUNNERS = {"sh": ["bash", "-e", "-o", "pipefail", "-c"], "python": [sys.executable, "-c"]}
POSTINGS = """title,company,description
Entwickler (m/w/d),Nordlicht,<p>Wir suchen einen erfahrenen Entwickler für unsere Kunden.</p>
Abteilungsleiterin,Südwind,Sie führen zwölf Mitarbeitende.
"""


def write_postings(folder):
    (folder / "postings.csv").write_text(POSTINGS, encoding="utf-8")
    (folder / "postings").mkdir()
    text = paragraph("Wir suchen ei", "nen ", run("Elektriker", bold=True), " für unsere Kunden.")
    (folder / "postings" / "a.docx").write_bytes(
        word_file(paragraph("Elektriker (m/w)", style="Stelle"), text)
    )


def examples(page):
    return re.findall(
        r"^```(sh|python)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page) and page.name not in GUIDES], ids=lambda page: page.name
)
def test_the_examples_run(page, tmp_path, spacy_model):
    size = 200 if page.name == "mentions.md" else 8000  # the judge reads it all, and nothing is trained
    (tmp_path / "corpus.txt").write_text(sample_text(paragraphs=size), encoding="utf-8")
    write_postings(tmp_path)
    environment = os.environ | {
        "PATH": f"{Path(GGS).parent}{os.pathsep}{os.environ['PATH']}",
        "GGS_CACHE": cache_with_encoder(tmp_path / "cache"),
    }
    for language, code in examples(page):
        done = subprocess.run([*RUNNERS[language], code], cwd=tmp_path, env=environment, capture_output=True)
        assert done.returncode == 0, f"{code}\n{done.stderr.decode()}"


def test_links_lead_to_files():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text())]
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []


def test_the_documented_completion_offers_choices(ggs_process):
    typed = {"_GGS_COMPLETE": "bash_complete", "COMP_WORDS": "ggs rewrite --mode in", "COMP_CWORD": "3"}
    assert ggs_process(env=typed).out == "plain,inclusive\n"
