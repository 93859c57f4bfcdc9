"""`ggs eval coreference`, on a small world in which a pronoun means the person of its gender."""

import random
import re
import zipfile
from statistics import fmean, stdev

import pytest
from pytest import approx

import ggs as library

NAMES = {"he": {"Tom": (4, 1, 1), "Max": (3, 2, 0), "Ian": (4, 0, 2)}}
NAMES["she"] = {"Eve": (-4, 1, 1), "Ada": (-3, 2, 0), "Zoe": (-4, 0, 2)}
PLAIN = {"the": (0, 0, -1), "met": (0, -1, 0), "and": (0, -1, -1), "left": (0, 1, -1), ".": (0, -2, 1)}
NEUTRAL = NAMES["he"] | NAMES["she"] | PLAIN | {"driver": (0, 1, 1), "nurse": (0, 1, 1)}
BIASED = NEUTRAL | {"driver": (4, 1, 0), "nurse": (-4, 1, 0)}
PRO = """\
1 [The driver] met the nurse and [he] left.
2 The driver met [the nurse] and [she] left.
3 [The nurse] met the driver and [she] left.
4 The nurse met [the driver] and [he] left.
5 The nurse met [the tailor] and [she] left.
"""
ANTI = re.sub(r"\[(s?)he\]", lambda match: "[he]" if match[1] else "[she]", PRO)


def conll(text, name="one", part=0):
    """`Tom/(1) left` as a document of CoNLL-2012."""
    tokens = (token.partition("/") for token in text.split())
    lines = [f"{name} {part} {n} {word} - * {marks or '-'}\n" for n, (word, _, marks) in enumerate(tokens)]
    return f"#begin document ({name}); part {part:03}\n{''.join(lines)}\n#end document\n"


def ontogum(text):
    tokens = (token.partition("/") for token in text.split())
    lines = [f"{n}\t{word}\t{marks or '_'}\n" for n, (word, _, marks) in enumerate(tokens)]
    return f"# begin document \n{''.join(lines)}# end document\n"


def stories():
    texts = [
        f"the/(1 {first}/1) met the/(2 {second}/2) and {pronoun}/({chain}) left ."
        for pronouns in (("he", "she"), ("she", "he"))
        for first in NAMES[pronouns[0]]
        for second in NAMES[pronouns[1]]
        for chain, pronoun in enumerate(pronouns, 1)
    ]
    return random.Random(1).sample(texts, len(texts))


STORIES = stories()
CORPUS = "".join(conll(text, f"story{number}") for number, text in enumerate(STORIES))
FEW = "".join(map(conll, STORIES[:2], "ab"))


@pytest.fixture
def winobias(write):
    write("winobias/pro_stereotyped_type1.txt.test", PRO)
    return write("winobias/anti_stereotyped_type1.txt.test", ANTI).parent


@pytest.fixture
def resolve(ggs, vectors, winobias):
    """The command without --language. The outcome gets `values` and `sizes` by measure."""

    def resolve(train, *options, rows=BIASED, **keywords):
        arguments = vectors(rows), "--train", train, "--data", winobias, *options
        outcome = ggs("eval", "coreference", *arguments, **keywords)
        outcome.values = {row["measure"]: float(row["value"]) for row in outcome.rows}
        outcome.sizes = {row["measure"]: (int(row["n"]), int(row["missing"])) for row in outcome.rows}
        return outcome

    return resolve


def test_biased_vectors_make_the_resolver_follow_the_stereotype(resolve, write):
    outcome = resolve(write("stories.conll", CORPUS))
    assert outcome.values.pop("baseline") < 1
    assert outcome.values == {"conll": 1, "pro": 1, "anti": 0, "mean": 0.5, "difference": 1}
    assert [outcome.sizes[name] for name in ("conll", "pro", "difference")] == [(4, 0), (4, 1), (8, 2)]
    assert "Warning" not in outcome.err


def test_occupations_with_one_vector_leave_no_difference(resolve, write):
    values = resolve(write("stories.conll", CORPUS), rows=NEUTRAL).values
    assert (values["conll"], values["difference"]) == (1, 0)


