# What a ship weighs and costs, and its limits.

# These hold for every part that does not say otherwise. In a part's formulas, mass is its own and ship.mass is the ship's.
each_part:
  values:
    rate: 3  # points for each of its mass
    points: rate * mass
    cpv: points
    price: IF(scoring == "CPV", cpv, points)
    top_class: 4
    usual_arcs: 3
    most_arcs: 6
    spread: len(arcs)
    is_broadside: >
      spread == 2 and ship.orientation == "alpha" and ("AP" in arcs and "FP" in arcs or "FS" in arcs and "AS" in arcs)
    sweep: IF(turret > 0 and part != "turret", "T" + turret, spread == 6, "360°", join(arcs, " "))

values:
  plain_layers: concat([armour], layers)
  layer_count: max(len(plain_layers), len(regenerating))
  # These two have an item for each of six layers.
  plain: concat(plain_layers, [0, 0, 0, 0, 0])
  regrowing: concat(regenerating, [0, 0, 0, 0, 0, 0])
  all_armour: sum(plain_layers, it) + sum(regenerating, it)
  streamlined: IF(streamlining == "none", 0, max(1, round(mass * IF(streamlining == "full", 10, 5) / 100)))
  used: hull + all_armour + streamlined + sum(parts, .mass)
  least_hull: max(1, round(mass / 10))
  fifties: ceil(mass / 50)
  crew: ceil(mass / IF(civilian, 50, 20))
  rating: sum(parts, .thrust)
  screens: sum(parts, .level)
  arcs_turned: IF(orientation == "beta", 30, 0)
  ring: [F, FS, AS, A, AP, FP, F]
  kinds: map(parts, .part)

  hull_points: round(hull * [3, 2, 1.5, 1][rows - 3]) + 2 * stealth * (hull + all_armour)
  armour_points: sum(0..layer_count - 1, 2 * (it + 1) * plain[it] + 2 * (it + 2) * regrowing[it])
  sound_points: mass + hull_points + armour_points + sum(parts, .points)
  plain_points: IF(flawed, ceil(sound_points * 0.8), sound_points)
  # CPV charges for the square of the mass that is not bays, hangars or launch tubes.
  cpv_of_mass: max(1, round((mass - sum(parts, .hollow)) ^ 2 / 100))
  sound_cpv: cpv_of_mass + hull_points + armour_points + sum(parts, .cpv)
  cpv: IF(flawed, ceil(sound_cpv * 0.8), sound_cpv)
  price_of_mass: IF(scoring == "CPV", cpv_of_mass, mass)
  price_of_parts: sum(parts, .price)
  sound_price: price_of_mass + hull_points + armour_points + price_of_parts
  price_of_drives: sum(filter(parts, .group == "Drives"), .price)
  price_of_weapons: sum(filter(parts, .group == "Weapons" or .group == "Launchers"), .price)
  price_of_craft: sum(filter(parts, .flies > 0), .price)

cost:
  Mass: price_of_mass
  Hull: hull_points
  Armour: armour_points
  Drives: price_of_drives
  Weapons: price_of_weapons
  Systems: price_of_parts - price_of_drives - price_of_weapons - price_of_craft
  Fighters: price_of_craft
  Flaw: IF(flawed, ceil(sound_price * 0.8) - sound_price, 0)

errors:
  - {when: used > mass, key: mass, say: "its parts weigh {used}, which is {used - mass} over its mass; take something off, or add mass"}
  - {when: hull < least_hull, key: hull, say: "a mass of {mass} needs at least {least_hull} hull boxes"}
  - {when: layer_count > 6, key: layers, say: "it has {layer_count} layers of armour; keep to 6"}
  - when: count(kinds, it == "drive") > 1 or count(kinds, it == "ftl") > 1
    key: parts
    say: a ship has one main drive and one FTL drive at most; remove the other

advice:
  - {when: used < mass, key: mass, say: "{mass - used} of its mass is unused"}
  - {when: mass < 5 or mass > 300, key: mass, say: a ship's mass should be from 5 to 300}
  - {when: hull >= least_hull and hull < mass / 10, key: hull, say: "a mass of {mass} should have {ceil(mass / 10)} hull boxes"}
  - {when: flawed and mass < 60, key: flawed, say: a flawed design should have a mass of 60 or more}
