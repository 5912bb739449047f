# A Full Thrust fleet to start from. The designs are our own. Change anything, then run:
#   fleetsheet check FILE    for errors and advice
#   fleetsheet pack FILE     for everything to print
game: full-thrust
name: Saltmarsh Squadron
navy: Estuary Compact
color: "#0b6e75"
budget: 1500

# Mass and points are worked out for you. Arcs are F, FS, AS, A, AP and FP, clockwise from the bow, or all.
designs:
  Curlew:
    type: battleship
    mass: 130
    hull: 39
    armour: 7
    parts:
      - {part: drive, thrust: 4}
      - {part: ftl}
      - {part: screen}
      - {part: fire control, count: 3}
      - {part: point defence, count: 3}
      - {part: beam, class: 3, arcs: [AP, FP, F]}
      - {part: beam, class: 3, arcs: [F, FS, AS]}
      - {part: beam, class: 2, arcs: all, count: 3}
      - {part: beam, class: 1, count: 2}
      - {part: salvo launcher}
      - {part: magazine, capacity: 3}

  Rookery:
    type: carrier
    mass: 120
    hull: 36
    armour: 4
    parts:
      - {part: drive, thrust: 4}
      - {part: ftl}
      - {part: screen}
      - {part: fire control}
      - {part: area defence}
      - {part: point defence, count: 4}
      - {part: beam, class: 2, arcs: all}
      - {part: beam, class: 1}
      - {part: hangar, count: 3}
      - {part: fighters}
      - {part: fighters}
      - {part: fighters, role: attack, fast: true}

  Godwit:
    type: destroyer
    mass: 36
    hull: 11
    armour: 2
    parts:
      - {part: drive, thrust: 4}
      - {part: ftl}
      - {part: fire control}
      - {part: point defence, count: 2}
      - {part: pulse torpedo, arcs: [F]}
      - {part: beam, class: 2, count: 2}
      - {part: beam, class: 1}

  Stint:
    type: corvette
    mass: 16
    hull: 4
    parts:
      - {part: drive, thrust: 6}
      - {part: ftl}
      - {part: fire control}
      - {part: point defence}
      - {part: beam, class: 1}
      - {part: submunition, count: 2}

ships:
  - {design: Curlew, name: High Water, notes: Flagship}
  - {design: Rookery, name: Slack Tide}
  - {design: Godwit, names: [Samphire, Sea Lavender]}
  - {design: Stint, count: 2}
