<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text><body>
<p>Wir suchen <hi>zwei</hi> Fahrer:innen.</p>
</body></text></TEI>
