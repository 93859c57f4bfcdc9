"""What holds for any text."""

import random
import re
from dataclasses import replace
from itertools import pairwise, permutations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ggs.editing.changes import apply_changes
from ggs.editing.chunks import CHUNK_SIZE, SAFE_END
from ggs.german.lexicon import load_lexicon
from ggs.german.wordings import neutral_wordings
from ggs.mentions.judge.by_model import ModelJudge
from ggs.mentions.judge.by_rules import RuleJudge
from ggs.mentions.syntax.find.scan import scan
from ggs.rewrite import SCOPES
from ggs.rewrite.modes import MODES
from ggs.rewrite.rewriter import Rewriter
from ggs.rewrite.styles import STYLE_NAMES, STYLES
from tests.rewrite.test_cases import CASES

SENTENCES = sorted({case.source for case in CASES})
WORDS = sorted({word for sentence in SENTENCES for word in sentence.split()})
SETTINGS = [
    Rewriter("affix"),
    Rewriter("affix", paper=True),
    Rewriter("token"),
    Rewriter("article"),
    Rewriter("inclusive"),
    Rewriter("inclusive", judge=ModelJudge()),
    Rewriter("inclusive", style="pair"),
    Rewriter("inclusive", style="neutral"),
    Rewriter("inclusive", style="binnen-i", scope="all"),
]


def joined(parts, separators, most):
    pairs = st.tuples(st.sampled_from(parts), st.sampled_from(separators))
    return st.lists(pairs, max_size=most).map(lambda chosen: "".join(map("".join, chosen)))


prose = joined([sentence for sentence in SENTENCES if sentence[-1] in ".!?"], [" ", "\n", "\n\n"], 5)
word_salad = joined(
    WORDS, [" ", " ", " ", "\n", "\n\n", ", ", "/", "-", "*", "\t", "\xa0", " (", "„", ""], 20
)


def rewritten(rewriter, text):
    return apply_changes(text, rewriter([text])[0])


def name_of(rewriter):
    return f"{rewriter.mode}-{rewriter.style}-{rewriter.paper}-{type(rewriter.judge).__name__}"


@pytest.fixture(scope="module", params=SETTINGS, ids=name_of)
def rewriter(request):
    if request.param.mode == "inclusive":
        request.getfixturevalue("encoder" if isinstance(request.param.judge, ModelJudge) else "spacy_model")
    return request.param


@given(prose)
def test_a_second_pass_changes_nothing(rewriter, text):
    once = rewritten(rewriter, text)
    assert rewritten(rewriter, once) == once


def test_a_second_pass_changes_none_of_the_listed_cases_under_any_settings(rewriter):
    once = list(map(apply_changes, SENTENCES, rewriter(SENTENCES)))
    assert list(map(apply_changes, once, rewriter(once))) == once


@given(word_salad)
def test_changes_are_in_order_take_whole_words_and_keep_the_lines(rewriter, text):
    done = 0
    for start, end, replacement, *_ in rewriter([text])[0]:
        assert done <= start < end <= len(text)
        assert not (text[start - 1 : start] + text[start]).isalpha() or start == 0
        assert replacement != text[start:end]
        done = end
    assert rewritten(rewriter, text).count("\n") == text.count("\n")


@given(st.one_of(prose, word_salad))
@example("Eingeschriebene/r\n\nLeiter ")
@example("Erfahrene/r\n\nFachkraft")
def test_cutting_at_the_ends_of_passages_changes_nothing(rewriter, text):
    """By the rules alone, since the learned judge takes the whole document as its context."""
    if isinstance(rewriter.judge, ModelJudge):
        rewriter = replace(rewriter, judge=RuleJudge())
    cuts = [0, *(match.end() for match in SAFE_END.finditer(text)), len(text)]
    passages = [text[start:end] for start, end in pairwise(cuts)]
    assert "".join(rewritten(rewriter, passage) for passage in passages) == rewritten(rewriter, text)


def odd_texts(seed, count):
    """Role nouns as scraped text has them: glued to digits and signs, in any case, and among any words."""
    draw, lexicon = random.Random(seed), load_lexicon()
    worded = {key.lstrip("-") for key, _ in neutral_wordings().terms}
    roles = sorted(lexicon.roles(), key=lambda role: role.masculine)
    pools = roles, [role for role in roles if role.masculine.lower() in worded]
    before = [
        "",
        "",
        "",
        "60",
        "3D-",
        "e",
        "iOS-",
        "IT-",
        "Kund*innen",
        "-",
        "(",
        "„",
        "/",
        "ß",
        "İ",
        "_",
        "\n",
    ]
    after = ["", "", "", "*in", ":innen", "/-in", "(in)", "In", " (m/w/d)", "-", "/", ",", ".", "2", "\n"]

    def noun():
        form = draw.choice(sorted(draw.choice(draw.choice(pools)).spellings()))
        word = draw.choice(before) + form + draw.choice(after)
        return word.upper() if draw.random() < 0.1 else word

    def words():
        sentence = draw.choice(SENTENCES).split(" ")
        return [noun() if word[:1].isupper() and draw.random() < 0.6 else word for word in sentence]

    for _ in range(count):
        yield " ".join(draw.choice([words(), words() + words(), [draw.choice(WORDS), noun(), noun()]]))


