# Keelbreaker is a small game of our own invention. Each ship's boxes stand on a picture of it, and a hit lands on the
# side that it comes from. All its rules are in the tables at the end.
title: Keelbreaker

keys:
  design:
    plating: {kind: list, length: 3, about: "Boxes on the prow, on each flank and on the stern, such as 10-8-4.", least: 1, most: 40}
    core: {about: The ship is lost with the last of these., least: 1, most: 40}
    bridge: {about: Each box gives one order a turn., least: 1, most: 4}
    drives: {about: Boxes in each of its two drives., least: 1, most: 8}
  part:
    # The keel divides the arcs, so the first starts at the bow.
    arcs: {kind: arcs, options: [SB, SQ, PQ, PB], starts_at: 0, default: [PB, SB], about: Starboard and port bows and quarters.}
    shots: {least: 1, most: 8, default: 4, for: [harpoon]}

parts:
  carronade:
    values: {reach: 6, hits_on: 3, damage: 3}
    roster: Carronade ({arcs})
  long gun:
    values: {reach: 18, hits_on: 4, damage: 2}
    roster: Long gun ({arcs})
  harpoon:
    boxes: shots
    values: {reach: 12, hits_on: 5, damage: 5}
    roster: Harpoon ×{shots} ({arcs})

types:
  ironclad: {icon: battleship, plating: 14-12-6, core: 12, bridge: 3, drives: 4, parts: [long gun]}
  raider: {icon: cruiser, plating: 8-6-3, core: 6, bridge: 2, drives: 4, parts: [carronade]}
  cutter: {icon: corvette, diagram: cutter.svg, plating: 3-3-2, core: 3, bridge: 1, drives: 3, parts: [carronade]}

values:
  boxes: sum(plating) + plating[1] + core
  # A heavy ship gets less from each drive box.
  pace: max(1, round(6 / root(boxes, 3)))
  speed: pace * (2 * drives - lost.port_drive - lost.starboard_drive) // 2

cost:
  Plating: boxes - core
  Core: 2 * core
  Bridge: 5 * bridge
  Drives: 2 * drives * pace
  Guns: sum(parts, round(.damage * (7 - .hits_on) * sqrt(.reach) * (2 + len(.arcs)) / 12))

errors:
  - {when: len(parts) > core, say: "a core of {core} powers only {core} guns; take one off", key: core}

tracks:
  - {track: figures, stats: {Speed: "{pace * drives}″", Orders: "{bridge}", Captain: "{write_in}"}}
  # Each shape of the picture is named after one of the tracks that follow, and holds its boxes.
  - {track: body, diagram: hull.svg}
  - {track: prow, boxes: "plating[0]", blank: 20}
  - {track: port, boxes: "plating[1]", blank: 16}
  - {track: starboard, boxes: "plating[1]", blank: 16}
  - {track: stern, boxes: "plating[2]", blank: 8}
  - {track: bridge, boxes: bridge, color: navy, shape: round, blank: 4}
  - {track: core, boxes: core, color: darkred, blank: 16, box_prompt: "{IF(box < core, 'Roll on the table of core hits.', '')}"}
  - {track: port_drive, label: Drive, boxes: drives, shape: cut, blank: 6}
  - {track: starboard_drive, label: Drive, boxes: drives, shape: cut, blank: 6}
  - {track: guns, parts: true, columns: {Range: "{reach}″", Hits on: "{hits_on}+", Damage: "{damage}"}}
  - {track: log, label: Turn, write_in: [Orders], turns: 8}

out: lost.core == core
show:
  roster: {Plating: '{join(plating, "-")}', Core: "{core}", Speed: "{pace * drives}″"}
  play: {Speed: "{speed}″", Orders: "{bridge - lost.bridge}"}

counter: {always: true, arcs: 4, starts_at: 0, figures: "{pace * drives}", legend: The figure is top speed.}
labels: {legend: "Cross off each section's boxes from the top."}

compare:
  groups: [{title: Strength, measures: {Boxes: boxes, Guns: len(working), Damage: 'sum(working, .damage)'}}]

tables:
  turn:
    title: A turn
    columns: [Step, Do this]
    rows:
      - [Orders, "Write an order for each clear bridge box: L or R turns 45°, and H halves the speed."]
      - [Move, "All ships move half their speed, carry out their turns, and move the rest."]
      - [Fire, "Each gun rolls one die at a ship in its arcs. Hits count at the end of the turn."]
    note: Start 24″ apart. After eight turns, the side that has sunk more points wins.
  damage:
    title: Damage
    columns: [Die, From a bow, From a quarter]
    rows:
      - [1–3, Prow, That flank]
      - [4–5, That flank, Stern]
      - [6, Prow, That drive]
    note: Damage that a section has no boxes left for goes to the core. Speed falls in step with the drive boxes.
  core:
    title: Core hits
    columns: [Die, Also lose]
    rows:
      - [1–2, Nothing]
      - [3–4, A gun of your choice]
      - [5, A box of each drive]
      - [6, A bridge box]
    note: Roll once for each shot that reaches the core.

worked:
  - design: {plating: 8-6-3, core: 4, bridge: 2, drives: 4}
    gives: {boxes: 27, pace: 2, cost: 57}
