game: rcr
name: Every Key
navy: Archive
player: Blue side
color: teal
notes: Uses each key once.
budget: 5000
house_rules: [reduced-bridge-hits]
costs: {crew: 4, propulsion: 3, targeting: 1, shields: 20, cag: 1, weapon: 1, torpedo: 1.5, all_round: 1.1}
planets: [Home]
print: {form: d, paper: a4, tables: true, mono: false}
tables: [{title: Own, columns: [Roll, Result], rows: [[1, First]]}]
markers: [{label: Fire, count: 2, color: red}]
designs:
  Base: &base {type: Stn, size: small, crew: 6, propulsion: 4, targeting: 6, shields: 3, cag: 2, notes: Fixed}
  Tender:
    <<: *base
    type: Tender
    like: CL
    size: ~
    movement: 8
    hangar: 8
    cost: 900
    beams: [{bearing: 360, range: 24.5, to_hit: 4, dice: 2}]
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 2}
  Wing: {type: Ftr, fighters: 3, targeting: 4, shields: 2, movement: 16}
  Dart: {type: Missile, missiles: 4, warheads: 2, targeting: 8, movement: 24}
  Limpet: {type: Boarding, pods: 3, cag: 6, targeting: 6, movement: 20}
ships:
  - {design: Base, group: Port, notes: Objective}
  - {design: Tender, name: Mule, damage: {crew: 1, propulsion: 1, targeting: 1, shields: 1, movement: 2, cag: 1, beam_1: 1, torpedoes: 1, flight_deck: 1}}
  - {design: Wing, names: [Red, Gold], aboard: Home, damage: {fighters: 1}}
  - {design: Dart, count: 2, aboard: Mule, damage: {missiles: 1}}
  - {design: Limpet, count: 2, aboard: Base, damage: {pods: 1}}
  - {design: Wing, aboard: Base}
