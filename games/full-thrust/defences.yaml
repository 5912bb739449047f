# What protects a ship, and what it sees with.
parts:
  screen:
    label: Screen generator
    group: Defences and sensors
    from: Fleet Book
    icon: icons/screen.svg
    badge: "{IF(level > 1, level, '')}"
    caption: Screen
    values:
      percent: IF(area, IF(advanced, 30, 20), advanced, 7.5, 5)
      mass: level * max(3, round(ship.mass * percent / 100))
      points: round(mass * IF(area, 3.5, advanced, 4, 3))
  fire control:
    also: [fcs, firecon]
    group: Defences and sensors
    from: Fleet Book
    icon: icons/fire-control.svg
    caption: FCS
    values:
      mass: 1
      points: IF(advanced, 5, 4)
  area defence:
    label: Area-defence fire control
    also: [adfc, area defense]
    group: Defences and sensors
    from: Fleet Book
    icon: icons/area-defence.svg
    caption: ADFC
    values:
      mass: 2
      points: IF(advanced, 10, 8)
  point defence:
    also: [pds, point defense]
    group: Defences and sensors
    from: Fleet Book
    icon: icons/point-defence.svg
    caption: PDS
    values: {mass: 1}

  scattergun:
    group: Defences and sensors
    from: Alien
    icon: icons/scattergun.svg
    values: {mass: 1, points: 5}
  shroud:
    label: Vapour shroud
    also: [vapor shroud]
    group: Defences and sensors
    from: Alien
    icon: icons/shroud.svg
    caption: Shroud
    values:
      mass: max(1, round(ship.mass * 5 / 100))

  ads:
    label: Area defence system
    also: [area defense system]
    group: Defences and sensors
    from: Continuum
    icon: icons/ads.svg
    caption: ADS
    values:
      mass: IF(spread > 3, 3, 2)
  grapeshot:
    group: Defences and sensors
    from: Continuum
    icon: icons/grapeshot.svg
    values: {mass: 1, points: 4}
  sensors:
    group: Defences and sensors
    from: Continuum
    icon: icons/sensors.svg
    values:
      mass: IF(advanced, 4, 2)
      rate: 4
  ecm:
    label: ECM
    group: Defences and sensors
    from: Continuum
    icon: icons/ecm.svg
    values:
      mass: IF(area, 2, 1)
  stealth field:
    group: Defences and sensors
    from: Continuum
    icon: icons/stealth-field.svg
    values:
      mass: max(1, round(ship.mass * 5 / 100))
      rate: 6
  holofield:
    group: Defences and sensors
    from: Continuum
    icon: icons/holofield.svg
    values:
      mass: max(1, round(ship.mass * 10 / 100))
      rate: 5
  reflex field:
    group: Defences and sensors
    from: Continuum
    icon: icons/reflex-field.svg
    values:
      mass: max(1, round(ship.mass * 10 / 100))
      rate: 6
  cloaking device:
    group: Defences and sensors
    from: Continuum
    icon: icons/cloaking-device.svg
    values:
      mass: 1
      points: max(1, round(ship.mass * 50 / 100))
  cloaking field:
    group: Defences and sensors
    from: Continuum
    icon: icons/cloaking-field.svg
    values: {mass: 1, points: ship.mass}
  decoy:
    group: Defences and sensors
    from: Continuum
    icon: icons/decoy.svg
    values:
      mass: IF(mimics == "capital", 4, 2)
      rate: 4

advice:
  - when: screens > 2 and sum(filter(parts, not .area), .level) > 2
    key: parts
    say: only two of its {screens} screen generators count
