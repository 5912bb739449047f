# Full Thrust is by Jon Tuffley (Ground Zero Games). This is an unofficial aid for its Fleet Book ships, human and merchant.
# docs/full-thrust.md says what is left out, and what is ours.
title: Full Thrust
forms: [standard, packed]

keys:
  design:
    mass: {about: The ship's total mass., least: 1}
    hull: {about: Hull boxes; at least a tenth of the mass., least: 1, also: [hull points]}
    armour: {about: Armour boxes., also: [armor], default: 0}
    civilian: {kind: flag, about: A civilian ship has a smaller crew., also: [merchant]}
  part:
    thrust: {about: The drive's rating., most: 99, for: [drive]}
    class: {about: A beam's class., least: 1, most: 4, for: [beam]}
    holds: {about: What a hold is for., options: [cargo, passengers, troops, boats], default: cargo, for: [hold]}
    capacity: {about: "Salvoes in a magazine, or spaces in a hold.", least: 1, for: [magazine, hold]}
    magazine: {about: Which of several magazines this is or is fed by., most: 99, default: 0, for: [salvo launcher, magazine]}
    role: {about: The fighters' type., options: [standard, interceptor, attack, torpedo], default: standard, for: [fighters]}
    fast: {kind: flag, about: Fast fighters., for: [fighters]}
    long_range: {kind: flag, label: Long-range, about: Long-range fighters., for: [fighters]}
    arcs:
      kind: arcs
      about: The arcs that it covers.
      options: [F, FS, AS, A, AP, FP]
      for: [beam, pulse torpedo, submunition, salvo launcher, salvo rack]
      default: >
        IF(part == "beam" and class == 1, ["F", "FS", "AS", "A", "AP", "FP"],
        part == "pulse torpedo" or part == "beam" and class > 2, ["F"], ["FP", "F", "FS"])

# Our own designs, to start from.
types:
  corvette:
    mass: 16
    hull: 4
    parts: [{part: drive, thrust: 6}, {part: ftl}, {part: fire control}, {part: point defence}, {part: beam, class: 1}, {part: beam, class: 2}]
    icon: corvette
  frigate:
    mass: 24
    hull: 7
    parts:
      - {part: drive, thrust: 6}
      - {part: ftl}
      - {part: fire control}
      - {part: point defence, count: 2}
      - {part: beam, class: 1}
      - {part: beam, class: 2, count: 2}
    icon: frigate
  destroyer:
    mass: 36
    hull: 11
    armour: 2
    parts:
      - {part: drive, thrust: 4}
      - {part: ftl}
      - {part: fire control}
      - {part: point defence, count: 2}
      - {part: beam, class: 1}
      - {part: beam, class: 2, count: 2}
      - {part: pulse torpedo}
    icon: destroyer
  cruiser:
    mass: 70
    hull: 21
    armour: 6
    parts:
      - {part: drive, thrust: 4}
      - {part: ftl}
      - {part: screen}
      - {part: fire control, count: 2}
      - {part: point defence, count: 2}
      - {part: beam, class: 1, count: 2}
      - {part: beam, class: 2, arcs: [AP, FP, F]}
      - {part: beam, class: 2, arcs: [F, FS, AS]}
      - {part: beam, class: 3, arcs: [FP, F, FS]}
      - {part: submunition, count: 2}
    icon: cruiser
  battleship:
    mass: 130
    hull: 39
    armour: 7
    parts:
      - {part: drive, thrust: 4}
      - {part: ftl}
      - {part: screen}
      - {part: fire control, count: 3}
      - {part: point defence, count: 3}
      - {part: beam, class: 1, count: 2}
      - {part: beam, class: 2, arcs: all, count: 3}
      - {part: beam, class: 3, arcs: [FP, F, FS], count: 2}
      - {part: salvo launcher}
      - {part: magazine, capacity: 3}
    icon: battleship
  carrier:
    mass: 160
    hull: 48
    armour: 8
    parts:
      - {part: drive, thrust: 3}
      - {part: ftl}
      - {part: screen, count: 2}
      - {part: fire control, count: 2}
      - {part: point defence, count: 4}
      - {part: beam, class: 2, arcs: all, count: 2}
      - {part: hangar, count: 4}
      - {part: fighters}
      - {part: fighters}
      - {part: fighters}
      - {part: fighters}
    icon: carrier
  freighter:
    mass: 80
    hull: 8
    civilian: true
    parts: [{part: drive, thrust: 2}, {part: ftl}, {part: point defence}, {part: hold, capacity: 55}]
    icon: pod

# In a part's formulas, mass is its own and ship.mass is the ship's.
parts:
  beam:
    also: [battery]
    figure: "{class}"
    caption: "{join(map(1..class, class + 1 - it), '·')}"
    roster: "Beam {class} ({sweep})"
    values:
      sweep: &sweep IF(len(arcs) == 6, "360°", join(arcs, " "))
      mass: IF(class == 1, 1, class == 2, IF(len(arcs) > 3, 3, 2), class == 3, 3 + len(arcs), 6 + 2 * len(arcs))
      points: 3 * mass
      dice: class
    errors:
      - &no_arcs {when: len(arcs) == 0, key: arcs, say: "a weapon needs an arc; choose one"}
    advice:
      - &gaps
        when: len(arcs) > 1 and count(0..5, ring[it] in arcs and ring[it + 1] not in arcs) > 1
        key: arcs
        say: a weapon's arcs should lie side by side
      - when: class < 3 and len(arcs) not in [6, 9 - 3 * class]
        key: arcs
        say: a class {class} beam would weigh the same with {IF(class == 2 and len(arcs) < 3, 3, 6)} arcs
  pulse torpedo:
    icon: icons/torpedo.svg
    caption: Torpedo
    roster: Pulse torpedo ({sweep})
    values: {sweep: *sweep, mass: 3 + len(arcs), points: 3 * mass}
    advice: [*gaps]
    errors: &three_arcs
      - *no_arcs
      - {when: len(arcs) > 3, key: arcs, say: "this weapon covers up to 3 arcs; take {len(arcs) - 3} off"}
  submunition:
    label: Submunition pack
    icon: icons/submunition.svg
    caption: Submun.
    roster: Submunition pack ({sweep})
    values: {sweep: *sweep, mass: 1, points: 3}
    advice: [*gaps]
    errors: *three_arcs
  salvo rack:
    icon: icons/rack.svg
    caption: Rack
    roster: Salvo rack ({sweep})
    values: {sweep: *sweep, mass: 4, points: 12, salvoes: 1}
    advice: [*gaps]
    errors: *three_arcs
  salvo launcher:
    icon: icons/launcher.svg
    caption: Launcher {IF(magazine > 0, magazine, '')}
    roster: Salvo launcher ({sweep})
    values: {sweep: *sweep, mass: 3, points: 9}
    errors: *three_arcs
    advice:
      - *gaps
      - when: count(ship.parts, .part == "magazine" and (magazine == 0 or .magazine == magazine)) == 0
        say: a salvo launcher has no magazine to feed it
  magazine:
    icon: icons/magazine.svg
    caption: Magazine {IF(magazine > 0, magazine, '')}
    boxes: capacity
    roster: Magazine ({capacity})
    values: {mass: 2 * capacity, points: 3 * mass, salvoes: capacity}
  drive:
    label: Main drive
    figure: "{thrust}"
    caption: Thrust
    stages: IF(thrust > 1, ["half"], [])
    values:
      mass: IF(thrust == 0, 0, max(1, round(ship.mass * thrust * 5 / 100)))
      points: 2 * mass
  ftl:
    label: FTL drive
    icon: icons/ftl.svg
    caption: FTL
    values:
      mass: max(1, round(ship.mass / 10))
      points: 2 * mass
  screen:
    label: Screen generator
    icon: icons/screen.svg
    caption: Screen
    values:
      mass: max(3, round(ship.mass * 5 / 100))
      points: 3 * mass
  fire control:
    also: [fcs, firecon]
    icon: icons/fire-control.svg
    caption: FCS
    values: {mass: 1, points: 4}
  area defence:
    label: Area-defence fire control
    also: [adfc, area defense]
    icon: icons/area-defence.svg
    caption: ADFC
    values: {mass: 2, points: 8}
  point defence:
    also: [pds, point defense]
    icon: icons/point-defence.svg
    caption: PDS
    values: {mass: 1, points: 3}
  hangar:
    icon: icons/hangar.svg
    values: {mass: 9, points: 27}
  fighters:
    label: Fighter group
    icon: fighter
    caption: >
      {concat([IF(role == "interceptor", say("interceptor"), role == "attack", say("attack"), role == "torpedo", say("torpedo"), say("standard"))],
      concat(IF(fast, [say("fast")], []), IF(long_range, [say("long_range")], [])))}
    boxes: 6
    roster: Fighter group ({role}) {IF(fast, 'fast', '')} {IF(long_range, 'long-range', '')}
    values:
      mass: 0
      points: IF(role == "attack", 24, role == "torpedo", 36, 18) + IF(fast, 6, 0) + IF(long_range, 6, 0)
  hold:
    icon: icons/hold.svg
    caption: >
      {IF(holds == "cargo", say("cargo", capacity), holds == "passengers", say("passengers", capacity),
      holds == "troops", say("troops", capacity), say("boats", capacity))}
    values:
      mass: ceil(capacity * IF(holds == "cargo", 1, holds == "passengers", 1 / 4, holds == "troops", 1 / 3, 3 / 2))
      points: 0

values:
  used: hull + armour + sum(parts, .mass)
  least_hull: max(1, round(mass / 10))
  crew: ceil(mass / IF(civilian, 50, 20))
  hull_rows: map(0..3, floor((hull + 3 - it) / 4))
  # A star marks every nth box and the last, which also holds any that are left over.
  stars: map(1..crew, IF(it == crew, hull, min(hull, it * ceil(hull / crew))))
  rating: sum(parts, .thrust)
  screens: count(parts, .part == "screen")
  hangars: count(parts, .part == "hangar")
  groups: count(parts, .part == "fighters")
  ring: [F, FS, AS, A, AP, FP, F]
  weapons: [beam, pulse torpedo, submunition, salvo rack, salvo launcher, magazine]

cost:
  Mass: mass
  Hull: 2 * hull
  Armour: 2 * armour
  Drives: sum(filter(parts, .part in ["drive", "ftl"]), .points)
  Weapons: sum(filter(parts, .part in weapons), .points)
  Systems: sum(filter(parts, .part not in weapons and .part not in ["drive", "ftl", "fighters"]), .points)
  Fighters: sum(filter(parts, .part == "fighters"), .points)

errors:
  - {when: used > mass, key: mass, say: "its parts weigh {used}, which is {used - mass} over its mass; take something off, or add mass"}
  - {when: hull < least_hull, key: hull, say: "a mass of {mass} needs at least {least_hull} hull boxes"}
  - when: count(parts, .part == "drive") > 1 or count(parts, .part == "ftl") > 1
    key: parts
    say: a ship has one main drive and one FTL drive at most; remove the other

advice:
  - {when: used < mass, key: mass, say: "{mass - used} of its mass is unused"}
  - {when: screens > 2, key: parts, say: "only two of its {screens} screen generators count"}
  - {when: groups > hangars, key: parts, say: "it has more fighter groups than hangars: {groups} against {hangars}"}

out: lost.hull == hull
silhouette: >
  IF(civilian, "pod", hangars > 2, "carrier", mass <= 20, "corvette", mass <= 30, "frigate", mass <= 45, "destroyer",
  mass <= 75, "cruiser", mass <= 110, "heavy-cruiser", mass <= 170, "battleship", "dreadnought")

tracks:
  - {track: weapons, parts: part in ship.weapons}
  - track: systems
    parts: part not in ["drive", "ftl", "hangar", "fighters"]
  - track: hangars
    parts: part in ["hangar", "fighters"]
  - {track: drives, parts: true}
  - {track: armour, when: armour > 0, boxes: "map(1..armour, '')"}
  - track: hull
    rows: hull_rows
    stars: stars
    row_notes: map(filter(0..2, hull_rows[it + 1] > 0), ["6", "5+", "4+"][it])
    row_prompt: >
      {IF(lost.hull == hull, "",
      "Threshold check: roll a die for each system, and cross it off on " + ["6", "5+", "4+"][row - 1] +
      IF(rows > 1, ". If one attack took these " + rows + " rows, add " + (rows - 1) + " to each die.", "."))}
  - {track: orders, label: Turn, write_in: [Order, Course, Speed], carried: [Course, Speed]}

play: {hits: at once}

blank:
  ship:
    - {track: weapons, parts: true}
    - {track: armour, when: boxes > 0, boxes: "map(1..boxes, '')"}
    - {track: hull, rows: "map(1..4, boxes)", row_notes: "['6', '5+', '4+']"}
    - {track: orders, write_in: [Order, Course, Speed]}

counter: {always: true, arcs: 6, spare: 6}

markers:
  fighters:
    label: Fighters
    icon: squadron
    named: true
    per_unit: count(working, .part == "fighters")
  salvo:
    icon: missile
    per_unit: min(sum(working, .salvoes), count(working, .part in ["salvo rack", "salvo launcher"]))

show:
  roster: {Mass: "{mass}", Hull: "{hull}", Armour: "{armour}", Thrust: "{rating}", Crew: "{crew}", Screens: "{screens}"}
  designer: {Mass used: "{used} of {mass}"}
  part: "{mass} mass, {points} points"
  play:
    Hull: "{hull - lost.hull}"
    Thrust: "{sum(working, .thrust) - sum(at_stage.half, .thrust - .thrust // 2)}"
    Crew: "{count(stars, it > lost.hull)}"
    Screens: "{min(2, count(working, .part == 'screen'))}"

compare:
  groups:
    - title: Strength
      measures:
        Units: 1
        Mass: mass
        Hull: hull - lost.hull
        Armour: armour - lost.armour
        Point defence: count(working, .part == "point defence")
        Pulse torpedoes: count(working, .part == "pulse torpedo")
        Salvoes: sum(working, .salvoes)
        Fighter groups: count(working, .part == "fighters")
    - title: Beam dice over the bow, by range
      ranges: [12, 24, 36, 48]
      measures:
        at {range}: sum(filter(working, .dice > 0 and "F" in .arcs), max(0, .dice + 1 - range / 12))
  findings:
    hull: hull - lost.hull
    beam dice at 12: sum(filter(working, "F" in .arcs), .dice)
  method: Totals count every active unit, less its old damage. Beam dice are those that bear on arc F.

labels:
  standard: Fighters
  interceptor: Interceptors
  attack: Attack fighters
  torpedo: Torpedo fighters
  fast: fast
  long_range: long-range
  cargo: Cargo {}
  passengers: Passengers {}
  troops: Troops {}
  boats: Boats {}
  legend: Cross off armour, then hull from the top left. Under a beam are its dice at 12, 24, 36 and 48.

tables:
  beams:
    title: Beam damage
    columns: [Roll, No screen, One screen, Two screens]
    rows: [["4", "1", –, –], ["5", "1", "1", "1"], ["6", "2", "2", "1"]]
    note: A beam rolls its class in dice up to range 12, and one fewer for each further 12.
  torpedoes:
    title: Pulse torpedoes
    beside: any(parts, .part == "pulse torpedo")
    columns: [Range, "6", "12", "18", "24", "30"]
    rows: [[Roll, 2+, 3+, 4+, 5+, "6"]]
    note: A hit does a die of damage, through screens.
  thresholds:
    title: Reading a record
    rows:
      - ["When a hull row is gone, roll a die for each system. It is lost on the roll that ends the row."]
      - [A star in a hull box is one crew.]
      - ["A ring shows a weapon's arcs: F at the top, then FS, AS, A, AP and FP."]
      - [A submunition pack and a salvo rack each fire once.]

worked:
  - design:
      mass: 25
      hull: 7
      parts:
        - {part: drive, thrust: 6}
        - {part: ftl}
        - {part: fire control}
        - {part: point defence, count: 2}
        - {part: beam, class: 1}
        - {part: beam, class: 2}
        - {part: submunition}
    gives: {used: 25, cost: 83, crew: 2, hull_rows: 2 2 2 1, stars: 4 7}
  - design:
      mass: 60
      hull: 6
      civilian: true
      parts: [{part: drive, thrust: 2}, {part: ftl}, {part: point defence}, {part: hold, capacity: 31}, {part: hold, holds: passengers, capacity: 38}]
    gives: {used: 60, cost: 99, crew: 2, hull_rows: 2 2 1 1, stars: 3 6}
  - design: {mass: 100, hull: 11}
    gives: {crew: 5, stars: 3 6 9 11 11}
