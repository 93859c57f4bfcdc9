"""Markdown and HTML as people write them: only the prose changes.

In the tables, `¦` marks a plural that is prose and gets its star, and `«old»new»` any other change.
"""

import json
import re
import tomllib

import pytest
import yaml

from tests.documents.conftest import INCLUSIVE

MARKDOWN = [
    # Footnotes, wiki links and labels
    "Die Lehrer¦ zahlen.[^Lehrer] [^Alle Lehrer]\n\n[^Lehrer]: Für Lehrer¦.\n\n    Auch für Lehrer¦.",
    "[^Alle Lehrer]: Für Lehrer¦.",
    "Wir suchen «einen»eine\\*n» «guten»gute\\*n»[^1] Lehrer«»\\*in»[^2][^Lehrer].",
    "Alle Lehrer¦ lesen [[Hinweise für Lehrer]] und [[Für Lehrer|für Lehrer]].\n\n![[Liste der Lehrer]]",
    "Siehe [für Lehrer¦](Hinweise für Lehrer.md) und [für Lehrer¦][Alle Lehrer].",
    "*[Lehrer]: Alle Lehrer\n\n--8<-- 'für Lehrer hier'\n\n(für Lehrer)=\nFür Lehrer¦",
    # Formulas
    "Die Quote $q = Zusagen / Lehrer$ sagt, wie viele Lehrer¦ kommen.",
    "Für 5 $ und für Lehrer¦ 6 $, oder $5 für Lehrer¦ und $6.",
    "$$\nq = 1\n\n- alle Lehrer\n$$\n\nFür Lehrer¦ gilt $$ alle Lehrer $$ und $ q = alle Lehrer $.",
    "Es gilt \\(q = alle Lehrer \\) \\(für Lehrer¦\\).\n\n\\[\nalle Lehrer\n\\]",
    "\\begin{align}\nalle Lehrer\n\nalle Lehrer\n\\end{align}\n\nFür Lehrer¦",
    # Templates
    '{% if rolle == "alle Lehrer" %}\nDie Lehrer¦ parken.\n{% endif %}\n\nEs gibt {{ Lehrer | size }}.',
    "| Wer | Zahl |\n|-|-|\n| {{ Lehrer | size }} | alle Lehrer¦ |",
    "[Für Lehrer¦]({{ site.url }}/für Lehrer), {Lehrer} und ${ Lehrer } {# für Lehrer #}",
    '{{< hinweis für="alle Lehrer" >}}Alle Lehrer¦ lachen.{{< /hinweis >}}',
    "{% highlight sh %}\nfür Lehrer\n\nfür Lehrer\n{% endhighlight %}\n\nFür Lehrer¦",
    "Mit `{{` für Lehrer¦\nund `}}`.\n\n```\n{%\n```\n\nFür Lehrer¦ %}",
    "Wir suchen einen {% if gut %}guten {% endif %}Lehrer.",
    # Boxes, tabs and lists
    '!!! note inline "Für Lehrer¦"\n\n    Die Lehrer¦ lachen.\n\n\n    Für Lehrer¦'
    "\n\n        für Lehrer\n\nSo:\n\n    für Lehrer",
    '???+ Lehrer\n\tFür Lehrer¦\n=== "Für Lehrer¦"\n    !!! tip\n        Für Lehrer¦'
    "\n\n    ```\n    für Lehrer\n    ```",
    "::: Lehrer Für Lehrer¦\nFür Lehrer¦\n:::\n\n:::tip[Für Lehrer¦]{.Lehrer}\n:::",
    "/// Lehrer | Für Lehrer¦\n///",
    "> [!Lehrer]- Für Lehrer¦\n> Alle Lehrer¦",
    "Für Lehrer¦\n:   Alle Lehrer¦\n\n    Alle Lehrer¦",
    '<div class="grid" markdown>\n[Für Lehrer¦](Lehrer)\n</div>',
    '# Für Lehrer¦ { #Lehrer title="für Lehrer" }\n\nFür Lehrer¦\n{: .Lehrer }',
    # Other marks
    *(f"Wir suchen {mark}«einen»eine\\*n» Lehrer«»\\*in»{mark} hier." for mark in ("~", "==", "^^")),
    "Drücke ++Benutzer+alt++. %%Für Lehrer%%",
    "<sup>1</sup>Alle Lehrer¦<sup>2</sup> lachen über <var>alle Lehrer</var>.",
    '> Für Lehrer¦ <img\n> alt="Für Lehrer«»*innen»" src="für Lehrer"> und für Lehrer¦',
    "---\n\nHinweis: Für Lehrer¦.\n\nFür Lehrer¦.\n\n---\n\nAlle Lehrer¦",
    'import Liste from "./für Lehrer"\n\n<Liste>\nFür Lehrer¦\n</Liste>',
]
MDX = [
    'import { Lehrer, Kunden } from "alle Lehrer";\nexport const a = "für Lehrer"\n\n## Für Lehrer¦',
    '<Tabs.Item\n  wert="für Lehrer"\n  f={(a) => a > "für Lehrer"}\n>\n    Alle Lehrer¦\n</Tabs.Item>',
    "Es gibt {zahl({ für: Lehrer })} Lehrer¦. {/* für Lehrer */}\n\n<!-- für\n\nLehrer -->",
    "Wir suchen «einen»eine\\*n» <Link to='Lehrer'>Lehrer«»\\*in»</Link>.",
    "<div>\nFür Lehrer¦ <code>für Lehrer</code>\n</div>\n\n<CodeBlock>für Lehrer</CodeBlock>",
    "{/* ggs: off */}\n\nFür Lehrer\n\n{/* ggs: on */}\n\nFür Lehrer¦",
]
HTML = [
    '<p><var>Lehrer</var> zählt alle Lehrer¦.</p><pre>a <div>für Lehrer</div> "Alle Lehrer"</pre>',
    "<p><code>a <kbd>x</kbd> für alle Lehrer</code> und für Lehrer¦ <code>für Lehrer<p>Für Lehrer¦",
    "<p>Wir suchen «einen»eine*n» Lehrer«»*in»<sup>1</sup> hier.",
    "<p>Wir suchen «einen»eine*n» Lehrer«»*in»<sup>(m/w/d)</sup> hier.",
    "<p>Wir suchen «einen»eine*n» <code>C</code>-Entwickler«»*in».",
    "<p>Für Lehrer¦ <img src='für Lehrer' ALT='F&uuml;r Lehrer¦' data-title='für Lehrer'> für Lehrer¦",
    '<a title="a > b, für Lehrer¦" :title="für Lehrer" href="für Lehrer">Für Lehrer¦</a>',
    '<meta content="Für Lehrer¦" name="description"><meta name="keywords" content="für Lehrer"><p>Hallo',
    '<p>{% if a < b and c == "alle Lehrer" %}Für Lehrer¦{% endif %} {{ Lehrer | size }} Lehrer¦',
    '<a href="{{ url "für Lehrer" }}" title="Für Lehrer¦ {{ Lehrer | size }}">Hier</a>',
    '<p><?php if ($a > 1) echo "für Lehrer"; ?> Für Lehrer¦ <%= t "für Lehrer" %>',
    "<p>{% blocktrans %}Für Lehrer{% endblocktrans %}{% block a %}Für Lehrer¦{% endblock %}",
    "<script>a = '{{'</script><p>Für Lehrer¦ }}",
    "<p>{# ggs: off #}<img alt='Für Lehrer'>Für Lehrer{# ggs: on #}<p>Für Lehrer¦",
]
FRONT_MATTER = [
    "---\nog.title: Lehrer\ncategory: Lehrer\nseo:\n  title: Für Lehrer\n---\nFür Lehrer\\*innen",
    "---\n\ntitle: Für Lehrer¦ # für Lehrer\ndescription: >\n  Für\n  Lehrer¦\ntags: [für Lehrer]\n---\n",
    "---\r\n'title': 'Für Lehrer¦'\r\ndescription: \"F\\u00fcr Lehrer¦ {{ Lehrer | size }}\"\r\n...\r\n",
    "---\n# ggs: off\ntitle: Für Lehrer\n# ggs: on\ndescription: Für Lehrer¦\n---\n",
    '+++\ntitle = \'Für Lehrer¦\'\ndescription = """\nF\\u00fcr \\\n  Lehrer¦"""\n'
    "[a]\ntitle = 'Für Lehrer'\n+++\n",
    "+++\ndescription = '''\nNeu\nfür Lehrer¦'''\n+++\n",
]
TABLES = {
    "markdown": (MARKDOWN, "{}.md", r"\*innen"),
    "mdx": (MDX, "{}.mdx", r"\*innen"),
    "html": (
        [*(f"<!doctype html>{one}" for one in HTML), f"{FRONT_MATTER[1]}<p>Für Lehrer¦</p>"],
        "{}.html",
        "*innen",
    ),
    "front matter": (FRONT_MATTER, "{}.md", "*innen"),
}


