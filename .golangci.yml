version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, intrange, lll, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars, wastedassign]
  exclusions:
    presets: []
  settings:
    lll: {line-length: 120, tab-width: 2}
    gocritic: {disable-all: true, enabled-checks: [initClause]}
    # The layers of docs/architecture.md, tests included. Each lists all that it may import of this module.
    depguard:
      rules:
        fonts:
          files: ["${base-path}/fonts/**"]
          list-mode: lax
          allow: [fleetsheet/fonts]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        internal:
          files: ["${base-path}/internal/**"]
          list-mode: lax
          allow: [fleetsheet/fonts, fleetsheet/internal]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        fleets:
          files: ["${base-path}/fleets/**"]
          list-mode: lax
          allow: [fleetsheet/fonts, fleetsheet/internal, fleetsheet/fleets]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        rules:
          files: ["${base-path}/rules/**"]
          list-mode: lax
          allow: [fleetsheet/fonts, fleetsheet/internal, fleetsheet/fleets, fleetsheet/rules]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        games:
          files: ["${base-path}/games/**"]
          list-mode: lax
          allow: [fleetsheet/fonts, fleetsheet/internal, fleetsheet/fleets, fleetsheet/rules, fleetsheet/games]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        templates:
          files: ["${base-path}/templates/**"]
          list-mode: lax
          allow: [fleetsheet/fonts, fleetsheet/internal, fleetsheet/fleets, fleetsheet/rules, fleetsheet/templates, fleetsheet/games/gametest]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        languages:
          files: ["${base-path}/languages/**"]
          list-mode: lax
          allow: [fleetsheet/fonts, fleetsheet/internal, fleetsheet/fleets, fleetsheet/languages]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        sheets:
          files: ["${base-path}/sheets/**"]
          list-mode: lax
          allow: [fleetsheet/fonts, fleetsheet/internal, fleetsheet/fleets, fleetsheet/rules, fleetsheet/templates, fleetsheet/games/gametest, fleetsheet/sheets]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        markers:
          files: ["${base-path}/markers/**"]
          list-mode: lax
          allow: [fleetsheet/fonts, fleetsheet/internal, fleetsheet/fleets, fleetsheet/rules, fleetsheet/templates, fleetsheet/games/gametest, fleetsheet/markers]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        roster:
          files: ["${base-path}/roster/**"]
          list-mode: lax
          allow: [fleetsheet/fonts, fleetsheet/internal, fleetsheet/fleets, fleetsheet/rules, fleetsheet/templates, fleetsheet/games/gametest, fleetsheet/languages, fleetsheet/roster]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        imports:
          files: ["${base-path}/imports/**"]
          list-mode: lax
          allow: [fleetsheet/internal, fleetsheet/fleets, fleetsheet/rules, fleetsheet/games, fleetsheet/roster/spreadsheet, fleetsheet/imports]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        bundles:
          files: ["${base-path}/bundles/**"]
          list-mode: lax
          allow: [fleetsheet/internal, fleetsheet/fleets, fleetsheet/rules, fleetsheet/templates, fleetsheet/languages, fleetsheet/games, fleetsheet/bundles]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        battles:
          files: ["${base-path}/battles/**"]
          list-mode: lax
          allow: [fleetsheet/fonts, fleetsheet/internal, fleetsheet/fleets, fleetsheet/rules, fleetsheet/templates, fleetsheet/languages, fleetsheet/games, fleetsheet/roster$, fleetsheet/battles]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        packs:
          files: ["${base-path}/packs/**"]
          list-mode: lax
          allow: [fleetsheet/fonts, fleetsheet/internal, fleetsheet/fleets, fleetsheet/rules, fleetsheet/templates, fleetsheet/languages, fleetsheet/games, fleetsheet/roster$, fleetsheet/battles, fleetsheet/sheets, fleetsheet/markers, fleetsheet/packs]
          deny: [{pkg: fleetsheet, desc: it is not a layer below this one}]
        front-door:
          files: ["${base-path}/*.go"]
          list-mode: lax
          deny: [{pkg: fleetsheet/designer, desc: it is not a layer below this one}, {pkg: fleetsheet/cmd, desc: it is not a layer below this one}]
        designer:
          files: ["${base-path}/designer/**"]
          list-mode: lax
          deny: [{pkg: fleetsheet/cmd, desc: it is not a layer below this one}]
        designer-core:
          files: ["${base-path}/designer/**", "!${base-path}/designer/browsertest/**"]
          list-mode: lax
          deny: [{pkg: fleetsheet$, desc: the front door is for other programs; use battles and packs}]
        one-list-of-games:
          files: ["$all", "!$test", "!${base-path}/games/games.go"]
          list-mode: lax
          deny: [{pkg: fleetsheet/games/rcr, desc: only package games names the games}]
run:
  tests: true
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
