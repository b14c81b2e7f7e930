## Problems in the levels or the settings.
## An error brings its own English, as $english.

problem-no-levels = { $english }
problem-levels = { $english }
problem-no-mines = { $english }
problem-name = { $english }
problem-name-not-plain = { $english }
problem-name-taken = { $english }
problem-shape-symbol = { $english }
problem-shape-size = { $english }
problem-shapes = { $english }
problem-size = { $english }
problem-wrap-small = { $english }
problem-wrap-odd = { $english }
problem-no-cells = { $english }
problem-mines = { $english }
problem-mines-in-percent = { $english }
problem-mines-and-density = { $english }
problem-density = { $english }
problem-not-a-line = { $english }
problem-unknown-entry = { $english }
problem-built-in-comma = { $english }
problem-not-in-file = { $english }
problem-only-level = { $english }

form-large = { $english }
form-encoding = { $english }
form-unclosed = { $english }
form-expected = { $english }
form-comma = { $english }
form-trailing = { $english }
form-misspelt = { $english }
form-unknown = { $english }
form-missing = { $english }
form-twice = { $english }
form-number = { $english }
form-choice = { $english }
form-like = { $english }
form-not-a-value = { $english }
form-stray-words = { $english }
form-syntax = { $english }
