"""In LaTeX, only the printed words change."""

import re

import pytest

from tests.documents.conftest import edited, signs_after_e

DEFINED = r"""\documentclass{article}
\newcolumntype{C}{>{$}c<{$}} \author{Die Lehrer} \hypersetup{pdftitle={Für die Lehrer}}
\newcommand{\wichtig}[1]{\textbf{#1}} \newcommand\anm[1]{\footnote{#1}} \def\gs{*}
\newcommand{\Abschnitt}[2]{\section{#1}\label{#2}} \newcommand{\begriff}[1]{\emph{#1}\index{#1}}
\newcommand{\gender}[1]{#1*innen} \newcommand{\Rolle}{Lehrer} \newcommand{\In}{\Innen}
\newenvironment{Beispiel}{\verbatim}{\endverbatim}
"""
# What a rewrite adds stands in ‹›.
CHANGED = r"""
\title{Für Kund‹*inn›en}
\begin{document}
\section[Für Kund‹*inn›en]{Rechte der Mitarbeiter‹*innen›}\label{Lehrer}
Jede‹*›r Teil\-nehmer‹*in› und jede‹*›r~Bewerber‹*in› hat eine Stimme \cite[Lehrer]{Lehrer}. % Die Lehrer
Wir suchen eine‹*›n \emph{gute‹*›n}\footnote{Für B\"urger‹*innen›.} % Die Lehrer
  {\bf Gesch\"{a}ftsf{\"u}hrer‹*in›}\textsuperscript{1}.

Die $n$ Teilnehmer‹*innen› zahlen 5\,\% an \href{http://a.de/Lehrer%20}{die Helfer‹*innen›}$^2$.
\begin{description}
\item[Für Helfer‹*innen›] Wir danken \enquote{sehr} und gr\"u\ss en alle Helfer‹*innen›.
\end{description}
\begin{tabular}{ll} Für Kund‹*inn›en & Für Helfer‹*innen› \\[2mm] \end{tabular}
\Abschnitt{Für Helfer‹*innen›}{Lehrer}
Wir suchen eine‹*›n \wichtig{Lehrer‹*in›}\anm{Für Helfer‹*innen›}.
\Unbekannt{1}{Alle Mitarbeiter‹*innen› sind eingeladen.}
\Clause{title={Für Helfer‹*innen›}, label=Lehrer}
\Clause{title=Für Helfer‹*innen›, label=Lehrer}
% ggs: off
Für Helfer.\footnote{Für Helfer.}
% ggs: on
Für Helfer‹*innen›.
"""
KEPT = r"""
Siehe \ref{Lehrer}, \gls{Lehrer}, \myref{für die Lehrer}, \url{a.de/%Lehrer} und \verb|{ die Lehrer|.
Es gilt $Lehrer \text{ die $x$ Lehrer }$, \(Lehrer\), \[Lehrer\] und \texttt{die Lehrer}.
\input Lehrer
\begin{align*} Die Lehrer \end{align*} \begin{lstlisting} Die Lehrer { $ \end{lstlisting}
\begin{Beispiel} Die Lehrer $ \end{Beispiel} \iffalse \ifx a Die Lehrer \fi Die Lehrer \fi

Alle Lehrer\gs{}innen, \gender{Helfer}, Lehrer$^*$innen, Lehrer\textasteriskcentered innen und Lehrer\Innen.
Für Lehrer\In.

Wir suchen einen \Rolle. Wir suchen einen \begriff{Lehrer}. Wir suchen einen \unbekannt{Lehrer}.
Wir suchen einen \Eigenschaft{} Lehrer. Wir suchen \emph{Lehrerinnen} und \emph{Lehrer}.
\end{document}
Die Lehrer
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_prose_changes_and_nothing_else(fair, line_end):
    text = (DEFINED + CHANGED + KEPT).replace("\n", line_end)
    assert fair("no-ending", re.sub("‹.*?›", "", text)).out == re.sub("[‹›]", "", text)


@pytest.mark.parametrize(
    ("before", "style", "after"),
    [
        ("Für einen Arzt.", "underscore", r"Für eine\_n Ärzt\_in."),
        ("Für einen Arzt.", "colon", "Für eine:n Ärzt:in."),
        (r"F\"ur einen Arzt.", "star", r"F\"ur eine*n \"Arzt*in."),
        (r"F\"{u}r einen Arzt.", "star", r"F\"{u}r eine*n \"{A}rzt*in."),
        (r"F{\"u}r einen Arzt.", "star", r"F{\"u}r eine*n {\"A}rzt*in."),
        ('F"ur einen Arzt.', "star", 'F"ur eine*n "Arzt*in.'),
        (r"Für alle Ärzt\_innen.", "star", "Für alle Ärzt*innen."),
        ('Er sagt "Unsere" zu Kunden.', "star", 'Er sagt "Unsere" zu Kund*innen.'),
        ("Der $n$-te Spieler gewinnt.", "pair", "Der $n$-te Spieler gewinnt."),
    ],
)
def test_new_words_are_spelled_as_the_file_does(fair, before, style, after):
    assert fair("a.tex", before, "--style", style).out == after


def test_findings_have_their_place_in_the_source(ggs, file, spacy_model):
    path = file("a.tex", '% a\n\\section{Wahlen}\n\\item F\\"ur \\emph{Kunden}~\\ref{Lehrer}.\n')
    [row] = ggs("check", "--judge", "rules", path, code=3).rows
    assert (row["line"], row["column"], row["text"]) == ("3", "19", "Kunden")
    assert ggs("read", path).out == "Wahlen\nFür Kunden .\n"


def test_a_token_opens_no_optional_argument(ggs, file):
    done = ggs("rewrite", "--mode", "affix", file("a.tex", r"\item Der Lehrer lacht."))
    assert done.out == r"\item {[}ART{]} Lehrer*in lacht."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a\n\\emph{Die Lehrer", "line 2: the } after"),
        ("5 $ für Lehrer", "line 1: the $ after"),
        ("\\begin{verbatim}", "the \\end{verbatim} after"),
        ("{" * 200, "more than 64 levels"),
        ("a" * 4_000_001, "more than 4,000,000 characters"),
    ],
    ids=range(5),
)
def test_what_would_swallow_text_is_refused(ggs, file, text, message):
    assert message in ggs("read", file("a.tex", text), code=1).err


def test_real_statutes_keep_all_but_their_words(ggs, data):
    for path in sorted((data / "statutes").glob("*.tex")):
        assert edited(path, lambda segment: []) == path.read_bytes()
        out = edited(path, signs_after_e)
        assert out.replace(rb"e*\textless{}\&", b"e") == path.read_bytes()
        assert out.count(b"e*") > 0.9 * ggs("read", path).out.count("e") > 1000
