# The tools that scripts/test-python uses. The package itself needs none of them.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.11
  - gymnasium=1.2
  - ipykernel=7
  - matplotlib-base=3.11
  - mypy=2.3
  - nbclient=0.11
  - numpy=2.4
  - pandas=3.0
  - pandas-stubs=3.0
  - pytest=9
  - ruff=0.16
