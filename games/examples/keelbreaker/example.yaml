# A Keelbreaker fleet to start from. A design may also bring its own picture, as "diagram: my-hull.svg".
game: .
name: Tollgate Company
color: "#7a3b12"
budget: 450

designs:
  Anvil:
    type: ironclad
    plating: 14-12-6
    core: 12
    bridge: 3
    drives: 4
    parts:
      - {part: long gun, count: 2}
      - {part: carronade, arcs: [PB, PQ], count: 2}
      - {part: carronade, arcs: [SB, SQ], count: 2}
  Magpie:
    type: raider
    plating: 8-6-3
    core: 6
    bridge: 2
    drives: 4
    parts:
      - {part: harpoon, shots: 4}
      - {part: long gun, arcs: all}
  Gnat:
    type: cutter
    plating: 3-3-2
    core: 3
    bridge: 1
    drives: 3
    parts: [carronade]

ships:
  - {design: Anvil, name: Due and Payable}
  - {design: Magpie, names: [Finder, Keeper]}
  - {design: Gnat, name: Small Change}
