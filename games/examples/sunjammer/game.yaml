# Sunjammer is a small game of our own invention, which the manual's tutorial writes step by step.
title: Sunjammer

keys:
  design:
    hull: {about: Hull boxes., least: 1, most: 30}
    sails: {about: Each sail gives 2 speed., least: 1, most: 8}
  part:
    arcs: {kind: arcs, options: [bow, starboard, stern, port]}
    shots: {least: 1, most: 6, for: [harpoon]}

values:
  speed: 2 * sails

cost:
  Hull: 3 * hull
  Sails: sails * speed / 4  # exact; only the total is rounded
  Guns: sum(parts, .points)

tracks:
  - {track: hull, boxes: hull, icon: hull, color: darkred, shape: round}
  - track: sails
    boxes: map(0..sails - 1, speed - 2 * it)  # each box shows the speed left
    hint: speed
  - {track: guns, parts: true}

out: lost.hull == hull

parts:
  mirror:
    icon: sight
    values: {points: 2 + 2 * len(arcs)}
    roster: Mirror ({arcs})
  harpoon:
    icon: missile
    boxes: shots
    values: {points: 1.5 * shots * len(arcs)}
    roster: Harpoon ×{shots} ({arcs})

errors:
  - when: len(parts) > hull / 2
    say: a hull of {hull} holds only {floor(hull / 2)} guns; take one off
    key: hull

types:
  skiff: {icon: corvette, hull: 4, sails: 3}
  galleon: {icon: battleship, hull: 12, sails: 5}

counter: {always: true, figures: "{speed}", legend: The figure is top speed.}

markers:
  becalmed: {icon: no-turns, per_unit: 1 / 2, condition: true}

tables:
  firing:
    title: Firing
    columns: [Gun, Hits on]
    rows: [[Mirror, 4+], [Harpoon, 3+]]

worked:
  - design: {hull: 4, sails: 3, parts: [{part: mirror, arcs: [bow]}]}
    gives: {speed: 6, cost: 21}
