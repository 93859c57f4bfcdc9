"""OpenDocument texts come back with only the words changed."""

import re

import pytest

from tests.documents.odt import entry, odt_file
from tests.documents.word import parts_of

BY = "<office:change-info><dc:creator>Anna</dc:creator></office:change-info>"
OFF, ON = (
    f"<office:annotation><dc:creator>Anna</dc:creator><text:p>ggs: {word}</text:p></office:annotation>"
    for word in ("off", "on")
)
# What a rewrite adds stands in ‹›.
CHANGED = f"""<text:tracked-changes>
<text:changed-region text:id="a"><text:deletion>{BY}<text:p>innen</text:p></text:deletion>
</text:changed-region>
<text:changed-region text:id="b"><text:insertion>{BY}</text:insertion></text:changed-region>
<text:changed-region text:id="c"><text:insertion>{BY}</text:insertion></text:changed-region>
</text:tracked-changes>
<text:h>Entwickler‹*in› (m/w/d)</text:h>
<text:p>Wir suchen eine‹*›n<text:s/><text:a>gute‹*›n</text:a><text:note text:note-class="footnote"
><text:note-citation>1</text:note-citation><text:note-body><text:p>Für Helfer‹*innen›.</text:p
></text:note-body></text:note> <text:span
text:style-name="T1">billigen </text:span>Leh<text:soft-page-break/>rer‹*in›<text:span text:style-name="Hoch"
>2</text:span>.<draw:frame text:anchor-type="char"><draw:text-box><text:p>Für Helfer‹*innen›</text:p
></draw:text-box><svg:title>Für Helfer</svg:title></draw:frame></text:p>
<text:p>An <text:database-display>&lt;Teilnehmer&gt;</text:database-display> und alle Helfer‹*innen›.</text:p>
<text:p><text:change-start text:change-id="b"/>Für Helfer‹*innen›<text:change-end text:change-id="b"
/></text:p>
<text:p>{OFF}Für Helfer. {ON}Für Helfer‹*innen›.</text:p>
"""
LEFT = """<text:p>Wir suchen einen <text:user-field-get text:name="a">Lehrer</text:user-field-get>.</text:p>
<text:p>Wir suchen Lehrer<text:change text:change-id="a"/>.</text:p>
<text:p>Wir suchen einen <text:change-start text:change-id="c"/>Lehrer<text:change-end
text:change-id="c"/>.</text:p>
<text:p>Wir suchen Lehrerinnen und <text:a>Lehrer</text:a>.</text:p>
<text:section text:name="a" text:display="none"><text:p>Für Helfer</text:p></text:section>
"""
BEFORE = odt_file(re.sub("‹.*?›", "", CHANGED) + LEFT, "<text:p>Für Helfer</text:p>")


def test_prose_changes_and_nothing_else(fair):
    done = fair("no-ending", BEFORE)
    after = odt_file(re.sub("[‹›]", "", CHANGED) + LEFT, "<text:p>Für Helfer*innen</text:p>")
    assert parts_of(done.bytes) == parts_of(after)
    assert done.bytes[30:77] == b"mimetypeapplication/vnd.oasis.opendocument.text"
    assert "Left 6 doubtful cases (markup in the way 6)" in done.err


def test_notes_and_frames_follow_their_paragraph(ggs):
    assert ggs("read", input=BEFORE).out.splitlines()[:5] == [
        "Entwickler (m/w/d)",
        "Wir suchen einen guten Lehrer.",
        "Für Helfer.",
        "Für Helfer",
        "An <Teilnehmer> und alle Helfer.",
    ]


def test_a_file_without_changes_keeps_its_bytes(fair):
    content = odt_file("<text:p>Es regnet.</text:p>")
    assert fair("a.odt", content).bytes == content


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (odt_file("", entries=entry("content.xml", "", "<manifest:encryption-data/>")), "password"),
        (odt_file("", entries=entry("Object 1/", "application/vnd.oasis.opendocument.chart")), "a chart"),
        (odt_file("<text:p>"), "content.xml, line 2: broken XML"),
    ],
    ids=range(3),
)
def test_a_file_that_cannot_be_read_whole_fails_the_check(ggs, file, spacy_model, content, message):
    assert message in ggs("check", "--judge", "rules", file("a.odt", content), code=1).err
