de:
  members:
    one: Ein Nutzer
    other: "%{count} Nutzer"
