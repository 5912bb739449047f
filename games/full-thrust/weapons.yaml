# The weapons that fire straight at their target. What a part leaves out is as hull.yaml has it under each_part.
parts:
  beam:
    also: [battery]
    group: Weapons
    from: Fleet Book
    figure: "{class}"
    caption: "{join(map(1..class, class + 1 - it), '·')}"
    roster: "Beam {class} ({sweep})"
    values:
      mass: IF(class == 2 and is_broadside, 1, as_a_beam)
      usual_arcs: arcs_of_a_beam
      dice: class
    advice:
      - when: class < 3 and spread not in [6, 9 - 3 * class] and not (class == 2 and is_broadside)
        key: arcs
        say: a class {class} beam would weigh the same with {IF(class == 2 and spread < 3, 3, 6)} arcs
  pulse torpedo:
    group: Weapons
    from: Fleet Book
    icon: icons/torpedo.svg
    caption: Torpedo
    roster: Pulse torpedo ({sweep})
    values:
      mass: IF(range == "short", min(3, 1 + spread), range == "long", 6 + 2 * spread, 3 + spread)
      usual_arcs: 1
      most_arcs: 3
  submunition:
    label: Submunition pack
    group: Weapons
    from: Fleet Book
    icon: icons/submunition.svg
    caption: Submun.
    roster: Submunition pack ({sweep})
    values: {mass: 1, most_arcs: 3}

  k-gun:
    label: K-gun
    also: [kinetic gun]
    group: Weapons
    from: Alien
    icon: icons/k-gun.svg
    badge: "{class}"
    roster: "{label} {class} ({sweep})"
    values:
      plain_mass: IF(class == 1, 2, class == 2, 2 + spread, 3 * class - 4)
      mass: IF(range == "long", 2 * plain_mass, range == "medium", plain_mass, class == 1, 1.5, ceil(plain_mass / 2))
      rate: 4
      top_class: 99
      usual_arcs: IF(class == 1, 6, 1)
      most_arcs: IF(class == 1, 6, class == 2, 2, 1)
  mkp:
    label: Kinetic penetrator pack
    group: Weapons
    from: Alien
    icon: icons/mkp.svg
    caption: MKP
    roster: "{label} ({sweep})"
    values: {mass: 1, points: 4, usual_arcs: 1, most_arcs: 1}
  pulser:
    group: Weapons
    from: Alien
    icon: icons/pulser.svg
    roster: "{label} ({sweep})"
    values: {mass: by_one_three_or_six, rate: 5}
  plasma bolt:
    label: Plasma bolt launcher
    also: [pbl]
    group: Weapons
    from: Alien
    icon: icons/plasma-bolt.svg
    badge: "{class}"
    caption: Plasma bolt
    roster: "{label} {class} ({sweep})"
    values: {mass: class * (spread + 2), top_class: 6, usual_arcs: 1, most_arcs: 3}

  emp:
    label: EMP projector
    group: Weapons
    from: Continuum
    icon: icons/emp.svg
    badge: "{class}"
    caption: EMP
    roster: "{label} {class} ({sweep})"
    values: {mass: as_a_beam, usual_arcs: arcs_of_a_beam}
  transporter:
    group: Weapons
    from: Continuum
    icon: icons/transporter.svg
    badge: "{class}"
    roster: "{label} {class} ({sweep})"
    values: {mass: as_a_beam, usual_arcs: arcs_of_a_beam}
  gravitic gun:
    group: Weapons
    from: Continuum
    icon: icons/gravitic-gun.svg
    badge: "{class}"
    caption: Gravitic
    roster: "{label} {class} ({sweep})"
    values: {mass: as_a_beam, usual_arcs: arcs_of_a_beam, top_class: 3}
  plasma cannon:
    group: Weapons
    from: Continuum
    icon: icons/plasma-cannon.svg
    badge: "{class}"
    caption: Plasma
    roster: "{label} {class} ({sweep})"
    values: {mass: as_a_cannon, usual_arcs: arcs_of_a_cannon}
  phaser:
    group: Weapons
    from: Continuum
    icon: icons/phaser.svg
    badge: "{class}"
    roster: "{label} {class} ({sweep})"
    values:
      mass: as_a_cannon
      points: IF(any(ship.parts, .part == "fire control" and .advanced), 6 * mass, 3 * mass + 2)
      usual_arcs: arcs_of_a_cannon
  graser:
    group: Weapons
    from: Continuum
    icon: icons/graser.svg
    badge: "{class}"
    roster: "{label} {class} ({sweep})"
    values:
      mass: as_a_cannon
      rate: IF(high_intensity, 4, 3)
      usual_arcs: arcs_of_a_cannon
  heavy graser:
    group: Weapons
    from: Continuum
    icon: icons/heavy-graser.svg
    badge: "{class}"
    roster: "{label} {class} ({sweep})"
    values:
      mass: IF(class == 1, by_one_three_or_six, class == 2, 6 + 3 * spread, 18 + 6 * spread)
      rate: IF(high_intensity, 4, 3)
      top_class: 3
      usual_arcs: 1
  needle beam:
    group: Weapons
    from: Continuum
    icon: icons/needle-beam.svg
    badge: "{class}"
    caption: Needle
    roster: "{label} {class} ({sweep})"
    values:
      mass: IF(class == 1, max(2, spread), 2 ^ (class - 1) * (1 + spread))
      usual_arcs: IF(class == 1, 3, 1)
      most_arcs: 3
  gatling:
    label: Gatling battery
    group: Weapons
    from: Continuum
    icon: icons/gatling.svg
    caption: Gatling
    roster: "{label} ({sweep})"
    values:
      mass: IF(is_broadside, 2.5, by_one_three_or_six)
      rate: 4
  particle array:
    label: Twin particle array
    group: Weapons
    from: Continuum
    icon: icons/particle-array.svg
    caption: Particle
    roster: "{label} ({sweep})"
    values:
      mass: IF(is_broadside, 2.5, by_one_three_or_six)
      rate: 4
  meson projector:
    group: Weapons
    from: Continuum
    icon: icons/meson-projector.svg
    caption: Meson
    roster: "{label} ({sweep})"
    values: {mass: by_one_three_or_six, rate: 4}
  fusion array:
    group: Weapons
    from: Continuum
    icon: icons/fusion-array.svg
    caption: Fusion
    roster: "{label} ({sweep})"
    values: {mass: 2 + spread, usual_arcs: 1, most_arcs: 3}
  turret:
    group: Weapons
    from: Continuum
    icon: icons/turret.svg
    badge: "{turret}"
    caption: "{IF(facing == 'any', say('turret'), say('turret_facing', facing))}"
    roster: "{label} {turret} ({sweep})"
    values:
      housed: sum(filter(ship.parts, .part != "turret" and .turret == turret and turret > 0), .mass)
      mass: ceil(housed / (8 - spread))
    advice:
      - {when: housed == 0, key: turret, say: "no weapon is in turret {turret}"}

  spinal beam:
    group: Weapons
    from: Continuum
    icon: icons/spinal-beam.svg
    roster: "{label}"
    values: {mass: as_a_spinal_mount, rate: 4, spinal: mass}
  spinal plasma:
    group: Weapons
    from: Continuum
    icon: icons/spinal-plasma.svg
    roster: "{label}"
    values: {mass: as_a_spinal_mount, rate: 4, spinal: mass}
  spinal singularity:
    group: Weapons
    from: Continuum
    icon: icons/spinal-singularity.svg
    caption: Singularity
    roster: "{label}"
    values: {mass: as_a_spinal_mount, rate: 5, spinal: mass}
  nova cannon:
    group: Weapons
    from: Continuum
    icon: icons/nova-cannon.svg
    roster: "{label}"
    values: {mass: 20, spinal: mass}
  wave gun:
    group: Weapons
    from: Continuum
    icon: icons/wave-gun.svg
    roster: "{label}"
    values: {mass: 12, spinal: mass}

