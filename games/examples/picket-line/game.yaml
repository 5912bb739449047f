# Picket Line is a small game of our own invention. Players pick ships from a list, and each ship has a profile and a
# table of weapons. All its rules are in the tables at the end.
title: Picket Line

keys:
  fleet:
    rerolls: {label: Re-rolls, about: Each lets you roll one handful of dice again., most: 3}
  design:
    role: {options: [battleship, cruiser, escort]}
    hull: {least: 1, most: 20}
    speed: {about: Inches a turn., least: 1, most: 16}
    turns: {about: Turns of 45° in one move., least: 1, most: 4}
    armour: {about: What a battery's die needs to hit it., least: 3, most: 6, suffix: +}
    shields: {about: Hits that it stops each turn., most: 4}
    crew: {kind: list, about: "Repair dice for each part of the hull, such as 4-3-2.", most: 9}
  unit:
    veteran: {kind: flag, label: Veteran crew, about: It rolls one more repair die.}
    ram: {kind: flag, label: Armoured prow, about: Its armour is 6+ from the front.}
    admiral: {kind: flag, about: Your side wins ties for the initiative.}
  part:
    arcs: {kind: arcs, options: [fore, starboard, aft, port], default: [fore]}
    range: {about: Inches., least: 1, most: 36, default: 12}
    dice: {least: 1, most: 12, default: 2}
    salvos: {least: 1, most: 6, default: 3, for: [torpedoes]}

parts:
  battery:
    values: {points: dice * range / 12 * (3 + len(arcs)) / 2}
    roster: Battery {dice} × {range}″ ({arcs})
  lance:
    values: {points: dice * range / 12 * (3 + len(arcs))}
    roster: Lance {dice} × {range}″ ({arcs})
  torpedoes:
    boxes: salvos
    values: {points: dice * salvos * range / 24}
    roster: Torpedoes {dice} × {range}″ ({arcs})

# Each of these is a design that a player can pick, or refit with add and remove.
built_in:
  Bastion:
    {icon: battleship, role: battleship, hull: 12, speed: 6, turns: 1, armour: 5, shields: 3, crew: 6-6-4, parts: [
      {part: battery, arcs: [port], range: 18, dice: 8},
      {part: battery, arcs: [starboard], range: 18, dice: 8},
      {part: lance, arcs: [port, fore, starboard], range: 24, dice: 1, count: 2},
      {part: torpedoes, range: 24, dice: 4}]}
  Halberd:
    {icon: heavy-cruiser, role: cruiser, hull: 9, speed: 8, turns: 1, armour: 5, shields: 2, crew: 4-3-2, parts: [
      {part: battery, arcs: [port], dice: 6},
      {part: battery, arcs: [starboard], dice: 6},
      {part: torpedoes, range: 24, dice: 4, salvos: 2}]}
  Lamplighter:
    {icon: cruiser, role: cruiser, hull: 6, speed: 10, turns: 2, armour: 4, shields: 2, crew: 3-2, parts: [
      {part: lance, range: 24, dice: 2},
      {part: battery, arcs: all, dice: 3}]}
  Whiting:
    {icon: destroyer, role: escort, hull: 2, speed: 12, turns: 3, armour: 4, shields: 1, crew: 1, parts: [
      {part: battery, arcs: [port, fore, starboard], dice: 3}]}
  Sprat:
    {icon: corvette, role: escort, hull: 1, speed: 14, turns: 4, armour: 4, shields: 1, crew: 1, parts: [
      {part: torpedoes, range: 18, dice: 2, salvos: 2},
      {part: battery, arcs: all, range: 6, dice: 1}]}

values:
  # The hull is in as many parts as the crew has figures, and each box shows the repair dice that are left.
  repair_dice: map(0..hull - 1, crew[it * len(crew) // hull] + IF(veteran, 1, 0))

cost:
  Hull: hull * armour + sum(crew)
  Drives: round(speed * turns * sqrt(hull) / 4)
  Shields: shields * (4 + hull / 2)
  Weapons: sum(parts, .points)

errors:
  - {when: len(crew) == 0 or len(crew) > hull, say: "give the crew from 1 to {hull} figures", key: crew}

unit:
  cost:
    Veteran crew: IF(veteran, ceil(cost / 10), 0)
    Armoured prow: IF(ram, 2 * hull, 0)
    Admiral: IF(admiral, 25, 0)
  errors:
    - {when: role == "escort" and group == "", say: an escort sails in a squadron; give it a group}
    - {when: role == "escort" and admiral, say: an admiral needs a cruiser or a battleship, key: admiral}

group:
  share_record: role == "escort"
  errors:
    - {when: len(units) < 2 or len(units) > 6, say: "{name} needs from two to six ships, and has {len(units)}"}
    - {when: 'any(units, any(units, .role != outer.role))', say: "{name} mixes roles; give each role its own group"}

fleet:
  values:
    battleships: count(units, .role == "battleship")
    cruisers: count(units, .role == "cruiser")
    admirals: count(units, .admiral)
  cost:
    Re-rolls: 15 * rerolls
  errors:
    - {when: 2 * battleships > cruisers, say: each battleship needs two cruisers}
    - {when: admirals > 1, say: a fleet has only one admiral}
  advice:
    - {when: rerolls > 0 and admirals == 0, say: re-rolls need an admiral to call for them, key: rerolls}

tracks:
  - track: profile
    stats:
      Speed: "{speed}″"
      Turns: "{turns}"
      Armour: "{armour}+"
      Prow: "{IF(ram, 6, armour)}+"
      Shields: "{shields}"
  - {track: hull, boxes: hull, under: repair_dice, under_label: repair, icon: hull, color: darkred, blank: 15}
  - track: criticals
    when: role != "escort"
    boxes: [Fire, Engines, Helm, Shields]
    any_order: true
  - track: weapons
    parts: true
    columns:
      Range: "{range}″"
      Dice: "{dice}"
      Hits on: '{IF(part == "battery", "armour", part == "lance", "4+", "3+")}'

out: lost.hull == hull
play: {hits: at once}
show:
  roster: {Hull: "{hull}", Speed: "{speed}″", Armour: "{armour}+", Shields: "{shields}"}
  part: "{round(points)} points"
  play:
    Speed: "{IF(2 in crossed.criticals, speed // 2, speed)}″"
    Shields: "{IF(4 in crossed.criticals, 0, shields)}"

counter: {always: true, arcs: 4, figures: "{speed}-{armour}-{shields}", legend: "The figures are speed, armour and shields."}
labels: {legend: "Cross off hull from the left, and each weapon and critical by itself."}

compare:
  groups:
    - {title: Strength, measures: {Hull: hull - lost.hull, Shields: shields}}
    - title: Dice
      ranges: [6, 12, 18, 24]
      measures: {"Within {range}″": 'sum(filter(working, .range >= range), .dice)'}

tables:
  turn:
    title: A turn
    columns: [Step, Do this]
    rows:
      - [Initiative, "Each side rolls a die. The higher chooses who goes first, and an admiral wins a tie."]
      - [Orders, "Take turns to choose a ship or a whole group. It moves at least half its speed, and then fires."]
      - [Repair, "Each ship rolls the repair dice under its first clear hull box. A 6 mends a critical or a weapon."]
    note: Start 30″ apart. After six turns, the side that has sunk more points wins.
  firing:
    title: Firing
    columns: [Weapon, Each die hits on]
    rows:
      - [Battery, "The target's armour, or its prow from the front arc"]
      - [Lance, 4+]
      - [Torpedoes, "3+, and shields do not stop it. Cross off a salvo."]
    note: Shields stop the first hits of each turn. Any other hit takes a hull box, and on a 6 rolls for a critical too.
  criticals:
    title: Criticals
    columns: [Die, Effect]
    rows:
      - [1, "Fire: lose a hull box after each Repair step"]
      - [2, "Engines: half speed"]
      - [3, "Helm: no turns"]
      - [4, "Shields: none"]
      - [5–6, The attacker crosses off one weapon]
    note: Escorts take no criticals.

worked:
  - design: {type: Whiting}
    gives: {cost: 36}
