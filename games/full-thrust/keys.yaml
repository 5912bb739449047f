# What a fleet file can say of the fleet, of a design, and of each of its parts.
keys:
  fleet:
    scoring: {label: Count in, about: Which of the two points values the budget is in., options: [points, CPV], default: points}
    edition: {about: Whose rules the quick reference gives where they differ., options: [Fleet Books, Continuum], default: Fleet Books}

  design:
    mass: {about: The ship's total mass., least: 1}
    hull: {about: Hull boxes; at least a tenth of the mass., least: 1, also: [hull points]}
    armour: {about: "Armour boxes, or those of the inner layer.", also: [armor], default: 0}
    civilian: {kind: flag, about: A civilian ship has a smaller crew., also: [merchant]}
    rows: {label: Hull rows, about: Fewer rows cost more., least: 3, most: 6, default: 4}
    layers: {kind: list, label: Outer armour, about: "The boxes of each further layer, from the inside out, as 4-2.", default: "[]"}
    regenerating:
      kind: list
      label: Regenerating armour
      about: The regenerating boxes of each layer, from the innermost out, as 3-0-1. They are besides its plain ones.
      default: "[]"
    stealth: {label: Stealth hull, about: The level of a stealth hull., most: 2, default: 0}
    streamlining: {about: For flight in an atmosphere., options: [none, partial, full], default: none}
    orientation: {about: Beta turns every arc 30° clockwise., options: [alpha, beta], default: alpha}
    flawed: {kind: flag, about: "A flawed design costs less, and is destroyed if its flaw fails."}

  part:
    thrust: {about: The drive's rating., most: 99, for: [drive]}
    class:
      about: The weapon's class.
      least: 1
      most: 99
      for: [beam, k-gun, plasma bolt, emp, transporter, gravitic gun, plasma cannon, phaser, graser, heavy graser, needle beam]
    holds: {about: What a hold is for., options: [cargo, passengers, troops, boats, tenders], default: cargo, for: [hold]}
    capacity:
      kind: decimal
      about: Loads in a magazine, mines in a minelayer, or spaces in a hold.
      default: IF(part == "hold", 1, 2)
      for: [magazine, boarding magazine, minelayer, hold]
    ratio: {kind: decimal, label: Mass of a space, about: Leave it at 0 for the usual., default: 0, for: [hold]}
    magazine:
      about: Which of several magazines this is or is fed by.
      most: 99
      default: 0
      for: [salvo launcher, magazine, boarding launcher, boarding magazine]
    role:
      about: The fighters' type.
      options: [standard, interceptor, attack, torpedo, light, light interceptor, light attack, assault, missile, multi-role, MKP, graser, plasma]
      default: standard
      for: [fighters]
    fighters: {about: How many the group has., most: 12, default: "IF(is_light, 8, 6)", for: [fighters]}
    skill: {about: The pilots' skill., options: [standard, ace, turkey], default: standard, prints: true, for: [fighters]}
    fast: {kind: flag, about: Fast fighters., prints: true, for: [fighters]}
    long_range: {kind: flag, label: Long-range, about: Long-range fighters., prints: true, for: [fighters]}
    heavy: {kind: flag, about: Heavy fighters., prints: true, for: [fighters]}
    robot: {kind: flag, about: Robot fighters., prints: true, for: [fighters]}
    ftl: {kind: flag, label: FTL, about: They have FTL drives of their own., prints: true, for: [fighters, gunboat squadron]}
    protection: {about: The gunboats' protection., options: [none, heavy, screened], default: none, prints: true, for: [gunboat squadron]}
    ecm: {label: ECM, about: The gunboats' level of ECM., most: 3, default: 0, prints: true, for: [gunboat squadron]}
    weapon:
      about: What the gunboat carries.
      options: [beam, plasma, graser, needle, PDS, torpedo, submunition, K-gun, missile, rocket, ADS, gatling, MKP, scatterpack, plasma bomb]
      default: beam
      for: [gunboat]
    squadron: {about: "Which of the ship's gunboat squadrons it is in, counting from 1.", least: 1, most: 99, default: 1, for: [gunboat]}
    critical: {kind: flag, label: Critical hits, about: It is priced for the critical-hit rules., for: [hangar]}
    catapult: {kind: flag, about: It has a catapult., prints: true, for: [launch tube]}
    advanced: {kind: flag, about: The advanced kind., prints: true, for: [drive, ftl, screen, fire control, area defence, sensors]}
    area: {kind: flag, about: It covers an area., prints: true, for: [screen, ecm]}
    level: {about: A screen of level 2 is two in one system., least: 1, most: 2, default: 1, for: [screen]}
    tows: {about: The mass that a tug can take with it., default: 0, prints: true, for: [ftl]}
    mimics: {about: What the decoy looks like., options: [cruiser, capital], default: cruiser, prints: true, for: [decoy]}
    missiles:
      about: The kind of missile.
      options: [standard, extended, two-stage]
      default: standard
      prints: true
      for: [salvo rack, magazine, heavy missile]
    range:
      about: Medium is the usual.
      options: [short, medium, long]
      default: medium
      prints: true
      for: [pulse torpedo, k-gun, spinal beam, spinal plasma, spinal singularity]
    setting: {about: It is chosen before a battle., options: [unset, short, medium, long], default: unset, prints: true, for: [pulser]}
    mode: {about: It is chosen before a battle., options: [unset, flare, torpedo], default: unset, prints: true, for: [fusion array]}
    high_intensity: {kind: flag, label: High-intensity, about: A high-intensity graser., prints: true, for: [graser, heavy graser]}
    facing: {about: Where the turret points at first., options: [any, F, FS, AS, A, AP, FP], default: any, for: [turret]}
    turret:
      about: Which turret this is or is in. 0 is none.
      most: 99
      default: IF(part == "turret", 1, 0)
      for: [turret, beam, pulse torpedo, submunition, k-gun, mkp, pulser, plasma bolt, emp, transporter, gravitic gun, plasma cannon, phaser,
        graser, heavy graser, needle beam, gatling, particle array, meson projector, fusion array]
    arcs:
      kind: arcs
      about: The arcs that it covers.
      options: [F, FS, AS, A, AP, FP]
      turned: ship.arcs_turned
      default: IF(usual_arcs == 6, ["F", "FS", "AS", "A", "AP", "FP"], usual_arcs == 1, ["F"], ["FP", "F", "FS"])
      for: [turret, beam, pulse torpedo, submunition, k-gun, mkp, pulser, plasma bolt, emp, transporter, gravitic gun, plasma cannon, phaser,
        graser, heavy graser, needle beam, gatling, particle array, meson projector, fusion array,
        salvo launcher, salvo rack, heavy missile, antimatter missile, rocket pod, boarding launcher, ads]

# These are the words that the keys above add to a part's caption.
labels:
  fast: fast
  long_range: long-range
  heavy: heavy
  robot: robot
  catapult: catapult
  advanced: advanced
  area: area
  high_intensity: high-intensity
  tows_value: tows {}
  mode_torpedo: torpedo
  mimics_capital: capital ship
