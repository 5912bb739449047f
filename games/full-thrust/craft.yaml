# Fighters, gunboats, and what carries them. On a record the first group stands with the first hangar, and so on.
parts:
  hangar:
    group: Craft
    from: Fleet Book
    icon: icons/hangar.svg
    values:
      mass: IF("launch tube" in ship.kinds, 6, 9)
      rate: IF(critical, 2, 3)
      cpv: mass
      hollow: mass
  fighters:
    label: Fighter group
    group: Craft
    from: Fleet Book
    icon: fighter
    badge: "{number}"
    boxes: fighters
    caption: "{say(role)}"
    roster: Fighter group ({role})
    values:
      mass: 0
      flies: 1
      is_light: role in ["light", "light interceptor", "light attack"]
      endurance: IF(is_light, 4, long_range, 9, 6)
      of_role: >
        IF(role == "assault", 6, role in ["attack", "missile", "light attack"], 24, role == "multi-role", 30,
        role in ["torpedo", "MKP"], 36, role in ["graser", "plasma"], 42, 18)
      points: of_role + IF(fast, 6, 0) + IF(long_range, 6, 0) + IF(heavy, 18, 0) + IF(ftl, 6, 0) - IF(robot, 6, 0)
      cpv: points + IF(role == "multi-role", 96, 30) + IF(long_range, 12, 0)
    errors:
      - {when: is_light and (heavy or long_range or ftl), key: role, say: "light fighters cannot be heavy, long-range or FTL"}

  fighter rack:
    group: Craft
    from: Continuum
    icon: icons/fighter-rack.svg
    values: {mass: 6, cpv: mass, hollow: mass}
  launch tube:
    group: Craft
    from: Continuum
    icon: icons/launch-tube.svg
    values:
      mass: 3
      points: IF(catapult, 10, 9)
      cpv: mass
      hollow: mass
  gunboat rack:
    group: Craft
    from: Continuum
    icon: icons/gunboat-rack.svg
    values: {mass: 18, points: 0}
  gunboat squadron:
    group: Craft
    from: Continuum
    icon: icons/gunboat-squadron.svg
    badge: "{number}"
    caption: Gunboats
    roster: "{label}"
    values:
      mass: 0
      flies: 1
      endurance: 6
      points: IF(ftl, 6, 0) + IF(protection == "none", 0, 12) + 3 * ecm
      cpv: 0
  gunboat:
    group: Craft
    from: Continuum
    icon: icons/gunboat.svg
    caption: "{say('boat_' + weapon)}"
    roster: "{label} ({weapon})"
    values:
      mass: 0
      flies: 1
      points: >
        IF(weapon in ["beam", "plasma", "graser", "needle", "PDS"], 9,
        weapon in ["gatling", "MKP", "scatterpack", "plasma bomb"], 15, 12)
      cpv: 0
    advice:
      - {when: squadron > ship.squadrons, key: squadron, say: "there is no gunboat squadron {squadron}"}

values:
  plain_hangars: count(kinds, it == "hangar")
  hangars: plain_hangars + count(kinds, it == "fighter rack")
  groups: count(kinds, it == "fighters")
  squadrons: count(kinds, it == "gunboat squadron")

advice:
  - {when: groups > hangars, key: parts, say: "it has more fighter groups than hangars: {groups} against {hangars}"}
  - when: squadrons > 0 and count(parts, .part == "gunboat squadron" and not .ftl) > count(kinds, it == "gunboat rack")
    key: parts
    say: each gunboat squadron that is not FTL needs a rack to itself
  - when: any(1..squadrons, count(parts, .squadron == outer) not in 1..6)
    key: parts
    say: a gunboat squadron should have from 1 to 6 gunboats

labels:
  standard: Fighters
  interceptor: Interceptors
  attack: Attack fighters
  torpedo: Torpedo fighters
  light: Light fighters
  light_interceptor: Light interceptors
  light_attack: Light attack fighters
  assault: Assault shuttles
  missile: Missile fighters
  multi_role: Multi-role fighters
  mkp: MKP fighters
  graser: Graser fighters
  plasma: Plasma fighters
  boat_beam: Beam
  boat_plasma: Plasma
  boat_graser: Graser
  boat_needle: Needle
  boat_pds: PDS
  boat_torpedo: Torpedo
  boat_submunition: Submunition
  boat_k_gun: K-gun
  boat_missile: Missile
  boat_rocket: Rocket
  boat_ads: ADS
  boat_gatling: Gatling
  boat_mkp: MKP
  boat_scatterpack: Scatterpack
  boat_plasma_bomb: Plasma bomb
