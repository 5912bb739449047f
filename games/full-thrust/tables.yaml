# The quick reference. A table with a test under when prints only for a fleet that needs it.
tables:
  beams:
    title: Beam damage
    columns: [Roll, No screen, One screen, Two screens]
    rows: [["4", "1", –, –], ["5", "1", "1", "1"], ["6", "2", "2", "1"]]
    note: A beam rolls its class in dice up to range 12, and one fewer for each further 12.
  torpedoes:
    title: Pulse torpedoes
    when: '"pulse torpedo" in kinds'
    columns: [Range, "6", "12", "18", "24", "30"]
    rows: [[Roll, 2+, 3+, 4+, 5+, "6"]]
    note: A hit does a die of damage, through screens.
  submunitions:
    title: Submunition packs
    when: '"submunition" in kinds'
    columns: [Range, "6", "12", "18"]
    rows: [[Beam dice, "3", "2", "1"]]
    note: One shot. Roll sixes again. Standard screens do not count.
  salvoes:
    title: Salvoes
    when: '"salvo launcher" in kinds or "salvo rack" in kinds'
    rows:
      - ["Place the marker within 24, or 36 if extended. It attacks the nearest enemy within 6."]
      - ["Roll a die for the missiles, and take off those shot down. Each does a die of semi-piercing damage."]
      - ["Semi-piercing damage takes half, rounded up, from the outer layer, and the rest from the next or the hull."]
      - [A launcher spends one load a turn from its own magazine. A rack fires once.]
  missiles:
    title: Missiles and rockets
    when: '"heavy missile" in kinds or "rocket pod" in kinds'
    rows: [[A heavy missile and a rocket pod each fire once. Point defence kills a heavy missile on 5+.]]
  kguns:
    title: K-guns
    when: '"k-gun" in kinds'
    columns: [Range, "6", "12", "18", "24", "30"]
    rows: [[Roll, 2+, 3+, 4+, 5+, "6"]]
    note: >
      A hit does the gun's class in piercing damage. Double that if a second die is the class or less, but never on a 6.
      A short gun's range goes in steps of 4, and a long gun's in steps of 9.
  mkps:
    title: Kinetic penetrator packs
    when: '"mkp" in kinds'
    rows: [["One shot, to range 12. One beam die gives the hits, and each does 4 piercing damage."]]
  pulsers:
    title: Pulsers
    when: '"pulser" in kinds'
    columns: [Setting, Range, Beam dice]
    rows: [[short, "12", "6"], [medium, "24", "2"], [long, "48", "1"]]
    note: Set it before the battle. Roll sixes again. It can give one die of point defence instead.
  plasma bolts:
    title: Plasma bolts
    when: '"plasma bolt" in kinds'
    rows:
      - ["It fires every other turn, to range 30, and strikes all within 6."]
      - ["Roll a die of damage for each class, and take 1 off each for every level of screen."]
      - [Each 6 from point defence takes one class off the bolt.]
  scatterguns:
    title: Scatterguns
    when: '"scattergun" in kinds and edition == "Fleet Books"'
    rows: [["One shot. It kills a die of fighters or missiles, or half as many heavy fighters, rounded up. Against a ship or a bolt it rolls one beam die."]]
  continuum scatterguns:
    title: Scatterguns
    when: '"scattergun" in kinds and edition == "Continuum"'
    rows: [["One shot. It kills a die of fighters or missiles, or half as many heavy fighters, rounded up. Against a ship or a bolt within 6 it rolls one beam die, and sixes again."]]
  grapeshot:
    title: Grapeshot
    when: '"grapeshot" in kinds'
    rows: [[Each fires once.]]
  point defence:
    title: Point defence
    when: '"point defence" in kinds'
    rows: [["Each system rolls one beam die for its kills. A class 1 beam kills one on 5+. Both roll sixes again."]]
  fighters:
    title: Fighters
    when: groups > 0
    rows:
      - ["A turn of combat, a second move or an evasion takes 1 endurance. A graser or plasma shot takes 2."]
      - [A group with none left cannot attack.]
      - ["A hangar that fails loses the fighters inside, and recovers none."]
  layers:
    title: Layered armour
    when: layer_count > 1
    rows: [[The outermost layer goes first. Each beam die that is rolled again strikes one layer deeper.]]
  regenerating:
    title: Regenerating armour
    when: sum(regenerating, it) > 0
    rows: [["At the turn's end, roll for each lost box marked R. It is back on 5+, and gone for good on a 1."]]
  piercing:
    title: Piercing damage
    when: '"k-gun" in kinds or "mkp" in kinds'
    rows: [["Piercing damage takes one box of each layer, and the rest goes to the hull."]]
  thresholds:
    title: Reading a record
    rows:
      - ["When a hull row is gone, roll a die for each system. It is lost on the roll that ends the row."]
      - ["If several rows go at once, roll for the last, and add 1 for each of the others. Sensors add 1, and core systems take 1 off."]
      - [A drive's first hit halves its thrust.]
      - ["A ring shows a weapon's arcs: F at the top, then FS, AS, A, AP and FP."]
  orders:
    title: Orders
    rows:
      - ["S1+2 turns one point to starboard and adds 2 to the speed. Starboard adds to the course, and port takes from it."]
      - ["Turns and changes of speed share the thrust. Half of it, rounded down, may turn, or all with an advanced drive."]
  core:
    title: Core systems (optional)
    rows:
      - [Bridge, "Out of control for a die of turns, or for good on a 6. It holds its course and speed, and cannot fire or launch."]
      - [Life support, The ship is a hulk after a die of turns.]
      - [Power, "It explodes on 5+ at each turn's end, after repairs, unless it is dumped. Then the ship drifts."]
  repairs:
    title: Repairs
    when: edition == "Fleet Books"
    columns: &parties [Parties, "1", "2", "3"]
    rows: [[Roll, "6", 5+, 4+]]
    note: &repairs Each star that is left is a party. Roll once for each system.
  continuum repairs:
    title: Repairs
    when: edition == "Continuum"
    columns: *parties
    rows: [[Roll, "1", 1–2, 1–3]]
    note: *repairs
