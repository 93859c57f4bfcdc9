<resources>
  <string name="ask">Fragen Sie einen <b>Berater</b>.</string>
</resources>
