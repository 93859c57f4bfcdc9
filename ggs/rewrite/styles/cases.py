"""The cases that a noun may have. *Studenten* shows none, but *Studierende*, *Studierenden* must."""

import re

from ggs.german.grammar import table, word_class
from ggs.german.inflection import PLURAL, adjective_cells, read_adjective, read_determiner
from ggs.german.roles import Case, Declension
from ggs.mentions.syntax.agreement.plurals import is_second_subject, plural_shape, words_that_may_govern
from ggs.mentions.syntax.agreement.word_order import has_dative_verb
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.modifiers import is_count
from ggs.mentions.syntax.tree import Sentence, Token

_NUMERAL = re.compile("illi|hundert|tausend|dutzend|sieben")  # these only look like adjectives
_INFINITIVE = re.compile(r"[a-zäöü]{2,}zu[a-zäöüß]{2,}n")

Shape = tuple[Case, Declension]


def possible_shapes(mention: Mention, case: Case) -> set[Shape]:
    """`case` is the likeliest. A wording is used only if all the shapes give it one form."""
    phrase, (cells, declension) = mention.phrase, plural_shape(mention)
    if not phrase.determiner and (shown := _shown_by_adjective(mention, case)):
        return {shown}
    if declension != "strong":
        return {(case, declension), (case, "strong" if _may_lack_article(mention) else declension)}
    if ("nom", "pl") in mention.cells and is_second_subject(mention):
        return {("nom", "strong")}
    first = mention.partner
    is_joined = phrase.is_bare and phrase.after in ("und", "oder") and ("gen", "pl") in mention.cells
    if (
        is_joined
        and first
        and first.phrase.adjectives
        and first.cells & PLURAL == {("gen", "pl")}
        and first.number == "pl"
    ):
        return {("gen", "strong")}  # Rechte neuer Nutzer und Anwender
    preposition = _preposition(mention)
    if not preposition or _may_open_clause(mention):
        cells = mention.cells & PLURAL or cells
    cases = {own for own, _ in cells} - {"gen"} or {"dat" if ("dat", "pl") in mention.cells else case}
    if "dat" in cases and len(cases) > 1:
        is_dative = (
            _is_dative_after(mention, preposition) if "nom" not in cases else _is_dative(mention, case)
        )
        cases = cases if is_dative is None else {"dat"} if is_dative else cases - {"dat"}
    return {(own, "strong") for own in cases}


def shared_declension(mention: Mention) -> Declension:
    """A singular in a list may have the first noun's determiner: *der mietenden oder pachtenden Person*."""
    while not mention.phrase.determiner and mention.partner and mention.partner.number == "sg":
        mention = mention.partner
    return mention.phrase.declension


def needs_parse(mention: Mention) -> bool:
    """Though the noun's own forms leave no doubt."""
    may_follow_adjective = mention.phrase.is_bare and read_adjective(mention.phrase.before.text) is not None
    return may_follow_adjective or _may_lack_article(mention)


def _may_lack_article(mention: Mention) -> bool:
    """*die Politik, die Studenten gängelt*: an article opens no clause that ends in its finite verb."""
    phrase, opener = mention.phrase, "".join(mention.clause_before[:1])
    if not phrase.determiner and _may_open_clause(mention):
        return True
    start = mention.passage.text.rfind(opener, 0, phrase.start) if opener else phrase.start
    follows_comma = mention.passage.text[max(0, start - 3) : start].rstrip().endswith(",")
    is_own = (
        not opener if phrase.determiner else sum(map(bool, map(read_determiner, mention.clause_before))) == 1
    )
    word = opener or phrase.determiner_word.text
    if not (follows_comma and is_own and word in table("relative_pronouns")) or phrase.adjectives:
        return False
    if not mention.is_parsed:
        return True
    sentence, token = mention.parse
    *others, last = sentence.segment(token)
    is_verb = last.tag[0] == "V" and not last.tag.endswith(("IZU", "PP"))
    return is_verb and not any(one.is_finite or one.tag == "PTKZU" for one in others)


