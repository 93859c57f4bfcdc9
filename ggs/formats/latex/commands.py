"""What LaTeX's usual commands and environments do to the text. Each has a letter for each of its arguments.

    t  text that flows on       p  paragraphs of their own       n  a note beside the paragraph
    q  a quotation              h  a heading                     f  text that must stay as it is
    k  a key, not prose         v  a key in which % is a sign    ?  prose or a key, by its look
    o  an optional key          O  optional paragraphs           *  an optional star

Three more letters stand for what the command itself does:

    /  it ends the paragraph    0  what it prints is no word     !  no phrase may reach across it
"""

import re

_COMMANDS = {
    "t": "emph textbf textit textsl textsc textsf textrm textmd textup textnormal underline uline uuline "
    "sout ul hl so mbox fbox text textls alert structure only uncover visible MakeUppercase MakeLowercase",
    "ot": "added hyperref",
    "oot": "makebox framebox",
    "okt": "textcolor colorbox foreignlanguage",
    "okkt": "fcolorbox",
    "kt": "hyperlink hypertarget",
    "ovt": "href",
    "tk": "texorpdfstring",
    "*q": "enquote",
    "*ooq": "textquote",
    "/*Oh": "part chapter section subsection subsubsection addpart addchap addsec title",
    "/*Op": "paragraph subparagraph minisec caption subtitle subject frametitle framesubtitle centerline "
    "opening closing dictum",
    "/*kOp": "captionof",
    "/oookp": "parbox",
    "/kkp": "multicolumn addcontentsline",
    "/okokop": "multirow",
    "/O": "item",
    "/": "par maketitle tableofcontents listoffigures listoftables appendix newpage clearpage "
    "cleardoublepage hline toprule midrule bottomrule tabularnewline bigskip medskip smallskip vfill hfill "
    "and",
    "on": "footnote footnotetext endnote marginpar thanks todo",
    "": "bf it sl sc sf rm em bfseries mdseries itshape slshape scshape upshape sffamily rmfamily "
    "normalfont tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge centering "
    "raggedright raggedleft noindent indent protect relax xspace nobreak allowbreak sloppy fussy selectfont "
    "unskip ignorespaces pause phantomsection leavevmode strut - / @ !",
    "o": "footnotemark pagebreak nopagebreak nolinebreak printbibliography",
    "*ok": "label index nocite color vspace phantom hphantom vphantom pagestyle thispagestyle pagenumbering "
    "selectlanguage hyphenation hypersetup lstset tikzset geometry graphicspath stepcounter refstepcounter "
    "bibliography bibliographystyle addbibresource cline enlargethispage",
    "kk": "setlength addtolength setcounter addtocounter fontsize",
    "kkk": "discretionary definecolor",
    "*ook": "cite Cite citep parencite Parencite autocite Autocite footcite footfullcite supercite footref",
    "/*ook": "documentclass usepackage RequirePackage input include includeonly includepdf subfile author "
    "date lstinputlisting verbatiminput bibitem",
    "/okk": "inputminted import subimport",
    "0*ook": "ref pageref eqref autoref cref Cref vref nameref citet textcite Textcite citeauthor citeyear "
    "citetitle fullcite includegraphics ensuremath num si unit texttt",
    "0okk": "SI qty rule",
    "0v": "url nolinkurl path",
    "0": "today",
    "!0*ok": "gls Gls GLS glspl Glspl acrshort acrlong acrfull ac acs acl acf acp",
}
COMMANDS = {name: kinds for kinds, names in _COMMANDS.items() for name in names.split()}

# What they print, where pylatexenc does not know or says otherwise.
SIGNS = {
    **dict.fromkeys(("quad", "qquad", "enspace", "space", " ", "\t", "\n", "\r"), " "),
    **dict.fromkeys(("textasteriskcentered", "textstar"), "*"),
    "%": "%",
    "slash": "/",
    "textunderscore": "_",
    "euro": "€",
    "LaTeX": "LaTeX",
    "TeX": "TeX",
    "SS": "SS",
    "textperiodcentered": "·",
    "textless": "<",
    "textgreater": ">",
    "textbar": "|",
    "textquotedbl": '"',
    "textasciicircum": "^",
    "S": "§",
    "P": "¶",
    "pounds": "£",
    "copyright": "©",
    "glqq": "„",
    "grqq": "“",
    "glq": "‚",
    "grq": "‘",
    "flqq": "«",
    "frqq": "»",
    "flq": "‹",
    "frq": "›",
}
SPACING = {"\\": ("\n", "*o"), "newline": ("\n", ""), "linebreak": (" ", "o"), "hspace": (" ", "*k")}

ENVIRONMENTS = {
    **dict.fromkeys(("tabular", "longtable", "supertabular", "otherlanguage", "multicols", "spacing"), "ok"),
    **dict.fromkeys(("tabularx", "tabulary", "tabular*", "xltabular"), "kok"),
    **dict.fromkeys(("itemize", "enumerate", "description", "figure", "table"), "o"),
    **dict.fromkeys(("minipage", "subfigure", "column"), "oook"),
    **dict.fromkeys(("document", "center", "flushleft", "flushright", "quote", "quotation", "abstract"), ""),
    **dict.fromkeys(("block", "alertblock", "exampleblock"), "p"),
    "frame": "opp",
    "list": "kk",
    "wrapfigure": "okok",
    "labeling": "ok",
    "letter": "ok",
}
# Code, formulas, drawings, and the titles of other people's works.
NO_PROSE = re.compile(
    r"(?i:\w*(?:verbatim|lstlisting|minted|code|algorithmic|tikz|matrix)\w*|comment|alltt|filecontents|\w*picture"
    r"|(?:display)?math|d?equation|(?:fl|x+)?align(?:at)?|(?:IEEE)?eqnarray|gather|multline|array|forest"
    r"|thebibliography|acronym)\*?"
)
# A command of which nothing else is known takes keys if it is called like one that does.
TAKES_KEYS = re.compile(r"(?i:ref$|^ref|label|cite|gls|index|url|file|input|include|^set|^new|^declare|code)")
