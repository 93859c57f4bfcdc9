"""Personio's feed: a posting for each position, and written back."""

from xml.etree import ElementTree

import pytest

from ggs.editing.changes import Change
from tests.documents.conftest import edited

# What a rewrite adds stands in ‹›.
FEED = """<?xml version="1.0" encoding="UTF-8"?>
<workzag-jobs>
<position>
    <id>1</id><department>Für Kunden</department>
    <name>Entwickler‹*in› &amp; mehr (m/w)</name>
    <jobDescriptions>
        <jobDescription>
            <name>Angebote für Bewerber‹*innen›</name>
            <value>
                <![CDATA[<p>Wir suchen eine‹*›n <a href="/Lehrer">gute‹*›n</a>
                ]]><![CDATA[B&auml;cker‹*in›.</p>]]>
            </value>
        </jobDescription>
        <jobDescription><name/><value>&lt;p&gt;Für Sch&#252;ler‹*innen›.&lt;/p&gt;</value></jobDescription>
    </jobDescriptions>
    <occupation>Lehrer</occupation>
</position>
<!-- ggs: off -->
<position><id>2</id><name>Koch</name></position>
<!-- ggs: on -->
<position><id>3</id><name><![CDATA[Berater‹*in› (m/w/d)]]></name><jobDescriptions/></position>
</workzag-jobs>"""
AFTER = FEED.replace("‹", "").replace("›", "")
BEFORE = "".join(part.rpartition("›")[2] for part in FEED.split("‹"))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_titles_and_descriptions_are_rewritten(fair, line_end):
    assert fair("feed", BEFORE.replace("\n", line_end)).out == AFTER.replace("\n", line_end)


def test_the_title_gets_its_tag(fair):
    assert fair("a.xml", BEFORE, "--mend-tags").out == AFTER.replace("(m/w)", "(m/w/d)")


def test_each_position_is_a_posting(ggs, file, spacy_model):
    path = file("a.xml", BEFORE)
    rows = ggs("check", "--judge", "rules", path, code=3).rows
    assert {(row["record"], row["field"]) for row in rows if row["rule"] == "gendered-title"} == {
        ("1", "name"),
        ("3", "name"),
    }
    assert [row["text"] for row in rows if row["field"].endswith("value")] == [
        "einen guten Bäcker",
        "Schüler",
    ]
    rows = ggs("audit", "--judge", "rules", "--keep", "id", path).rows
    assert [(row["id"], row["title"]) for row in rows] == [
        ("1", "Entwickler & mehr (m/w)"),
        ("2", "Koch"),
        ("3", "Berater (m/w/d)"),
    ]


def test_fields_can_be_chosen(ggs):
    assert ggs("read", input=BEFORE).out.splitlines()[:3] == [
        "Entwickler & mehr (m/w)",
        "Angebote für Bewerber",
        "Wir suchen einen guten Bäcker.",
    ]
    assert ggs("read", "--field", "department", input=BEFORE).out == "Für Kunden\n"
    assert "Its elements are id, department" in ggs("read", "--field", "x", input=BEFORE, code=1).err


def test_new_text_stays_text_inside_and_outside_of_cdata(file):
    out = edited(file("a.xml", BEFORE), lambda one: [Change(0, 1, "]]> & ]]", "")] * one.segment.is_title)
    names = [one.text for one in ElementTree.fromstring(out).findall("position/name")]
    assert names == ["]]> & ]]ntwickler & mehr (m/w)", "Koch", "]]> & ]]erater (m/w/d)"]


def test_xml_in_a_description_is_no_prose(fair):
    value = "<value>Für <!-- die Lehrer --><Lehrer>Kunden</Lehrer> und mehr.</value>"
    feed = f"<workzag-jobs><position><jobDescriptions>{value}</jobDescriptions></position></workzag-jobs>"
    assert fair("a.xml", feed).out == feed.replace("Kunden", "Kund*innen")


def test_a_feed_that_is_cut_off_is_refused(ggs):
    assert "may be cut off" in ggs("read", input=BEFORE[:-30], code=1).err
