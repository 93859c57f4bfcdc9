"""Word files, built as Word writes them."""

import io
import zipfile

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    f'xmlns:r="{_OFFICE}" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
_ROOTS = {"document": "document", "header": "hdr", "footer": "ftr"}
_STYLES = (
    '<w:style w:type="paragraph" w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>'
    '<w:style w:type="paragraph" w:styleId="Stelle"><w:name w:val="Stelle"/>'
    '<w:basedOn w:val="berschrift1"/></w:style>'
    '<w:style w:type="character" w:styleId="Intern"><w:rPr><w:vanish/></w:rPr></w:style>'
)


def run(text, bold=False):
    space = ' xml:space="preserve"' * (text != text.strip())
    return f"<w:r>{'<w:rPr><w:b/></w:rPr>' * bold}<w:t{space}>{text}</w:t></w:r>"


def paragraph(*parts, style=None):
    """A part is XML, or else the text of a run."""
    properties = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{properties}{_runs(parts)}</w:p>"


def _runs(parts):
    return "".join(part if part[0] == "<" else run(part) for part in parts)


def field(code, *shown):
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{one}"/></w:r>' for one in ("begin", "separate", "end")
    )
    return f"{begin}<w:r><w:instrText>{code}</w:instrText></w:r>{separate * bool(shown)}{_runs(shown)}{end}"


def inserted(text, author="Anna"):
    return f'<w:ins w:id="7" w:author="{author}">{run(text)}</w:ins>'


def deleted(text):
    return f'<w:del w:id="8" w:author="Anna">{run(text).replace("w:t", "w:delText")}</w:del>'


def comment(id_):
    edges = f'<w:commentRangeStart w:id="{id_}"/><w:commentRangeEnd w:id="{id_}"/>'
    return f'{edges}<w:r><w:commentReference w:id="{id_}"/></w:r>'


def table(*cells):
    return f"<w:tbl><w:tr>{''.join(f'<w:tc>{paragraph(cell)}</w:tc>' for cell in cells)}</w:tr></w:tbl>"


def text_box(content):
    box = f"<v:textbox><w:txbxContent>{content}</w:txbxContent></v:textbox>"
    box = f"<w:pict><v:shape>{box}</v:shape></w:pict>"
    both = f'<mc:Choice Requires="v">{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>'
    return f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>"


def word_file(*body, **others):
    """`others` are the contents of further parts, such as `header` or `footnotes`."""
    contents = {"document": f"<w:body>{''.join(body)}</w:body>", "styles": _STYLES, **others}
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    kinds = {name: f"{kind}.{name}{'.main' * (name == 'document')}+xml" for name in contents}
    types = "".join(f'<Override PartName="/word/{name}.xml" ContentType="{kinds[name]}"/>' for name in kinds)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(
            "[Content_Types].xml",
            '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default '
            'Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            f"{types}</Types>",
        )
        archive.writestr("_rels/.rels", _relations({"officeDocument": "word/document.xml"}))
        archive.writestr(
            "word/_rels/document.xml.rels", _relations({name: f"{name}.xml" for name in ["styles", *others]})
        )
        for name, content in contents.items():
            root = f"w:{_ROOTS.get(name, name)}"
            xml = f'<?xml version="1.0" encoding="UTF-8"?>\r\n<{root} {_NAMESPACES}>{content}</{root}>'
            archive.writestr(f"word/{name}.xml", xml)
    return packed.getvalue()


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _relations(targets):
    rows = (
        f'<Relationship Id="{k}" Type="{_OFFICE}/{k}" Target="{target}"/>' for k, target in targets.items()
    )
    space = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{space}">{"".join(rows)}</Relationships>'
