"""Why a word changes or stays where no verdict decides it. `ggs help rules` lists these after the table."""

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
    "word to leave": ("--mode inclusive --leave Kunden", "Wir beraten [Firmenkunden]."),
    "missing tag": ("--mode inclusive --mend-tags --field title", '{"title": "Koch[]"}'),
    "incomplete tag": ("--mode inclusive --mend-tags", "Wir suchen Verstärkung [(m/w)]."),
    "extra tag": ("--mode inclusive --mend-tags --field title", '{"title": "Koch[ (m)] (m/w/d)"}'),
    "markup in the way": (
        "--mode inclusive --format markdown",
        "Wir suchen **[Lehrerinnen** und **Lehrer]**.",
    ),
    "form of address": ("--mode balance", "Guten Tag, Herr [Pfarrer]."),
    "text is not German": ("--field text", '{"text": "[]We are looking for you."}'),
}


def id_of(reason: str) -> str:
    return reason.lower().replace(" ", "-")
