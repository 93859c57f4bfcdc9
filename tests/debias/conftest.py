import pytest

from tests.vectors.samples import as_text, load


@pytest.fixture(scope="session")
def debias(ggs, tmp_path_factory):
    """`debias(vectors, method, *options)` gives the result as gensim reads it, and the messages."""
    output = tmp_path_factory.mktemp("debias") / "vectors.bin"

    def run(vectors, method, *options):
        source = {"input": as_text(vectors)} if isinstance(vectors, dict) else {}
        paths = [] if source else [vectors]
        outcome = ggs("debias", "--method", method, *options, *paths, "-o", output, **source)
        return load(output, binary=True), outcome.err

    return run
