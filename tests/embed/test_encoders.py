"""`ggs embed` with an encoder. tests/benchmarks/against_transformers.py checks the published ones."""

import pickle
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

import ggs as library
from ggs.corpora.sample import sample_text
from tests.embed.tiny import POSITIONS, TinyEncoder

TEXT = "Die Lehrer*in lacht. Die Lehrer:in, die Lehrerin lacht.\n"


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    return TinyEncoder(tmp_path_factory.mktemp("models") / "bert")


@pytest.fixture(scope="module")
def embed(ggs, bert):
    return lambda *args, model=bert.folder, **options: ggs("embed", "--model", model, *args, **options)


def table(done):
    return {word: np.array(numbers, float) for word, *numbers in map(str.split, done.out.splitlines()[1:])}


def assert_centred(found, means):
    assert list(found) == list(means)
    expected = np.array(list(means.values()))
    np.testing.assert_allclose(list(found.values()), expected - expected.mean(axis=0), atol=1e-4)


@pytest.mark.parametrize(
    ("architecture", "prefix", "options", "layer"),
    [
        ("bert", "", [], 2),
        ("bert", "bert.", ["--layer=3"], 3),
        ("distilbert", "distilbert.", ["--layer=1"], 1),
    ],
)
def test_a_word_is_the_mean_of_its_pieces_and_contexts(embed, tmp_path, architecture, prefix, options, layer):
    model = TinyEncoder(tmp_path / "model", architecture, prefix)
    one = model.states("Die Lehrer * in lacht .", layer)
    two = model.states("Die Lehrer : in , d ##i ##e Lehrer ##in lacht .", layer)
    means = {".": (one[5] + two[11]) / 2, "Die": (one[0] + two[0]) / 2, "lacht": (one[4] + two[10]) / 2}
    means |= {",": two[4], "Lehrer*in": one[1:4].mean(0), "Lehrer:in": two[1:4].mean(0)}
    means |= {"Lehrerin": two[8:10].mean(0), "die": two[5:8].mean(0)}
    assert_centred(table(embed(*options, model=model.folder, input=TEXT)), means)


def test_xlm_roberta_reads_the_spacing_as_it_is_written(embed, tmp_path):
    model = TinyEncoder(tmp_path / "model", "xlm-roberta", "roberta.")
    x = model.states("▁Die ▁Lehrer * in , ▁ e i l t.", 2)  # The last piece is of two words.
    means = {",": x[4], ".": x[9], "Die": x[0], "Lehrer*in": x[1:4].mean(0), "eilt": x[5:].mean(0)}
    assert_centred(table(embed(model=model.folder, input="Die Lehrer*in, eilt.")), means)


def test_a_sentence_longer_than_the_model_is_read_in_parts(embed, bert):
    x = np.vstack([bert.states("Die " * (POSITIONS - 2), 2), bert.states("Die Die lacht", 2)])
    assert_centred(table(embed(input="Die " * POSITIONS + "lacht")), {"Die": x[:-1].mean(0), "lacht": x[-1]})


def test_a_mark_of_the_model_in_the_corpus_is_text(embed, bert):
    x = bert.states("Die [ S ##E ##P ]", 2)
    assert_centred(table(embed(input="Die [SEP]")), {"Die": x[0], "[SEP]": x[1:].mean(0)})


def test_weights_in_half_precision_and_under_their_old_names_are_read(embed, tmp_path):
    model = TinyEncoder(tmp_path / "model")
    old = {
        name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"): one.astype(np.float16)
        for name, one in model.weights.items()
    }
    save_file(old, model.folder / "model.safetensors")
    ours, theirs = (
        list(table(done).values()) for done in (embed(input=TEXT), embed(model=model.folder, input=TEXT))
    )
    np.testing.assert_allclose(ours, theirs, atol=0.01)


def test_the_usual_words_are_the_frequent_ones_role_nouns_and_those_of_the_direction(embed, file):
    text = "ja ja ja doch doch Tisch Lampe Anna Onkel Zahnärztin Kund:innen Lehrx Lehrern Familie"
    usual = ["ja", "Anna", "Familie", "Kund:innen", "Lehrx", "Onkel", "Zahnärztin"]
    assert list(table(embed("--frequent=1", input=text))) == usual
    more = embed("--frequent=1", "--add-words", file("words.txt", "Tisch\ndoch\n"), input=text)
    assert table(more).keys() == {*usual, "doch", "Tisch"}


def test_named_words_keep_their_vectors_and_missing_ones_are_counted(embed, file):
    done = embed("--words", file("words.txt", "Lehrer:in\nPilot\nlacht\n"), input=TEXT)
    every = table(embed(input=TEXT))
    assert list(table(done)) == ["lacht", "Lehrer:in"]
    np.testing.assert_allclose(table(done)["Lehrer:in"], every["Lehrer:in"], atol=1e-5)
    assert '1 named word not in the corpus: "Pilot"' in done.err


def test_a_word_that_the_model_cannot_spell_is_left_out_and_counted(embed):
    done = embed(input="Die Żaneta lacht.")
    assert table(done).keys() == {"Die", "lacht", "."}
    assert "1 word that the model cannot spell" in done.err


