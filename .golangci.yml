version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, intrange, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars, wastedassign]
  exclusions:
    presets: []
run:
  tests: true
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
