"""HTML inside a field."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ggs.editing.changes import Change, apply_changes
from ggs.formats.markup.fields import markup_views

PHRASES = {
    "einen guten Lehrer": "eine*n gute*n Lehrer*in",
    "vom Arzt": "vom*von der Ärzt*in",
    "Köchinnen und Köche": "Köch*innen",
    "der Bäcker": "die Bäckerin oder der Bäcker",
    "Attaché": "Attaché*e",
    "Chef": "<Chef>",
}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("einen <b>guten</b> <i>Lehrer</i>!", "eine*n <b>gute*n</b> <i>Lehrer*in</i>!"),
        ("<p>vom <a href='/vom Arzt'>Arzt</a></p>", "<p>vom*von der <a href='/vom Arzt'>Ärzt*in</a></p>"),
        ("<b>K&ouml;chinnen</b> und <i>K&ouml;che</i>.", "<b>K&ouml;ch*innen</b><i></i>."),
        ("der <b>Bäcker</b>", "die Bäckerin oder der <b>Bäcker</b>"),
        ("einen guten Leh<b>rer</b>", "eine*n gute*n Leh<b>rer*in</b>"),
        ("Attach&#xE9; &amp; Co", "Attach&#xE9;*e &amp; Co"),
        ("<p>Chef</p>", "<p>&lt;Chef&gt;</p>"),
        ("Chef <Name> & a < b", "<Chef> <Name> & a < b"),
        (
            "&lt;p&gt;vom &lt;b&gt;Arzt&lt;/b&gt;&lt;/p&gt;",
            "&lt;p&gt;vom*von der &lt;b&gt;Ärzt*in&lt;/b&gt;&lt;/p&gt;",
        ),
        ("<p title=geht's>der B&aumlcker's</p>", "<p title=geht's>die Bäckerin oder der B&aumlcker's</p>"),
        ("<li>vom </li><li>Arzt</li>", None),
        ('<img alt="a > Chef"><!-- Chef --><style>Chef {}</style><code>Chef</code>', None),
    ],
)
def test_a_phrase_is_changed_across_inline_tags_and_the_markup_stays(edit, file, before, after):
    out, _ = edit(file("a.json", json.dumps({"text": before}, ensure_ascii=False)), PHRASES)
    assert json.loads(out)["text"] == (after or before)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("<h2>Wir</h2>\n<ul><li>a\n<b>b</b>c</li><li>d&nbsp;&#x26; e</li></ul>", "Wir\na bc\nd & e"),
        ("<b>Wenn</b> a<b gilt, dann", "Wenn a<b gilt, dann"),
        ("Zeile <b>eins</b>\nZeile zwei", "Zeile eins\nZeile zwei"),
        (
            "An <jobs@example.org>, x?a=1&copy=2, F&E; <Name>",
            "An <jobs@example.org>, x?a=1&copy=2, F&E; <Name>",
        ),
    ],
)
def test_a_field_is_read_without_its_markup(ggs, value, text):
    assert ggs("read", input=json.dumps({"text": value})).out == text + "\n"


WORDS = st.text("abä& ", max_size=12)


@given(st.lists(st.sampled_from(["a", "b ", " ", "&auml;", "&amp;", "<b>", "</b>"]), max_size=20), st.data())
def test_any_change_gives_its_text_and_keeps_every_tag(parts, data):
    source = f"<i>{''.join(parts)}</i>"
    (view,) = markup_views(source)
    edges = sorted(data.draw(st.lists(st.integers(0, len(view.text)), min_size=4, max_size=4)))
    changes = [Change(*edges[:2], data.draw(WORDS), ""), Change(*edges[2:], data.draw(WORDS), "")]
    edited = apply_changes(source, view.restore(changes))
    assert markup_views(edited)[0].text == apply_changes(view.text, changes)
    assert re.findall("<.*?>", edited) == re.findall("<.*?>", source)
