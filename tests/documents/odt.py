"""OpenDocument texts, built as LibreOffice writes them."""

import io
import zipfile

_KIND = "application/vnd.oasis.opendocument.text"
_SPACES = {"svg": "svg-compatible", "draw": "drawing", "fo": "xsl-fo-compatible"}
_NAMESPACES = 'xmlns:dc="http://purl.org/dc/elements/1.1/" office:version="1.2" ' + " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{_SPACES.get(prefix, prefix)}:1.0"'
    for prefix in ("office", "text", "style", "table", "manifest", *_SPACES)
)
_STYLES = (
    '<style:style style:name="Intern" style:family="text"><style:text-properties text:display="none"/>'
    '</style:style><style:style style:name="Hoch" style:family="text">'
    '<style:text-properties style:text-position="super 58%"/></style:style>'
)
_OWN_STYLES = '<style:style style:name="T1" style:family="text" style:parent-style-name="Intern"/>'


def odt_file(body, footer="", entries=""):
    page = (
        f'<style:master-page style:name="Standard"><style:footer>{footer}</style:footer></style:master-page>'
    )
    listed = {"/": _KIND, "content.xml": "text/xml", "styles.xml": "text/xml"}
    parts = {
        "content.xml": (
            "office:document-content",
            f"<office:automatic-styles>{_OWN_STYLES}</office:automatic-styles>"
            f"<office:body><office:text>{body}</office:text></office:body>",
        ),
        "styles.xml": (
            "office:document-styles",
            f"<office:styles>{_STYLES}</office:styles><office:master-styles>{page}</office:master-styles>",
        ),
        "META-INF/manifest.xml": (
            "manifest:manifest",
            "".join(map(entry, listed, listed.values())) + entries,
        ),
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("mimetype", _KIND)
        for name, (root, xml) in parts.items():
            archive.writestr(
                name, f'<?xml version="1.0" encoding="UTF-8"?>\n<{root} {_NAMESPACES}>{xml}</{root}>'
            )
    return packed.getvalue()


def entry(path, kind, content=""):
    attributes = f'manifest:full-path="{path}" manifest:media-type="{kind}"'
    return f"<manifest:file-entry {attributes}>{content}</manifest:file-entry>"
