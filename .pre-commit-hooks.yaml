- id: spacy-cwi
  name: spacy-cwi
  description: Fails on hard words that are not in the baseline. Settings are read from pyproject.toml.
  entry: spacy-cwi check
  args: [--max-complex, "0"]
  language: python
  files: (?i)\.(md|markdown|mdx|html?)$
  # One process loads the pipeline once, and counts the limit over all the files.
  require_serial: true