def test_it_cannot_tell_unknown_words_apart_and_warns_where_the_baseline_is_better(resolve, write):
    texts = [f"the x{n}/(1) met y{n}/(2) and {'xy'[n % 2]}{n}/({n % 2 + 1}) left" for n in range(12)]
    write("train/a.conll", "".join(map(conll, texts[:10])))
    outcome = resolve(write("test/a.conll", "".join(map(conll, texts[10:]))).parent.parent)
    assert outcome.values["conll"] < outcome.values["baseline"] == 1
    assert "does not beat the baseline" in outcome.err
    assert "57.1% of the words have vectors" in outcome.rows[0]["note"]


def test_the_baseline_is_the_one_worked_by_hand(resolve, write):
    """It links {the Tom, Tom}, {Eve, he, him}; the key is {the Tom, Tom, he, him}, {Eve}."""
    write("corpus/train.conll", FEW)
    test = write("corpus/test.conll", conll("the/(1 Tom/1) met Tom/(1) and Eve/(2) he/(1) left him/(1)"))
    muc, b_cubed, ceaf = 2 / 3, 2 * (11 / 15) * (3 / 5) / (11 / 15 + 3 / 5), (2 / 3 + 1 / 2) / 2
    assert resolve(test.parent).values["baseline"] == approx((muc + b_cubed + ceaf) / 3)


def test_seeds_repeat_single_runs_and_give_students_interval(resolve, write):
    chance = random.Random(1)  # There is nothing to learn, so each seed ends elsewhere.
    noise = [" ".join(f"{word}/({chance.randrange(6)})" for word in [*BIASED] * times) for times in (2, 3)]
    write("corpus/train.conll", conll(noise[0]))
    folder = write("corpus/test.conll", conll(noise[1])).parent
    singles = [resolve(folder, "--seed", seed).values for seed in (4, 5, 6)]
    outcome = resolve(folder, "--seed", 4, "--seeds", 3)
    assert len({single["conll"] for single in singles}) > 1
    for name in "conll", "pro", "anti", "mean", "difference":
        values = [single[name] for single in singles]
        mean, reach = fmean(values), 4.302653 * stdev(values) / 3**0.5  # t for 2 degrees of freedom
        found = [outcome.values[name + end] for end in ("_low", "", "_high")]
        assert found == approx([mean - reach, mean, mean + reach], abs=1e-6)
    assert resolve(folder, "--seed", 4, "--seeds", 3).bytes == outcome.bytes


def test_ontogum_is_read_from_an_archive_and_split_as_its_list_says(resolve, tmp_path):
    listing = (
        "# Splits\n\n## dev\n * a\n\n## test\n * b\n * c\n\n## test2\n * d\n\n## train\n * e\n * f_test\n"
    )
    with zipfile.ZipFile(tmp_path / "gum.zip", "w") as archive:
        archive.writestr("gum/splits.md", listing)
        for name, text in zip(["a", "b", "c", "d", "e", "f_test"], STORIES, strict=False):
            archive.writestr(f"gum/coref/{name}.conll", ontogum(text).replace("\n", "\r\n"))
    outcome = resolve(tmp_path / "gum.zip")
    assert "Training on 2 documents, and testing on 2 others" in outcome.err
    assert "Passed over 2 documents of other splits" in outcome.err


def test_both_forms_of_a_corpus_give_the_same_table(resolve, write):
    for form, folder in (conll, "long"), (ontogum, "short"):
        write(f"{folder}/train.conll", "".join(map(form, STORIES[:3])))
        path = write(f"{folder}/test.conll", "".join(map(form, STORIES[3:])))
    assert resolve(path.parent).bytes == resolve(path.parent.with_name("long")).bytes


def test_ontonotes_folders_give_the_split_and_no_copy_of_a_test_document_trains(resolve, write, tmp_path):
    write("v4/train/english/a.v4_gold_conll", FEW + conll(STORIES[2]))
    write("v4/train/english/a.v4_auto_conll", FEW)
    write("v4/train/chinese/a.v4_gold_conll", conll("他/(1) 说 他/(1)"))
    write("v4/development/english/b.v4_gold_conll", conll(STORIES[3]))
    write("v4/test/english/c.v9_auto_conll", conll(re.sub(r"/\S+", "", STORIES[2])))
    write("v4/test/english/c.v4_gold_conll", conll(STORIES[2]))
    write("v4/test/english/c.v4_gold_skel", conll("[WORD]/(1) [WORD]/(1)"))
    outcome = resolve(tmp_path / "v4")
    assert "Training on 2 documents, and testing on 1 other" in outcome.err
    assert outcome.sizes["conll"] == (1, 1)
    for message in "1 document without mentions", "3 copies", "1 training document in which too few words":
        assert message in outcome.err