def sides(case, ending):
    return (
        re.sub("«([^»]*)»([^»]*)»", side, case).replace("¦", new)
        for side, new in ((r"\1", ""), (r"\2", ending))
    )


@pytest.mark.parametrize("table", TABLES)
def test_only_prose_changes_and_check_finds_just_that(ggs, file, tmp_path, spacy_model, table):
    cases, name, ending = TABLES[table]
    before, after = zip(*(sides(case, ending) for case in cases), strict=True)
    names = [file(f"in/{name.format(number)}", text).name for number, text in enumerate(before)]
    ggs(*INCLUSIVE, tmp_path / "in", "--output-dir", tmp_path / "out", "--changes", tmp_path / "c.tsv")
    ggs("apply", tmp_path / "c.tsv", tmp_path / "in", "--output-dir", tmp_path / "again")
    for folder in "out", "again":
        found = [(tmp_path / folder / one).read_bytes().decode() for one in names]
        assert [(one, wanted) for one, wanted in zip(found, after, strict=True) if one != wanted] == []
    rows = ggs("check", "--judge", "rules", tmp_path / "in", code=3).rows
    changed = {name for name, old, new in zip(names, before, after, strict=True) if old != new}
    assert changed <= {row["file"].rpartition("/")[2] for row in rows}


