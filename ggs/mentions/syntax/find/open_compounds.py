"""Titles that are written as several words: *Software Entwickler*, *Senior Key Account Manager*."""

from itertools import islice

from ggs.german.grammar import closed_words, table, title_parts, word_class
from ggs.german.inflection import read_determiner
from ggs.german.roles import Number
from ggs.mentions.syntax.mention import Mention
from ggs.mentions.syntax.modifiers import as_adjective, is_title_part, is_truncated, may_be_title_part
from ggs.mentions.syntax.titles import opens_sentence
from ggs.mentions.syntax.words import Word, word_before, words_before

_MOST_PARTS = 5


def start_of_open_compound(mention: Mention, number: Number) -> int:
    """A German noun is a first part only in a job title, since elsewhere it may end another phrase."""
    text, start = mention.passage.text, mention.start
    if number == "sg" and has_truncated_part(mention):
        return min(start, mention.phrase.start)
    run: list[Word] = []
    for word in islice(words_before(text, start), _MOST_PARTS):
        if not _may_be_part(word) or text[word.end : run[-1].start if run else start] != " ":
            break
        run.append(word)
    if not run:
        return start
    before = word_before(text, run[-1].start).text
    opens = opens_sentence(text, run[-1].start)
    is_opened = opens or before.lower() == "als" or before in word_class("kinds_of_post", "conjunctions")
    if number == "sg" and is_opened and (mention.has_tag or mention.is_title or before.lower() == "als"):
        return run[-1].start
    if not all(is_title_part(word.text) for word in run[:-1]) or len(run) == _MOST_PARTS:
        return start
    is_sure = number == "sg" and not opens and before not in table("prepositions")  # bei Bosch Ingenieur
    for word in run:
        is_abbreviation = not word.text.istitle() and before not in ("bei", "von")
        if not (word.text in title_parts() or (is_title_part(word.text) and (is_sure or is_abbreviation))):
            break
        start = word.start
    return start


def has_truncated_part(mention: Mention) -> bool:
    """*Sport- und Musiklehrer*"""
    text = mention.passage.text
    joint = word_before(text, mention.start)
    return joint.text in word_class("conjunctions") and is_truncated(word_before(text, joint.start).text)


def _may_be_part(word: Word) -> bool:
    written = word.text
    is_closed = written.lower() in closed_words("personal_pronouns", "plural_words")
    is_other = is_closed or read_determiner(written) or written in word_class("kinds_of_post")
    is_modifier = as_adjective(word, ()) or is_truncated(written)
    return not word.wrapped and may_be_title_part(written) and not (is_other or is_modifier)
