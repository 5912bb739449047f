# A MegaCarrier fleet of 33 units. Change anything, then run:
#   fleetsheet pack FILE    for records, counters and a quick reference
#   fleetsheet map          for hexes that fit the counters
game: megacarrier
name: Ceres Expedition
color: "#1f5fa8"  # on pages and counters; keep the quotes

# Built in: mecha, fighter, destroid, carrier, battleship, cruiser and escort.
# Your own design gives a type and changes any of def, off, move, dv, fuel and hull.
designs:
  Refit: {type: cruiser, move: 3, hull: 7}

# The units, in printing order. Skill is for mecha and fighters.
ships:
  - {design: carrier, name: Long Haul}
  - {design: battleship, name: Blunt Answer}
  - {design: cruiser, name: Pallas}
  - {design: Refit, name: Vesta}
  - {design: escort, count: 3}
  - {design: mecha, name: Ace, skill: 2, aboard: Long Haul}
  - {design: mecha, count: 11, aboard: Long Haul}
  - {design: fighter, count: 8, aboard: Long Haul}
  - {design: destroid, count: 6, aboard: Blunt Answer}