each_part:
  # Several weapons weigh the same, and start with the same number of arcs.
  values:
    as_a_beam: IF(class == 1, 1, class == 2, IF(spread > 3, 3, 2), class == 3, 3 + spread, 6 + 2 * spread)
    arcs_of_a_beam: IF(class == 1, 6, class == 2, 3, 1)
    as_a_cannon: IF(class == 1, IF(spread > 3, 2, 1), class == 2, IF(spread > 3, 6, 4), class == 3, 6 + 2 * spread, 12 + 4 * spread)
    arcs_of_a_cannon: IF(class < 3, 3, 1)
    by_one_three_or_six: IF(spread > 3, 4, spread > 1, 3, 2)
    as_a_spinal_mount: IF(range == "short", 8, range == "medium", 16, 32)
  errors:
    - {when: spread == 0, key: arcs, say: "a weapon needs an arc; choose one"}
    - {when: class > top_class, key: class, say: "its {part} can be of class {top_class} at most"}
    - {when: spread > most_arcs, key: arcs, say: "this weapon covers up to {most_arcs} {IF(most_arcs == 1, 'arc', 'arcs')}; take {spread - most_arcs} off"}
  advice:
    - when: spread > 1 and spread < 5 and count(0..5, ring[it] in arcs and ring[it + 1] not in arcs) > 1
      key: arcs
      say: a weapon's arcs should lie side by side
    - when: turret > 0 and not any(ship.parts, .part == "turret" and .turret == turret)
      key: turret
      say: there is no turret {turret}

advice:
  - when: count(kinds, it == "turret") > fifties
    key: parts
    say: "it has more turrets than its mass allows, which is {fifties}"
  - when: count(kinds, it == "plasma bolt") > fifties
    key: parts
    say: "it has more plasma bolt launchers than its mass allows, which is {fifties}"
  - when: sum(parts, .spinal) > 16 * fifties
    key: parts
    say: "its spinal mounts weigh more than its mass allows, which is {16 * fifties}"

labels:
  turret: Turret
  turret_facing: Turret, facing {}