@pytest.mark.parametrize("line", ["title: {}", "title: '{}'", 'title: "{}"', 'title = "{}"'])
def test_front_matter_is_quoted_as_its_new_words_need(ggs, file, line):
    fence, read = ("+++", tomllib.loads) if "=" in line else ("---", yaml.safe_load)
    path = file("a.md", f"{fence}\n{line.format('Lehrer da')}\n{fence}\n")
    column, new = line.index("{") + 1, "'s geht: \\ #1"
    changes = file(
        "c.csv",
        f"file,record,field,line,column,action,before,after\n{path},,,2,{column},changed,Lehrer,{new}\n",
    )
    assert read(ggs("apply", changes, path).out.split(fence)[1]) == {"title": f"{new} da"}


def test_the_title_of_front_matter_is_the_document_s_and_counts_once(ggs, file, spacy_model):
    path = file("a.md", "---\ntitle: Koch\n---\n# Koch\n\nWir kochen.\n")
    (row,) = ggs("audit", "--judge", "rules", path).rows
    assert (row["title"], row["masculine"]) == ("Koch", "1")
    assert {row["line"] for row in ggs("check", "--judge", "rules", path, code=3).rows} == {"2", "4"}


def test_broken_front_matter_is_named(ggs, file, spacy_model):
    path = file("a.md", "---\ntitle: Neu: für Lehrer\n---\nText")
    assert "front matter is no valid YAML" in ggs("check", "--judge", "rules", path, code=1).err


def page_with(*postings, shown):
    fields = [{"@type": "JobPosting", "title": "Küchenhilfe (m/w/d)", **one} for one in postings]
    return f'<html><script type="application/ld+json">{json.dumps(fields)}</script>{shown}'


def test_every_text_of_a_job_posting_and_its_page_is_read_and_counted_once(ggs, fair, file):
    def page(word):
        posting = {
            "qualifications": "Wir suchen nur Männer.",
            "responsibilities": f"<p>Sie führen alle {word}.</p>",
            "skills": [f"Freude an {word}"],
            "experienceRequirements": {"@type": "Lehrer", "description": f"Arbeit mit {word}"},
            "occupationalCategory": "Lehrer",
        }
        return page_with(posting, shown=f"<p>Sie führen alle {word}.<p>Wir kochen für {word}.")

    assert fair("a.html", page("Kunden")).out == page("Kund*innen")
    rows = ggs("check", "--judge", "rules", file("a.html", page("Kunden")), code=3).rows
    assert sorted(row["rule"] for row in rows) == [*["generic-masculine"] * 5, "one-gender-only"]
    assert ggs("audit", "--judge", "rules", input=page("Kunden")).rows[0]["masculine"] == "4"


def test_a_page_with_several_postings_is_checked_but_is_none_of_them(ggs, spacy_model):
    page = page_with({}, {}, shown="<p>Wir kochen für Kunden.")
    assert [row["masculine"] for row in ggs("audit", "--judge", "rules", input=page).rows] == ["0", "0"]
    assert len(ggs("check", "--judge", "rules", input=page, code=3).rows) == 1


def test_a_tag_comes_after_the_code_that_ends_a_title(fair):
    out = fair("a.html", "<html><h1>Entwickler für <code>C</code></h1>", "--mend-tags").out
    assert out == "<html><h1>Entwickler*in für <code>C</code> (m/w/d)</h1>"


def test_a_null_in_a_formula_or_a_tag_does_no_harm(fair):
    text = "\ufeffFür Lehrer{} $\0$ {{\0}}"
    assert fair("a.md", text.format("")).out == text.format(r"\*innen")
