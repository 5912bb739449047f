# The ship system display, and what Play does with it.
values:
  hull_rows: map(1..rows, floor((hull + rows - it) / rows))
  # A star marks every nth box and the last, which also holds any that are left over.
  stars: map(1..crew, IF(it == crew, hull, min(hull, it * ceil(hull / crew))))
  thresholds: ["6", "5+", "4+", "3+", "2+"]
  crew_left: count(stars, it > lost.hull)
  thrust_left: sum(working, .thrust) - sum(at_stage.half, .thrust - .thrust // 2)

out: lost.hull == hull or lost.flaw > 0
silhouette: >
  IF(civilian, "pod", hangars > 2, "carrier", mass <= 20, "corvette", mass <= 30, "frigate", mass <= 45, "destroyer",
  mass <= 75, "cruiser", mass <= 110, "heavy-cruiser", mass <= 170, "battleship", "dreadnought")

# A form places tracks by name, so those that go in one place share a name.
tracks:
  - track: weapons
    heading: Weapons
    parts: group == "Weapons"
    sort: IF(turret == 0 or part == "turret", turret, turret + 0.5)
    rolls: true
  - {track: weapons, heading: Launchers, parts: group == "Launchers", sort: place, rolls: true}
  - track: systems
    heading: Defences and sensors
    parts: group == "Defences and sensors"
    rolls: true
    roll_modifier: IF(part == "sensors", 1, 0)
  - {track: systems, heading: Other systems, parts: group == "Other systems", rolls: true}
  - track: hangars
    heading: Small craft
    parts: group == "Craft"
    sort: >
      IF(part == "hangar", number, part == "fighter rack", ship.plain_hangars + number, part == "fighters", number + 0.5,
      part == "gunboat rack", 1000 + number, part == "gunboat squadron", 1000.25 + number, part == "gunboat", 1000.5 + squadron, 0)
    tally: endurance
    damage: endurance
    rolls: flies == 0

  - {track: drives, heading: Drives, parts: true, rolls: true}
  - track: drives
    heading: Core systems
    damage: core
    boxes: [Bridge, Life support, Power]
    icons: [icons/bridge.svg, icons/life-support.svg, icons/power.svg]
    any_order: true
    rolls: true
    roll_modifier: -1
    box_prompt: >
      {["Bridge hit: roll a die for how many turns the ship is out of control, counting this one. On a 6 that is for good.",
      "Life support hit: roll a die for how many turns it lasts.",
      "Power core hit: at the end of each turn, after repairs, it explodes on 5+ unless it has been dumped."][box - 1]}
  - track: drives
    heading: Core systems
    when: flawed and mass <= 90
    damage: flaw
    boxes: [Flaw]
    icons: [icons/flaw.svg]
    any_order: true
    rolls: true
  - track: drives
    heading: Core systems
    when: flawed and mass > 90
    damage: flaw
    boxes: [Protected flaw]
    icons: [icons/flaw.svg]
    any_order: true

  # The outermost layer of armour is at the top, since it goes first. R marks a regenerating box.
  - track: armour
    damage: armour_6
    when: layer_count > 5 and plain[5] + regrowing[5] > 0
    detail: "6"
    boxes: concat(map(1..plain[5], ""), map(1..regrowing[5], "R"))
  - track: armour
    damage: armour_5
    when: layer_count > 4 and plain[4] + regrowing[4] > 0
    detail: "5"
    boxes: concat(map(1..plain[4], ""), map(1..regrowing[4], "R"))
  - track: armour
    damage: armour_4
    when: layer_count > 3 and plain[3] + regrowing[3] > 0
    detail: "4"
    boxes: concat(map(1..plain[3], ""), map(1..regrowing[3], "R"))
  - track: armour
    damage: armour_3
    when: layer_count > 2 and plain[2] + regrowing[2] > 0
    detail: "3"
    boxes: concat(map(1..plain[2], ""), map(1..regrowing[2], "R"))
  - track: armour
    damage: armour_2
    when: layer_count > 1 and plain[1] + regrowing[1] > 0
    detail: "2"
    boxes: concat(map(1..plain[1], ""), map(1..regrowing[1], "R"))
  - track: armour
    when: armour + regrowing[0] > 0
    detail: "{IF(layer_count > 1, 1, '')}"
    boxes: concat(map(1..plain[0], ""), map(1..regrowing[0], "R"))

  - track: hull
    rows: hull_rows
    stars: stars
    row_notes: map(filter(0..rows - 2, hull_rows[it + 1] > 0), thresholds[it])
    hint: Mass {mass}, CPV {cpv}
    # In these two, rows is how many have just gone.
    fails_on: 7 - row - (rows - 1)
    row_prompt: >
      {IF(lost.hull == hull, "",
      "Threshold check: roll a die for each system, and cross it off on " + thresholds[row - 1] + "." +
      IF(rows > 1, " These " + rows + " rows went in one " + IF(edition == "Continuum", "phase", "attack") +
      ", so add " + (rows - 1) + " to each die.", "") +
      IF(flawed and mass > 90, " Roll for the protected flaw as your rules say.", ""))}

  - track: options
    label: ""
    when: stealth > 0 or streamlining != "none" or orientation == "beta" or scoring == "CPV"
    shows: >
      {concat(IF(stealth > 0, [say("stealth", stealth)], []), IF(orientation == "beta", [say("beta")], []),
      IF(streamlining == "none", [], [say("streamlining_" + streamlining)]),
      IF(scoring == "CPV", [say("in_cpv", plain_points)], []))}

  - track: orders
    label: Turn
    write_in: [Order, Course, Speed]
    carried: [Course, Speed]
    next_turn:
      values:
        turning: after(order, "S") - after(order, "P")
        speeding: after(order, "+") - after(order, "-")
        has_just_turned: after(last_order, "S") != after(last_order, "P")
        may_turn: >
          IF(any(working, .thrust > 0 and .advanced), thrust_left, thrust_left == 1, IF(has_just_turned, 0, 1), thrust_left // 2)
        needs: abs(turning) + abs(speeding)
        has_speed: speed in 0..999
        is_reversing: has_speed and speed + speeding < 0
        is_possible: needs <= thrust_left and abs(turning) <= may_turn and not is_reversing
      gives:
        Course: IF(is_possible and course in 1..12, (course + turning + 119) % 12 + 1, course)
        Speed: IF(is_possible and has_speed, speed + speeding, speed)
      advice:
        - when: needs > thrust_left
          say: That needs a thrust of {needs}, and the drive gives {thrust_left}, so the ship goes straight on
        - when: needs <= thrust_left and abs(turning) > may_turn and thrust_left == 1
          say: A thrust of 1 cannot turn two turns running, so the ship goes straight on
        - when: needs <= thrust_left and abs(turning) > may_turn and thrust_left > 1
          say: The drive can turn the ship by {may_turn} at most this turn, so it goes straight on
        - when: needs <= thrust_left and abs(turning) <= may_turn and is_reversing
          say: Speed cannot go under 0, so the ship goes straight on
        - when: order != "" and needs == 0
          say: That order changes nothing. To turn or to change speed, write one such as S1+2 or P2-1
        - when: course != "" and course not in 1..12
          say: Give the ship a course from 1 to 12
        - when: speed != "" and not has_speed
          say: Give the ship a speed of 0 or more

play: {hits: at once, not_lasting: [endurance]}

blank:
  ship:
    - {track: weapons, parts: true}
    - {track: armour, when: boxes > 0, boxes: "map(1..boxes, '')"}
    - {track: hull, rows: "map(1..4, boxes)", row_notes: "['6', '5+', '4+']", hint: "Mass {write_in}, Thrust {write_in}"}
    - {track: orders, write_in: [Order, Course, Speed]}

labels:
  stealth: Stealth hull {}
  streamlining_partial: Partly streamlined
  streamlining_full: Streamlined
  beta: Beta arcs
  in_cpv: "Costed in CPV ({} in plain points)"
  legend: Cross off armour, then hull from the top left. Under a beam are its dice at 12, 24, 36 and 48.
