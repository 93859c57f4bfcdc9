import pytest

from ggs.german.tags import find_tag

TAGS = [
    "(m/w/d)",
    "(w/m/d)",
    "(M/W/D)",
    "(m / w / d)",
    "(m|w|d)",
    "(m,w,d)",
    "(f/m/x)",
    "(m/w)",
    "[m/w/d]",
    "m/w/d",
]
TAGS += [
    "(m/w/div.)",
    "(gn)",
    "(gn*)",
    "(*)",
    "(a)",
    "(all genders)",
    "all genders",
    "(männlich/weiblich/divers)",
    "(m/w/divers)",
    "m/w/divers",
    "(m/w/i/t)",
    "(w/m/d/k. A.)",
    "(m/w/non-binär)",
    "(h/f/x)",
]


@pytest.mark.parametrize("tag", TAGS)
def test_a_tag_is_found_as_it_is_written(tag):
    assert find_tag(f"Koch 80-100% {tag} in Bern") == tag


@pytest.mark.parametrize(
    "text",
    [
        "Koch (Vollzeit)",
        "12 m/s",
        "Wähle (a) oder (b)",
        "example.org/m/w/d/x1",
        "Koch (IHK)",
        "Weg (m/h)",
        "Last (t/m)",
        "§ 3 (a.F.)",
    ],
)
def test_other_brackets_and_slashes_are_no_tags(text):
    assert find_tag(text) is None