@pytest.mark.parametrize(
    "options",
    [{"mode": mode} for mode in MODES if mode != "inclusive"]
    + [{"mode": "affix", "paper": True}]
    + [{"mode": "inclusive", "style": style, "scope": scope} for style in STYLE_NAMES for scope in SCOPES],
    ids=lambda options: "-".join(map(str, options.values())),
)
def test_no_text_raises_in_any_mode_or_style(options):
    texts = list(odd_texts(str(options), 200))
    rewriter = Rewriter(**options, judge=RuleJudge(parses=False), suggests=True)
    results = list(map(apply_changes, texts, rewriter(texts)))
    assert [text.count("\n") for text in results] == [text.count("\n") for text in texts]
    assert sum(map(str.__ne__, results, texts)) > 10


def test_no_text_raises_once_it_is_parsed(rewriter):
    texts = list(odd_texts(name_of(rewriter), 25))
    assert list(map(apply_changes, texts, rewriter(texts))) != texts


@pytest.mark.parametrize("mode", ["affix", "balance", "swap"])
def test_several_processes_give_the_same_bytes(ggs_process, mode):
    block = "\n\n".join(SENTENCES) + "\n\n"
    text = block * (3 * CHUNK_SIZE // len(block))
    one, two = (ggs_process("rewrite", "--mode", mode, "--jobs", jobs, input=text) for jobs in (1, 2))
    assert one.out != text
    assert (one.bytes, one.err) == (two.bytes, two.err)


@pytest.mark.usefixtures("spacy_model")
@pytest.mark.parametrize(("source", "target"), list(permutations(STYLES, 2)))
def test_any_style_converts_to_any_other(source, target):
    text = (
        "Wir suchen einen erfahrenen Entwickler, der gern testet.\n"
        "Der Mieter zahlt seine Miete, wenn er einzieht.\n"
        "Wir danken den Ärzten.\n"
        "Der Brief kommt vom Anwalt.\n"
        "Jeder Angestellte spricht mit einem Berater.\n\n"
        "Bürokaufmann (m/w/d)\n"
    )
    first, second = (Rewriter("inclusive", style=style, first="masculine") for style in (source, target))
    assert rewritten(second, rewritten(first, text)) == rewritten(second, text)


def test_no_word_gets_two_marks(spacy_model):
    """A slash between two marked words parts them, unless the slash is the style's own mark."""
    frames = (
        "Der Mieter spricht mit {}em neuen {}.",
        "Jeder Kunde fragt {}en {}.",
        "Der Chef oder {} {} haftet.",
    )
    nouns = "Anwalt", "Berater", "Kaufmann", "Kund*innenberater"
    texts = [frame.format("sein", noun) for frame in frames for noun in nouns]
    texts += [one for one in SENTENCES if re.fullmatch(r"[^*:/_]* sein\w* [^*:/_]*", one)][:20]
    for style, mark in ("star", "*"), ("colon", ":"), ("underscore", "_"), ("slash", "/"), ("binnen-i", "/"):
        for options in {}, {"endings": "whole", "first": "feminine"}:
            results = map(apply_changes, texts, Rewriter("inclusive", style=style, **options)(texts))
            words = re.split(r"\s" if mark == "/" else r"[\s/]", " ".join(results).replace("(m/w/d)", ""))
            assert [word for word in words if word.count(mark) > 1] == []
            assert sum(mark in word for word in words) > len(texts)


@pytest.mark.parametrize("run", ["a", "A", "Aa-", "-", "(", " ", "*in", "/in", "\n", "1", ".", "`", "m/"])
def test_a_long_run_of_one_sign_is_passed_over(rewriter, run):
    """At this length a quadratic pattern would not end."""
    text = "Es " + run * (100_000 // len(run))
    assert rewritten(rewriter, f"{text}\n\nDer Lehrer lacht.").startswith(f"{text}\n\n")


def test_the_sieve_loses_no_word_that_the_lexicon_knows():
    lexicon = load_lexicon()
    forms = sorted({form for role in lexicon.roles() for form in role.spellings()})
    made_up = ["Quanten" + form.lower() for form in forms[::40]] + ["Blorbologen", "Zwurbler", "Schnickeurin"]
    known = [
        word for word in forms + made_up + [form.upper() for form in forms[::40]] if lexicon.lookup(word)
    ]
    assert len(known) > len(forms)
    assert len(list(scan(" ".join(known), lexicon))) == len(known)
