import pytest

HE_SHE = {"he": (1, 0, 1), "she": (-1, 0, 1)}


@pytest.fixture(autouse=True)
def empty_cache(tmp_path_factory, monkeypatch):
    """No benchmark that the user has fetched may take part."""
    monkeypatch.setenv("GGS_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture
def write(file):
    return file


@pytest.fixture
def vectors(write):
    """A file of vectors. Unless other `pairs` are given, he − she is its first axis."""

    def vectors(rows, name="vectors.txt", pairs=HE_SHE):
        lines = [f"{word} {' '.join(map(str, row))}\n" for word, row in (pairs | rows).items()]
        return write(name, f"{len(lines)} 3\n{''.join(lines)}")

    return vectors


@pytest.fixture
def evaluate(ggs):
    """Run `ggs eval`, in English unless told otherwise. The outcome gets `values` by set and measure."""

    def evaluate(*args, language="en", **options):
        outcome = ggs("eval", *args, "--language", language, **options)
        outcome.values = {(row["set"], row["measure"]): float(row["value"]) for row in outcome.rows}
        return outcome

    return evaluate


@pytest.fixture(scope="session")
def google(data):
    return data / "english" / "googlenews-26k.bin"