def test_a_word_takes_no_more_contexts_than_asked_and_each_sentence_once(embed, bert):
    sentences = ["Die Lehrer", "Lehrer Die", "Die Die Lehrer"]
    gaps = []
    for words in map(str.split, sentences):
        x, is_noun = bert.states(" ".join(words), 2), np.array(words) == "Lehrer"
        gaps.append(x[is_noun].mean(0) - x[~is_noun].mean(0))
    for contexts, possible in (3, [sum(gaps) / 3]), (2, [(sum(gaps) - gap) / 2 for gap in gaps]):
        found = table(embed("--contexts", contexts, input="\n".join(sentences + sentences[:1] * 20)))
        assert any(np.allclose(found["Lehrer"] - found["Die"], gap, atol=1e-4) for gap in possible)


def test_neither_the_order_of_the_corpus_nor_the_process_changes_a_byte(embed, ggs_process, bert):
    lines = sample_text(paragraphs=60).splitlines()
    other = ggs_process("embed", "--model", bert.folder, "--contexts=2", input="\n".join(reversed(lines)))
    assert other.bytes == embed("--contexts=2", input="\n".join(lines)).bytes


def test_memory_does_not_grow_with_the_corpus(bert):
    def peak(count):
        """Every sentence is another one."""
        lines = ("Die " + " ".join(letter * 90 for letter in f"{number:04}") for number in range(count))
        tracemalloc.start()
        try:
            library.embed_vectors(bert.folder, lines, words=["Die"])
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(10)  # what is loaded once
    assert peak(3500) - peak(1200) < 300_000  # The text grows by 850,000 bytes.


def test_the_library_gives_what_the_command_gives_and_ripa_takes_it(ggs, embed, bert, tmp_path):
    text = "Die Frau lacht. Der Mann lacht.\n" + TEXT
    embed("-o", tmp_path / "command.bin", input=text)
    library.write_vectors(library.embed_vectors(bert.folder, text.splitlines()), tmp_path / "library.bin")
    assert (tmp_path / "library.bin").read_bytes() == (tmp_path / "command.bin").read_bytes()
    assert [row["word"] for row in ggs("ripa", "--forms=base", tmp_path / "command.bin").rows] == ["Lehrerin"]
    with pytest.raises(library.GgsError, match="needs a corpus"):
        library.embed_vectors(bert.folder)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"model_type": "gpt2"}, 'of the type "gpt2"'),
        ({"model_type": "roberta"}, 'of the type "roberta"'),
        ({"auto_map": {"AutoModel": "own.Model"}}, "code of its own"),
        ({"position_embedding_type": "relative_key"}, 'position_embedding_type = "relative_key"'),
        ({"is_decoder": True}, "is_decoder"),
        ({"hidden_act": "mish"}, 'hidden_act = "mish"'),
        ({"num_hidden_layers": 8}, "lacks the weights encoder.layer.3."),
        ({"num_attention_heads": 0}, 'num_attention_heads = "0"'),
        ({"num_attention_heads": 3}, "3 heads"),
    ],
)
def test_a_model_that_would_be_computed_wrongly_is_refused(embed, tmp_path, config, message):
    model = TinyEncoder(tmp_path / "model", **config)
    assert message in embed(model=model.folder, input=TEXT, code=1).err


def test_pickled_weights_are_not_opened(embed, tmp_path):
    class Touch:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    folder = TinyEncoder(tmp_path / "model").folder
    (folder / "model.safetensors").unlink()
    (folder / "pytorch_model.bin").write_bytes(pickle.dumps(Touch()))
    assert "has no model.safetensors" in embed(model=folder, input=TEXT, code=1).err
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("name", ["config.json", "model.safetensors", "tokenizer.json"])
def test_a_damaged_file_is_a_clear_error(embed, tmp_path, name):
    folder = TinyEncoder(tmp_path / "model").folder
    (folder / name).write_text("{cut off")
    assert str(folder) in embed(model=folder, input=TEXT, code=1).err


@pytest.mark.parametrize(
    ("options", "text", "code", "message"),
    [
        (["--layer=4"], TEXT, 2, "from 1 to 3, not 4"),
        (["--layer=0"], TEXT, 2, "from 1 to 3, not 0"),
        (["--contexts=0"], TEXT, 2, "at least 1, not 0"),
        (["--words=words.txt", "--frequent=5"], TEXT, 2, "--add-words"),
        ([], "\n", 1, "the corpus has 0 words"),
    ],
)
def test_wrong_input_is_named(embed, options, text, code, message):
    assert message in embed(*options, input=text, code=code).err


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("./missing", "is no folder"),
        ("", "is no folder"),
        ("xx_core_news_lg", "spacy download xx_core_news_lg"),
    ],
)
def test_a_missing_folder_or_package_is_not_sought_on_the_hub(embed, name, message):
    assert message in embed(model=name, code=1).err


def test_a_name_is_found_in_the_hubs_cache(ggs_process, embed, file, tmp_path):
    file("hub/models--ours--tiny/refs/main", "0" * 40)
    (snapshots := tmp_path / "hub/models--ours--tiny/snapshots").mkdir()
    TinyEncoder(snapshots / ("0" * 40))
    env = {"HF_HUB_CACHE": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "1"}
    assert ggs_process("embed", "--model=ours/tiny", input=TEXT, env=env).bytes == embed(input=TEXT).bytes
    assert "download of ours/other failed" in ggs_process("embed", "--model=ours/other", env=env, code=1).err
