"""How many of the nouns that people gave a gender mark does `ggs rewrite` mark too? Prints a Markdown table.

    python -m tests.benchmarks.translations FOLDER|WHEEL...

A folder has pairs of files, NAME.before.EXT and NAME.after.EXT. Of a wheel, the German PO files are taken
for the people's version, and their marks are removed to get the earlier one.
"""

import re
import sys
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from click.testing import CliRunner

from ggs.cli.main import main as ggs
from ggs.german.lexicon import load_lexicon

NOUN = re.compile(r"(?P<stem>[^\W\d_]{3,}?)(?:(?:\\*[*:_·]|/-?)[iI]n|(?<=[a-zß])In)(?P<plural>nen)?\b")
DOUBLED = re.compile(r"\b([^\W\d_]+)[*:/]([^\W\d_]+)\b")
DATIVE = re.compile(r"\b(?:mit|von|bei|zu|aus|nach|zwischen|den|allen)(?: [a-zäöü]+en)? $", re.IGNORECASE)
OBLIQUE = re.compile(r"\b(?:\w+e[mns]|vom|zum|beim) $")
MASCULINES = {"der", "den", "dem", "des", "er", "ihn", "ihm", "ein", "kein", "vom", "zum"}


def marked(line):
    return Counter((unrounded(one["stem"]), bool(one["plural"])) for one in NOUN.finditer(line))


def unrounded(text):
    return text.lower().translate(str.maketrans("äöü", "aou"))


def score(before, after, output):
    """The nouns that people marked, how many of them the output marks in that line, and with their number."""
    before, after, output = (text.split("\n") for text in (before, after, output))
    assert len(output) == len(before)
    total = Counter()
    for kind, i, j, k, m in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        lines = zip(before[i:j], after[k:m], output[i:j], strict=True)
        for old, theirs, ours in lines if kind == "replace" and j - i == m - k else ():
            # A line that was reworded, or a noun that it did not have, is no case for a tool.
            if SequenceMatcher(None, old, theirs).quick_ratio() > 0.7:
                wanted = [
                    one for one in (marked(theirs) - marked(old)).elements() if one[0][:-1] in unrounded(old)
                ]
                made = list((marked(ours) - marked(old)).elements())
                stems = [Counter(stem for stem, _ in nouns) for nouns in (wanted, made)]
                same = (Counter(wanted) & Counter(made)).total()
                total.update(nouns=len(wanted), found=(stems[0] & stems[1]).total(), same=same)
    return total


def turned_back(text):
    """With masculines for the marked forms. The case is a guess from the words before."""
    return "\n".join(
        NOUN.sub(masculine_noun, DOUBLED.sub(masculine_word, line))
        if NOUN.search(line) and line[0] != "#"
        else line
        for line in text.split("\n")
    )


def masculine_word(found):
    first, second = found.groups()
    if second in ("e", "n", "r", "m", "s"):  # ein*e, eine*n, einem*r
        return first + second if first.endswith("e") else first
    return next((word for word in (first, second) if word.lower() in MASCULINES), found[0])


def masculine_noun(found):
    readings, before = load_lexicon().lookup(found["stem"] + "in"), found.string[: found.start()]
    if not readings:
        return found["stem"]
    if found["plural"]:
        return readings[0].role.form("male", "dat" if DATIVE.search(before) else "nom", "pl", "strong")
    case = "gen" if re.search(r"es (?:\w+en )?$", before) else "acc" if OBLIQUE.search(before) else "nom"
    return readings[0].role.form("male", case, "sg", "strong")


def pairs(path):
    """Each file's name, and its text before and after."""
    if path.is_dir():
        for before in sorted(path.glob("*.before.*")):
            after = before.with_name(before.name.replace(".before.", ".after."))
            yield before.name, before.read_text(encoding="utf-8"), after.read_text(encoding="utf-8")
        return
    with ZipFile(path) as wheel:
        for name in wheel.namelist():
            if re.search(r"/de(?:_DE)?/LC_MESSAGES/\w+\.po$", name) and NOUN.search(
                after := wheel.read(name).decode()
            ):
                yield f"{path.name.partition('-')[0]}.po", turned_back(after), after


def scores(path):
    totals = {}
    with TemporaryDirectory() as folder:
        for name, before, after in pairs(path):
            file = Path(folder, name)
            file.write_text(before, encoding="utf-8")
            every = ["--field", "*"] if file.suffix == ".json" else []
            result = CliRunner().invoke(ggs, ["rewrite", "--mode", "inclusive", *every, str(file)])
            assert result.exit_code == 0, result.stderr
            totals[name] = totals.get(name, Counter()) + score(before, after, result.stdout)
    return totals


def main():
    print("| file | nouns | found | with the same number |\n|---|--:|--:|--:|")
    totals = {name: own for path in sys.argv[1:] for name, own in scores(Path(path)).items() if own}
    for name, own in [*totals.items(), ("all", sum(totals.values(), Counter()))]:
        shares = (f"{own[kind] / own['nouns']:.1%}" for kind in ("found", "same"))
        print("|", " | ".join([name, str(own["nouns"]), *shares]), "|")


if __name__ == "__main__":
    main()
