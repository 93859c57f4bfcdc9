"""HTML pages that need no network, and in which users' text stays text."""

import base64
from pathlib import Path


def render_page(template: str, **values: object) -> bytes:
    """Fill a file of templates/. Each extends page.html; all values are escaped."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent.with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(template).render(values).encode(errors="replace")


def svg_source(svg: bytes) -> str:
    """A figure as the `src` of an `<img>`."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg).decode()
