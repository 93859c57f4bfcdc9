from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from ggs.support.workers import SERIAL
from ggs.train.encoding import END, encode
from ggs.train.numbering import Numbering
from ggs.train.settings import TrainSettings
from ggs.train.spacing import spaced_tokens


def sentences(pieces):
    with encode(pieces, TrainSettings(min_count=1, pretokenized=True), SERIAL) as corpus:
        rows = np.concatenate([block for _, block in corpus.blocks()])
        text = "".join("\n" if row == END else corpus.words[row] + " " for row in rows)
    return [line.split() for line in text.splitlines()]


def test_rewritten_forms_case_and_punctuation_are_kept(counts):
    found = counts("[ART] Lehrer*in sieht [ART] Lehrx *in, die Lehrer:innen. Die")
    once = ["Lehrer*in", "sieht", "Lehrx", "*in", ",", "die", "Lehrer:innen", ".", "Die"]
    assert found == {"[ART]": 2} | dict.fromkeys(once, 1)


def test_lowercase_keeps_markers_whole(counts):
    assert counts("[ART] Ärzte, ÄRZTE", "--lowercase") == {"ärzte": 2, "[art]": 1, ",": 1}


def test_pretokenized_text_is_split_at_white_space_only(counts):
    assert counts("z.B.\tNew_York,\u00a0z.B.  =1+1", "--pretokenized") == {
        "z.B.": 2,
        "New_York,": 1,
        "=1+1": 1,
    }


def test_pretokenized_text_has_the_white_space_that_python_knows():
    spaces = [chr(code) for code in range(0x3100) if chr(code).isspace()]
    numbering = Numbering()
    numbering.ids(spaced_tokens("a".join(spaces), pretokenized=True, lowercase=False))
    assert numbering.tokens == ["", "a"]


def test_rare_words_are_counted_and_the_rest_come_by_frequency(ggs):
    outcome = ggs("train", "--engine", "fast", "--min-count", 2, input="b a x a y b a y a z\n")
    assert [line.split()[0] for line in outcome.out.splitlines()] == ["3", "a", "y", "b"]
    assert "10 tokens, and a vocabulary of 3 words" in outcome.err
    assert "2 words, 20.0% of the tokens" in outcome.err


def test_a_long_line_is_split_and_loses_nothing():
    tokens = [f"w{number % 1001}" for number in range(205_000)]
    found = sentences(" ".join(tokens[start : start + 777]) + " " for start in range(0, len(tokens), 777))
    assert found == [tokens[start : start + 10_000] for start in range(0, len(tokens), 10_000)]


@given(st.lists(st.text("abß€😀 \t\n", max_size=200)), st.booleans())
def test_tokens_and_lines_are_those_of_split(pieces, long):
    pieces = ["a b\n"] + [piece.replace("a", "aaaa" if long else "a") + " " for piece in pieces]
    assert sentences(pieces) == [line.split() for line in "".join(pieces).split("\n") if line.split()]


def test_counts_survive_the_growth_of_the_table():
    tokens = [f"Wort{number**2 % 30_011}" for number in range(60_000)]
    numbering = Numbering()
    for start in range(0, len(tokens), 500):
        numbering.ids(" ".join(tokens[start : start + 500]).encode())
    assert dict(zip(numbering.tokens[1:], numbering.counts[1:], strict=True)) == Counter(tokens)
    assert numbering.counts[0] == 6


def test_tokens_with_the_same_hash_stay_apart(counts):
    # A long Thue–Morse word and its complement collide under every polynomial hash modulo 2⁶⁴.
    first, second = ("".join(pair[n.bit_count() % 2] for n in range(2048)) for pair in ("ab", "ba"))
    assert counts(f"{first} {second} {first}") == {first: 2, second: 1}