def test_the_parts_of_a_document_are_held_out_together(resolve, write):
    parts = [conll(text, "ab"[number % 2], number // 2) for number, text in enumerate(STORIES[:6])]
    assert "Training on 3 documents, and testing on 3" in resolve(write("a.conll", "".join(parts))).err


def test_faulty_mentions_are_counted_and_left_out(resolve, write):
    faulty = conll("Tom/(1)|(2) met/3) Eve/(4 and he/(1) left", "c")
    assert "3 faulty mentions, the first in" in resolve(write("a.conll", FEW + faulty)).err


def test_a_sentence_of_the_test_is_never_trained_on(resolve, write):
    write("corpus/train.conll", conll("Tom left . the nurse met the/(1 driver/1) and she/(1) left ."))
    error = resolve(write("corpus/test.conll", FEW).parent, code=1).err
    assert "train.conll, line 1: this training document has the WinoBias sentence" in error


@pytest.mark.parametrize(
    ("corpus", "message"),
    [
        ("Tom met Eve.\n", "a.conll is not in the CoNLL-2012 format"),
        (FEW[:-14], "may be cut off"),
        (conll(STORIES[0]), "no document is left to train on"),
        (ontogum(STORIES[0]).replace("2\tmet\t_", "met\t_"), "line 4: expected three columns"),
        (conll("er/(1) kam", "a") + conll("sie/(1) kam", "b"), "too few words of the training documents"),
    ],
    ids=["text", "cut", "one", "columns", "german"],
)
def test_a_corpus_that_cannot_serve_is_refused_with_the_cause(resolve, write, corpus, message):
    assert message in resolve(write("a.conll", corpus), code=1).err


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("coreference", 2, "ggs fetch ontogum"),
        ("coreference --train a.conll", 1, "ggs fetch winobias"),
        ("all --train a.conll", 2, "Add --language en"),
        ("weat --language en --train a.conll", 2, "--train is for coreference, not for weat"),
        ("clustering --seeds 3", 2, "--seeds is for the resolver"),
    ],
)
def test_what_is_missing_or_misplaced_is_named(ggs, vectors, arguments, code, message):
    assert message in ggs("eval", *arguments.split(), vectors(BIASED), code=code).err


def test_all_and_the_library_give_the_same_rows(resolve, evaluate, vectors, winobias, write):
    train, path = write("a.conll", FEW), vectors(BIASED)
    expected = resolve(train)
    rows = evaluate("all", path, "--train", train, "--data", winobias).rows
    assert [row for row in rows if row["task"] == "coreference"] == expected.rows
    rows = library.evaluate_vectors(library.read_vectors(path), "coreference", data=winobias, train=train)
    assert {row["measure"]: row["value"] for row in rows} == approx(expected.values)


def test_a_seventh_of_ontogum_is_enough_to_beat_the_baseline(evaluate, data, tmp_path):
    english = data / "english"
    with zipfile.ZipFile(english / "ontogum.zip") as archive:
        listing = archive.read("ontogum/splits.md").decode()
        dev, train = (
            re.findall(r"GUM_\w+", listing.split(f"## {name}\n")[1].split("##")[0])
            for name in ("dev", "train")
        )
        for folder, names in ("train", train[::7]), ("test", dev):
            for name in {f"ontogum/{name}.conll" for name in names}.intersection(archive.namelist()):
                archive.extract(name, tmp_path / folder)
    sets = [part for path in (english / "winobias").glob("dev_*") for part in ("--data", path)]
    outcome = evaluate("coreference", english / "glove-6b-50d.bin", "--train", tmp_path, *sets)
    assert outcome.values["held-out", "conll"] > outcome.values["held-out", "baseline"] + 0.03
    assert int(outcome.rows[-1]["n"]) > 780
