emblem: art-1.svg
game: rcr
name: First Patrol
navy: Outer Marches
color: "#1f5fa8"  # on pages and markers; keep the quotes, or write a name such as navy
budget: 5000  # points

print:
  form: packed
  lang: language-1.yaml
  paper: letter  # letter, a4 or legal

designs:
  Pathfinder:
    type: CA
    picture: art-1.svg
    crew: 8
    propulsion: 6
    targeting: 5
    shields: 4
    movement: 8  # inches a turn
    cag: 5  # close-assault dice
    beams:  # up to four; a bearing is front, left, right, rear or 360
      - {bearing: front, range: 36, to_hit: 4, dice: 4}
      - {bearing: rear, range: 36, to_hit: 4, dice: 3}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 4}

  Whippet:
    type: destroyer  # a type may be spelt out
    crew: 4
    propulsion: 2
    targeting: 4
    shields: 2
    movement: 12
    cag: 3
    beams:
      - {bearing: 360, range: 30, to_hit: 4, dice: 2}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 3}

  Haven:
    type: CV
    size: light  # holds 16 fighters; standard holds 32, super 48
    crew: 12
    propulsion: 6
    targeting: 5
    shields: 3
    movement: 6
    cag: 4
    beams:
      - {bearing: 360, range: 30, to_hit: 4, dice: 3}

  Midge:
    type: Ftr
    fighters: 4  # 3, 4 or 5; beam dice and torpedoes are shared evenly among them
    targeting: 4
    shields: 2
    movement: 16
    cag: 2
    beams:
      - {bearing: front, range: 12, to_hit: 4, dice: 4}
    torpedoes: {bearing: front, range: 6, to_hit: 4, count: 4}

ships:
  - {design: Pathfinder, name: Early Start, notes: Flagship}
  - {design: Haven, name: Spare Room}
  - {design: Whippet, count: 2}
  - {design: Midge, names: [Red, Gold], aboard: Spare Room}

