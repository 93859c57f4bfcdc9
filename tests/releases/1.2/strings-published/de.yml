de:
  members:
    one: Ein*e Nutzer*in
    other: "%{count} Nutzer*innen"
