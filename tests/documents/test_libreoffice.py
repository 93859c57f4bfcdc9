"""LibreOffice opens what ggs writes, and accepts and rejects its tracked changes. It is started once."""

import re
import shutil
import subprocess

from tests.conftest import require
from tests.documents.test_odt import BEFORE as ODT
from tests.documents.test_tracked_changes import LETTER

MACRO = """Sub Save(folder, name, command)
  Dim hidden(0) As New com.sun.star.beans.PropertyValue, filter(0) As New com.sun.star.beans.PropertyValue
  hidden(0).Name = "Hidden" : hidden(0).Value = True
  filter(0).Name = "FilterName" : filter(0).Value = "HTML (StarWriter)"
  document = StarDesktop.loadComponentFromURL(folder + name, "_blank", 0, hidden())
  helper = createUnoService("com.sun.star.frame.DispatchHelper")
  frame = document.CurrentController.Frame
  helper.executeDispatch(frame, ".uno:" + command + "AllTrackedChanges", "", 0, Array())
  document.storeToURL(folder + name + "." + command + ".html", filter())
  document.close(True)
End Sub
Sub Main(folder, names)
  On Error Resume Next
  For Each one In Split(names)
    Save(folder, one, "Accept") : Save(folder, one, "Reject")
  Next
  StarDesktop.terminate()
End Sub"""
LIBRARY = 'xmlns:library="http://openoffice.org/2000/library"'
PROFILE = {
    "registrymodifications.xcu": '<oor:items xmlns:oor="http://openoffice.org/2001/registry">'
    '<item oor:path="/org.openoffice.Setup/Office"><prop oor:name="ooSetupInstCompleted"><value>true</value>'
    "</prop></item></oor:items>",
    "basic/script.xlc": f"<library:libraries {LIBRARY}>"
    '<library:library library:name="Standard"/></library:libraries>',
    "basic/Standard/script.xlb": f'<library:library {LIBRARY} library:name="Standard">'
    '<library:element library:name="Own"/></library:library>',
    "basic/Standard/Own.xba": '<script:module xmlns:script="http://openoffice.org/2000/script" '
    f'script:name="Own" script:language="StarBasic">{MACRO}</script:module>',
}


def test_libreoffice_takes_the_files(fair, file, tmp_path):
    require(program := shutil.which("soffice"), "no LibreOffice")
    files = {
        "old.docx": LETTER,
        "plain.docx": fair("a.docx", LETTER).bytes,
        "tracked.docx": fair("a.docx", LETTER, "--track-changes").bytes,
        "new.odt": fair("a.odt", ODT).bytes,
    }
    for name, content in (files | {f"profile/user/{name}": xml for name, xml in PROFILE.items()}).items():
        file(name, content)
    folder = f"{tmp_path.as_uri()}/"
    macro = f'macro:///Standard.Own.Main("{folder}","{" ".join(files)}")'
    subprocess.run(
        [program, f"-env:UserInstallation={folder}profile", "--headless", macro], check=True, timeout=300
    )

    def shown(name):
        """The words, and which of them are bold."""
        page = (tmp_path / f"{name}.html").read_text().partition("<body")[2]
        return re.sub(r"(?s)<!--.*?-->|<(?!/?b>)[^>]*>", "", page.partition(">")[2]).split()

    assert shown("tracked.docx.Accept") == shown("plain.docx.Accept")
    assert shown("tracked.docx.Reject") == shown("old.docx.Reject")
    assert {"<b>gute*n</b>", "Kund*innen"} <= set(shown("tracked.docx.Accept"))
    assert "<b>guten</b>" in shown("tracked.docx.Reject")
    assert "einen Koch → eine*n Köch*in?" in (tmp_path / "tracked.docx.Accept.html").read_text()
    assert {"Entwickler*in", "Lehrerinnen"} <= set(shown("new.odt.Reject"))