def _shown_by_adjective(mention: Mention, case: Case) -> Shape | None:
    """The noun takes the ending of the adjective before it: *einzelner Nutzender*."""
    phrase = mention.phrase
    is_quantity = phrase.after in word_class("plural_words") and not _NUMERAL.search(phrase.after)
    before = mention.parse[0].at(phrase.before.start) if mention.is_parsed else None
    is_missed = is_quantity or (before and before.tag == "ADJA" and phrase.before.text.islower())
    adjective = phrase.adjectives[-1][1] if phrase.adjectives else is_missed and read_adjective(phrase.after)
    if not adjective:
        return None
    if adjective.stem in word_class("definite_adjectives"):  # beide Studierenden
        return case, "weak"
    cells = adjective_cells(adjective.ending, "strong", "both") & mention.cells & PLURAL
    return (min(cells)[0], "strong") if cells else (case, "weak") if adjective.ending == "en" else None


def _preposition(mention: Mention) -> str:
    """Not the *um* of *um Studenten zu helfen*, nor the *über* of *über zehn Studenten*."""
    word = next(
        (one for one in map(str.lower, words_that_may_govern(mention)) if one in table("prepositions")), ""
    )
    opens_clause = [word] == [one.lower() for one in mention.clause_before[:1]]
    has_infinitive = any(one == "zu" or _INFINITIVE.fullmatch(one) for one in mention.clause_after)
    return "" if word in ("um", "ohne", "statt", "anstatt") and opens_clause and has_infinitive else word


def _may_open_clause(mention: Mention) -> bool:
    """After a comma it may be no item of a list: *mit der Mär, Studenten seien faul*."""
    goes_on = not mention.clause_after or mention.next_word in word_class("conjunctions")
    return mention.phrase.before.text.endswith(",") and not goes_on


def _is_dative_after(mention: Mention, preposition: str) -> bool | None:
    """A preposition of two cases; but *Mangel an Studenten* and *Brief an Studenten* look alike."""
    if is_count(mention.phrase.after) and preposition in word_class("approximations"):
        return None
    if preposition not in word_class("accusative_prepositions"):
        return True
    follows_noun = "".join(mention.clause_before[-2:-1]).istitle()
    is_parsed_as_accusative = mention.is_parsed and mention.parse[1].case == "acc"
    return None if preposition in ("an", "in") and follows_noun and not is_parsed_as_accusative else False


def _is_dative(mention: Mention, case: Case) -> bool | None:
    """None unless the parse and the words agree on it."""
    if not mention.is_parsed:
        return None
    sentence, token = mention.parse
    chain = _with_fellows(sentence, token)
    head = chain[-1]
    if any(one.tag == "NN" and one.is_plural and one.text.endswith(("e", "er")) for one in chain[1:]):
        return False  # Kinder und Studenten
    if head.label == "da" or not any(one.tag[0] == "V" for one in sentence.tokens):
        return head.label == "da"  # a heading has no dative
    governor = sentence.tokens[head.head].text.lower()
    if head.label == "nk" and governor in table("prepositions"):
        return token.case == "dat" if token.case in table("prepositions")[governor][0].split(",") else None
    follows_copula = any(one.text.lower() in table("copulas") for one in sentence.tokens[: token.number])
    if case == "nom" and follows_copula and not any(one.tag[0] == "V" for one in sentence.segment(token)):
        return False  # Heute sind Sie Schüler, bald schon Studenten.
    return _is_dative_of_verb(mention, case, head)


def _with_fellows(sentence: Sentence, token: Token) -> list[Token]:
    """Up to the word that has its place in the clause: *Kinder und Studenten*, *Tausende Studenten*."""
    chain = [token]
    for above in sentence.ancestors(token):
        is_counted = chain[-1].label == "nk" and _NUMERAL.search(above.text.lower())
        if chain[-1].label not in ("cj", "cd") and not is_counted:
            break
        chain.append(above)
    return chain


def _is_dative_of_verb(mention: Mention, case: Case, head: Token) -> bool | None:
    sentence, token = mention.parse
    if any((one.head, one.label) == (head.head, head.label) and one != head for one in sentence.tokens):
        return None  # of two objects or subjects, one is a dative
    if has_dative_verb(mention) and not {"es", "gibt"} <= {one.text.lower() for one in sentence.tokens}:
        return True if case == "dat" and head.label == "oa" else None
    is_subject = head.label == "sb" and sentence.tokens[head.head].is_plural_verb
    is_plain = is_subject or head.label in ("oa", "pd") or mention.phrase.after == "als"
    return False if is_plain and token.case != "dat" else None
