import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GGS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return tmp_path / "cache"


@pytest.fixture(scope="module")
def serve():
    """`serve(body)` gives an address for it. `length` is what the server announces, if anything.

    `before` are the answers to the first requests.
    """
    answers = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            waiting = answers[int(self.path[1:])]
            body, status, length = waiting.pop(0) if waiting[1:] else waiting[0]
            self.send_response(status)
            if length:
                self.send_header("Content-Length", str(length))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    def address(body, status=200, length=None, before=()):
        answers.append([*before, (body, status, length)])
        return f"http://127.0.0.1:{server.server_port}/{len(answers) - 1}"

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield address
        server.shutdown()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
