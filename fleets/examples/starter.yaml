# A small Red Chicken Rising fleet to start from. Change anything, then run:
#   fleetsheet check FILE    for errors and advice
#   fleetsheet pack FILE     for everything to print
game: rcr
name: First Patrol
navy: Outer Marches
color: "#1f5fa8"  # on pages and markers; keep the quotes, or write a name such as navy
budget: 5000  # points

# Your printing defaults. Flags such as --paper win.
print:
  form: e  # c, d, e, card, or packed for the least paper
  paper: letter  # letter, a4, a5 or legal

# Each design is written once. Its cost is worked out for you.
designs:
  Pathfinder:
    type: CA  # SBB, BB, BC, CV, CA, CL, DD, FF, Cvt, Ftr, Stn, Missile or Boarding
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

# The units, in printing order. Give each entry a name, names or a count.
ships:
  - {design: Pathfinder, name: Early Start, notes: Flagship}
  - {design: Haven, name: Spare Room}
  - {design: Whippet, count: 2}
  - {design: Midge, names: [Red, Gold], aboard: Spare Room}

# In a campaign, add the boxes already lost to a unit's entry:
#   damage: {crew: 2, propulsion: 1}
# Tables typed from your rulebook print first on every sheet:
#   tables:
#     - title: My table
#       columns: [Roll, Result]
#       rows:
#         - [1, First result]
