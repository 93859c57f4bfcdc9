"""The table of `--changes`: a row for each place that was changed or left, and why."""

from ggs.editing.editor import PlacedChange

COLUMNS = (
    *("file", "record", "field", "line", "column"),
    *("action", "before", "after", "rule", "context", "phrase", "rule_id", "confidence", "suggestion"),
    "sentence",
)

# Why a word changes or stays where no verdict decides it. `ggs help rules` lists these after the table.
# What `--changes` has under `rule`; the options that the example needs; the example, which the tests run.
OTHER_RULES = {
    "personal pronoun": ("--mode inclusive", "Der Mieter zahlt, wenn [er] kann."),
    "possessive pronoun": ("--mode inclusive", "Der Mieter zahlt [seine] Miete."),
    "relative pronoun": ("--mode inclusive", "Ein Mieter, [der] zahlt, bleibt."),
    "demonstrative pronoun": ("--mode inclusive", "Wir fragen jeden Mieter, ob [dieser] zahlt."),
    "indefinite pronoun": ("--mode inclusive", "Dann kommt [einer] der Lehrer."),
    "pronoun": ("--mode inclusive", "Der Mieter kauft den Schrank, weil [er] billig ist."),
    "marked form": ("--mode inclusive", "Das weiß [jede:r]."),
    "pair form": ("--mode inclusive", "Eine Ärztin oder ein Arzt, [die oder der] hilft, bleibt."),
    "first part": ("--mode inclusive", "Wir gehen ins [Lehrer:innen]zimmer."),
    "phrase too long to repeat": (
        "--mode inclusive --style pair",
        "Der für die Kunden zuständige [Berater] hilft.",
    ),
    "quotation": ("--mode inclusive", "Sie sagte: „Wir brauchen mehr [Erzieher].“"),
    "label or cited word": ("--mode inclusive", "Öffnen Sie das Menü „[Benutzer]“."),
    "name of a law": ("--mode inclusive", "Es gilt die Gebührenordnung für [Tierärzte]."),
    "word to leave": ("--mode inclusive --leave Kunden", "Wir beraten [Firmenkunden]."),
    "missing tag": ("--mode inclusive --mend-tags --field title", '{"title": "Koch[]"}'),
    "incomplete tag": ("--mode inclusive --mend-tags", "Wir suchen Verstärkung [(m/w)]."),
    "extra tag": ("--mode inclusive --mend-tags --field title", '{"title": "Koch[ (m)] (m/w/d)"}'),
    "markup in the way": (
        "--mode inclusive --format markdown",
        "Wir suchen **[Lehrerinnen** und **Lehrer]**.",
    ),
    "form of address": ("--mode balance", "Guten Tag, Herr [Pfarrer]."),
    "gendered noun": ("--mode swap --seed 1", "Der [Vater] lacht."),
    "gendered adjective": ("--mode swap --seed 1", "Das gilt als [weiblich]."),
    "first name": ("--mode swap --seed 1", "Da lacht [Anna]."),
    "unclear phrase": ("--mode swap --seed 3", "Da steht ein gar wunderliches [Mann]."),
    "text is not German": ("--field text", '{"text": "[]We are looking for you."}'),
}


def id_of(reason: str) -> str:
    return reason.lower().replace(" ", "-")


def row_of(change: PlacedChange, phrase: int, sentence: str) -> tuple[object, ...]:
    action = "left" if change.replacement is None else "changed"
    place = change.file, change.record, change.field, change.line, change.column
    why = change.rule, change.context, phrase, change.rule_id or id_of(change.rule), change.confidence
    return *place, action, change.before, change.replacement, *why, change.suggestion, sentence
