"""In a manual, *Benutzer* is as often an account as a person."""

import re

from ggs.german.grammar import affixes, word_class
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.words import bare, line_before

_LOGIN = re.compile(r"""[„"»«“'‚›`][a-z][\w.-]*[“"«»”'‘‹`]\W*|[a-z]+(?:[-_][a-z]+|\d+)\W*""")
_RUNNING = re.compile(r"l[aä]uf(?:t|en)|gestartet|starte[nt]|ausgeführt")
_QUOTED_PART = re.compile(r"""(\w+)[“"«»]-$""")  # der „root“-Benutzer


def names_account(mention: Mention) -> bool:
    """*der Benutzer www-data*, *der Root-Benutzer*, *Der Dienst läuft unter einem eigenen Benutzer*."""
    names, following = word_class("account_names"), mention.next_word
    if mention.form != "masculine" or not mention.ends_in("account_roles"):
        return bare(following) in names and not following[0].isalpha()  # der Verwalter »root«
    word = mention.role.masculine.lower()
    firsts = [word.removesuffix(role).rstrip("-").rpartition("-")[2] for role in affixes("account_roles")]
    firsts += _QUOTED_PART.findall(line_before(mention.passage.text, mention.start))
    if any(first in names or first + "-" in names for first in firsts):
        return True
    is_name = bare(mention.next_word).lower() in names or _LOGIN.fullmatch(mention.next_word)
    is_predicate = mention.clause_after[1:] == ["ist"]  # wenn der Benutzer Root ist
    is_named = is_name and mention.may_be_singular and not is_predicate
    is_run_as = not {"als", "unter"}.isdisjoint(word.lower() for word in mention.clause_before[-2:])
    is_run_as = is_run_as and any(map(_RUNNING.fullmatch, _clause(mention)))
    return bool(is_named) or is_run_as or (mention.phrase.after == "unter" and not mention.may_be_plural)


def is_managed_account(mention: Mention) -> bool:
    """*einen Benutzer anlegen*: no *Person* is made or deleted. Nor is one *lokal*, or has a *Shell*."""
    phrase = mention.phrase
    is_owner = mention.follows_noun and phrase.after.endswith(affixes("parts_of_accounts"))
    if mention.ends_in("account_roles") and (is_owner or phrase.has_adjective("account_adjectives")):
        return True
    verbs = affixes("verbs_of_accounts")
    is_object = ("acc", "sg") in mention.cells or not word_class("copulas").isdisjoint(_clause(mention))
    return (
        mention.ends_in("account_roles")
        and is_object
        and any(word.lower().startswith(verbs) for word in _clause(mention))
    )


def _clause(mention: Mention) -> list[str]:
    return [*mention.clause_before, *mention.clause_after]
