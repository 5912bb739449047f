game: .
name: Dawn Regatta
budget: 150
designs:
  Petrel:
    type: skiff
    hull: 4
    sails: 3
    parts: [{part: mirror, arcs: [bow]}]
  Albatross:
    type: galleon
    hull: 12
    sails: 5
    parts:
      - {part: mirror, arcs: [port, bow, starboard], count: 2}
      - {part: harpoon, arcs: [stern], shots: 4}
ships:
  - {design: Albatross, name: Long Light}
  - {design: Petrel, count: 3}
