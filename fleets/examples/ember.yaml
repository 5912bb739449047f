# The Ember Reach: quick ships, shorter beams, torpedoes and a carrier. A match for lantern.yaml.
name: Kindling Squadron
navy: Ember Reach
color: "#b4451a"
budget: 10000

designs:
  Furnace:
    type: BB
    crew: 14
    propulsion: 12
    targeting: 6
    shields: 7
    movement: 6
    cag: 8
    beams:
      - {bearing: front, range: 36, to_hit: 4, dice: 9}
      - {bearing: rear, range: 30, to_hit: 4, dice: 5}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 8}
  Brand:
    type: BC
    crew: 10
    propulsion: 8
    targeting: 6
    shields: 5
    movement: 10
    cag: 6
    beams:
      - {bearing: front, range: 36, to_hit: 4, dice: 7}
      - {bearing: rear, range: 30, to_hit: 4, dice: 3}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 5}
  Cinder:
    type: CA
    crew: 8
    propulsion: 6
    targeting: 5
    shields: 4
    movement: 8
    cag: 6
    beams:
      - {bearing: front, range: 36, to_hit: 4, dice: 5}
      - {bearing: rear, range: 30, to_hit: 4, dice: 2}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 3}
  Hearth:
    type: CV
    size: light
    crew: 12
    propulsion: 6
    targeting: 5
    shields: 3
    movement: 6
    cag: 4
    beams:
      - {bearing: 360, range: 30, to_hit: 4, dice: 3}
  Spark:
    type: Ftr
    fighters: 3
    targeting: 4
    shields: 2
    movement: 16
    cag: 1
    beams:
      - {bearing: front, range: 12, to_hit: 4, dice: 3}
    torpedoes: {bearing: front, range: 6, to_hit: 4, count: 3}

ships:
  - {design: Furnace, name: Slow Burn}
  - {design: Brand, names: [Hot Temper, Short Fuse]}
  - {design: Cinder, names: [Flint, Tinder]}
  - {design: Hearth, name: Home Fires}
  - {design: Spark, names: [Ash, Soot], aboard: Home Fires}
