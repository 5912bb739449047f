# Missiles, mines and boarding torpedoes. On a record, the parts with one whole number for their place stand together.
parts:
  salvo launcher:
    also: [sml]
    group: Launchers
    from: Fleet Book
    icon: icons/launcher.svg
    caption: Launcher {IF(magazine > 0, magazine, '')}
    roster: Salvo launcher ({sweep})
    values: {mass: 3, most_arcs: 3, place: 1 + magazine}
    advice:
      - when: not any(ship.parts, .part == "magazine" and (magazine == 0 or .magazine == magazine))
        say: a salvo launcher has no magazine to feed it
  magazine:
    group: Launchers
    from: Fleet Book
    icon: icons/magazine.svg
    boxes: capacity
    caption: Magazine {IF(magazine > 0, magazine, '')}
    roster: Magazine ({capacity})
    values: {mass: (2 + longer_burn) * capacity, salvoes: capacity, place: 1.5 + magazine}
    errors: &whole_loads
      - {when: capacity != floor(capacity), key: capacity, say: "it cannot hold part of a load; give a whole number"}
  salvo rack:
    also: [smr]
    group: Launchers
    from: Fleet Book
    icon: icons/rack.svg
    caption: Rack
    roster: Salvo rack ({sweep})
    values: {mass: 4 + longer_burn, most_arcs: 3, salvoes: 1}

  heavy missile:
    group: Launchers
    from: Continuum
    icon: icons/heavy-missile.svg
    caption: Missile
    roster: "{label} ({sweep})"
    values: {mass: 2 + longer_burn, most_arcs: 3}
  antimatter missile:
    also: [amt]
    group: Launchers
    from: Continuum
    icon: icons/antimatter-missile.svg
    caption: Antimatter
    roster: "{label} ({sweep})"
    values: {mass: 2, points: 10, most_arcs: 3}
  rocket pod:
    group: Launchers
    from: Continuum
    icon: icons/rocket-pod.svg
    caption: Rockets
    roster: "{label} ({sweep})"
    values: {mass: 1, most_arcs: 3}
  boarding launcher:
    label: Boarding-torpedo launcher
    group: Launchers
    from: Continuum
    icon: icons/boarding-launcher.svg
    caption: Boarding {IF(magazine > 0, magazine, '')}
    roster: "{label} ({sweep})"
    values: {mass: 2, most_arcs: 3, place: 101 + magazine}
    advice:
      - when: not any(ship.parts, .part == "boarding magazine" and (magazine == 0 or .magazine == magazine))
        say: a boarding-torpedo launcher has no magazine to feed it
  boarding magazine:
    label: Boarding-torpedo magazine
    group: Launchers
    from: Continuum
    icon: icons/boarding-magazine.svg
    boxes: capacity
    caption: Magazine {IF(magazine > 0, magazine, '')}
    roster: "{label} ({capacity})"
    values: {mass: capacity, place: 101.5 + magazine}
    errors: *whole_loads
  minelayer:
    group: Launchers
    from: Continuum
    icon: icons/minelayer.svg
    boxes: capacity
    roster: "{label} ({capacity})"
    values: {mass: 2 + capacity, points: 6 + 2 * capacity}
    errors: *whole_loads

each_part:
  values:
    longer_burn: IF(missiles == "standard", 0, missiles == "extended", 1, 2)
