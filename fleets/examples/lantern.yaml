# The Lantern Compact: few ships, thick shields and long beams. A match for ember.yaml.
name: Long Watch
navy: Lantern Compact
color: "#1d5c8f"
budget: 10000

designs:
  Pharos:
    type: BB
    crew: 16
    propulsion: 12
    targeting: 6
    shields: 7
    movement: 6
    cag: 8
    beams:
      - {bearing: front, range: 40, to_hit: 4, dice: 9}
      - {bearing: rear, range: 36, to_hit: 4, dice: 5}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 6}
  Beacon:
    type: BC
    crew: 12
    propulsion: 8
    targeting: 6
    shields: 5
    movement: 8
    cag: 6
    beams:
      - {bearing: left, range: 40, to_hit: 4, dice: 5}
      - {bearing: right, range: 40, to_hit: 4, dice: 5}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 4}
  Sconce:
    type: CA
    crew: 10
    propulsion: 6
    targeting: 5
    shields: 4
    movement: 8
    cag: 5
    beams:
      - {bearing: front, range: 36, to_hit: 4, dice: 4}
      - {bearing: rear, range: 36, to_hit: 4, dice: 3}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 2}
  Taper:
    type: DD
    crew: 4
    propulsion: 2
    targeting: 4
    shields: 2
    movement: 12
    cag: 2
    beams:
      - {bearing: 360, range: 30, to_hit: 4, dice: 1}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 2}

ships:
  - {design: Pharos, name: Seen From Afar}
  - {design: Beacon, names: [First Light, Last Light]}
  - {design: Sconce, names: [Vigil, Curfew]}
  - {design: Taper, names: [Wick, Tallow]}
