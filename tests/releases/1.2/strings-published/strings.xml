<resources>
  <string name="ask">Fragen Sie eine*n <b>Berater*in</b>.</string>
</resources>
