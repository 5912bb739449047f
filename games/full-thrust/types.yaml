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
