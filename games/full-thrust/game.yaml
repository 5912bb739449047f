# Full Thrust is by Jon Tuffley (Ground Zero Games). This is an unofficial aid. docs/full-thrust.md says what is ours.
title: Full Thrust
forms: [standard, packed]

include:
  - keys.yaml       # what a fleet file can say
  - hull.yaml       # what a ship weighs and costs, and its limits
  - weapons.yaml    # the systems, group by group
  - launchers.yaml
  - defences.yaml
  - craft.yaml
  - systems.yaml
  - record.yaml     # the ship system display, and Play
  - tables.yaml     # the quick reference
  - types.yaml      # ships to start from

counter: {always: true, arcs: 6, turned: arcs_turned, courses: 12, spare: 6}

markers:
  fighters:
    label: Fighters
    icon: squadron
    named: true
    part: fighters
    per_unit: count(working, .part == "fighters")
  gunboats:
    label: Gunboats
    icon: icons/gunboat-squadron.svg
    named: true
    part: gunboat squadron
    per_unit: count(working, .part == "gunboat squadron")
  salvo:
    icon: missile
    per_unit: min(sum(working, .salvoes), count(working, .part in ["salvo rack", "salvo launcher"]))
  heavy missile:
    icon: icons/heavy-missile.svg
    per_unit: count(working, .part in ["heavy missile", "antimatter missile"])
  plasma bolt:
    icon: icons/plasma-bolt.svg
    per_unit: count(working, .part == "plasma bolt")

show:
  roster: {Mass: "{mass}", Hull: "{hull}", Armour: "{all_armour}", Thrust: "{rating}", Crew: "{crew}", Screens: "{screens}"}
  totals: [Mass]
  data: {mass_used: used, cpv: cpv, plain_points: plain_points}
  designer: {Mass used: "{used} of {mass}", CPV: "{cpv}"}
  part: "{mass} mass, {price} points"
  play:
    Hull: "{hull - lost.hull}"
    Thrust: "{thrust_left}"
    Crew: "{crew_left}"
    Screens: "{min(2, sum(working, .level))}"
    Repair parties: "{crew_left + count(working, .part == 'repair party')}"

values:
  bow_dice: map(filter(working, .dice > 0 and "F" in .arcs), .dice)

compare:
  groups:
    - title: Strength
      measures:
        Units: 1
        Mass: mass
        Hull: hull - lost.hull
        Armour: all_armour - lost.armour - lost.armour_2 - lost.armour_3 - lost.armour_4 - lost.armour_5 - lost.armour_6
        Mass of weapons: sum(filter(working, .group == "Weapons"), .mass)
        Point defence: count(working, .part == "point defence")
        Pulse torpedoes: count(working, .part == "pulse torpedo")
        Salvoes: sum(working, .salvoes)
        Fighter groups: count(working, .part == "fighters")
    - title: Beam dice over the bow, by range
      ranges: [12, 24, 36, 48]
      measures:
        at {range}: sum(bow_dice, max(0, it + 1 - range / 12))
  findings:
    hull: hull - lost.hull
    beam dice at 12: sum(bow_dice, it)
  method: Totals count every active unit, less its old damage. Beam dice are those that bear on arc F.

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
