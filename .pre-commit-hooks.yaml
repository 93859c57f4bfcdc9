# It runs the ggs that is on PATH, since that needs the models of `ggs fetch model`.
- id: ggs-check
  name: gender-fair German
  description: Find generic masculines and faulty gender tags in documents.
  entry: ggs check --output-format text
  language: system
  files: \.(md|markdown|html?|tex|docx|odt)$
  require_serial: true
