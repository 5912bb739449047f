# Every word on the form; {} stands for a value. --lang translates those that you leave as they are.
labels:
  crew: Crew
  propulsion: Propulsion
  targeting: Targeting
  movement: Movement
  shields: Shields
  cag: CAG
  beam: Beam
  torpedoes: Torps
  flight_deck: Flight deck
  extra: Extra
  fighters: Fighter
  missiles: Missile
  warheads: Warheads
  pods: Torpedo
  boarders: Crew and CAG
  one_craft: Craft
  deck_hits: Deck hits
  landed: Landed
  rearming: Rearming
  ready: Ready
  monster: "Monster ship. Installations: {}, targets: {}"
  installation: Installation
  target: Target
  blank_squadron: Squadron
  blank_volley: Volley
  blank_craft: Squadron or volley
  # A hint follows its track's boxes where there is room.
  crew_hint: out
  propulsion_hint: out
  targeting_hint: out
  flight_deck_hint: capacity
  bearing_front: Front
  bearing_left: Left
  bearing_right: Right
  bearing_rear: Rear
  bearing_360: 360°
  inches: "{}″"
  to_hit: "≤{}"
  points: "{} pts"
  steering: Steering
  now: now
  left: hits left
  carries: "Aboard ({} of {})"
  starts_aboard: Starts aboard
  conditions: Conditions
  group: Group
  notes: Notes
  name: Name
  design: Design
  type: Type
  fleet: Fleet
  all_lost: No unit is active
  quick_reference: Quick reference
  continued: (continued)
  legend: Cross off from the left. The first unmarked box is the current value; on Propulsion, the speed.

# The reference tables. Each prints only when the fleets need it. The cells of odds are computed.
reference:
  hit_table:  # this and the next are for blank forms
    title: Hit table
    columns: [d10, Copy it from your rulebook]
    rows: [[1, ""], [2, ""], [3, ""], [4, ""], [5, ""], [6, ""], [7, ""], [8, ""], [9, ""], [10, ""]]
  special_damage:
    title: Special damage
    columns: [d10, Copy it from your rulebook]
    rows: [[1, ""], [2, ""], [3, ""], [4, ""], [5, ""], [6, ""], [7, ""], [8, ""], [9, ""], [10, ""]]
  turn:
    title: Turn sequence
    rows:
      - [1, Diplomacy]
      - [2, Initiative]
      - [3, Power up shields]
      - [4, "One side moves, then the other"]
      - [5, "One side fires, then the other"]
      - [6, Rams and close assault]
      - [7, "Apply all damage, including that from Dweasel diplomacy and missiles"]
  odds:
    title: "Hit odds: % for each die"
    note: A die hits at or below its to-hit, and gets through on a d10 above the shields. A torpedo hit does three dice of damage.
  ramming:
    title: Ramming and bridge hits
    rows:
      - ["The rammer takes 10 hits and the rammed ship 3, on the normal table, not special damage."]
      - ["Shields do not count against rams, close assault or diplomacy."]
      - [Targeting decides ramming and diplomacy. Several ships may add their CAG against one.]
      - [Ships in contact may pass over or under each other on their next move.]
      - [A ship with a bridge hit repeats its last move for one turn.]
  basics:
    title: Reading a record
    rows:
      - ["A ship is out when its crew, propulsion or targeting reaches 0."]
      - [Each propulsion box shows the speed while it is the first unmarked one.]
      - ["Front, left, right and rear each cover 180°."]
      - [Each torpedo fires once.]
  carriers:
    title: Carrier operations
    rows:
      - [Each turn, 4 squadrons may launch and 4 may land. A planet has no limit.]
      - [Launch, "In contact, after the carrier moves, facing its way (away from a station). May act at once."]
      - [Land, "Needs contact, room and 1″ of move left; at any point in the carrier's move."]
      - [Rearm, "Land, rearm next turn, launch with torpedoes the turn after. Any sooner reloads nothing."]
      - [Hit table 6, "Flight deck: capacity −4; fighters over it are lost."]
    note: Fighters aboard die with their carrier.
  squadrons:
    title: Squadron damage
    rows:
      - [Take hits in the way that costs least.]
      - [A crew or propulsion hit removes one fighter with its share of beams and torpedoes; spent ones count.]
      - ["One torpedo's hits may all fall on one fighter; a beam's fall on different ones."]
      - ["A bridge, fuel or magazine hit destroys exactly one fighter."]
  missiles:
    title: "House rule: missiles"
    rows:
      - ["Each missile rams. A miss is lost; a hit scores all its torpedoes, with no to-hit or shield roll."]
      - [They hit in the movement phase; the damage is applied at the turn's end.]
      - [A crew or propulsion hit removes one. Two fill a fighter's hangar space.]
  boarding:
    title: "House rule: boarding torpedoes"
    rows:
      - ["They move and ram as missiles, do no ram damage, stick, and fight close assault each turn."]
      - [Crew and CAG fall together. A ship whose crew they wipe out is removed at the turn's end.]
  reduced_bridge_hits:
    title: "House rule: reduced bridge hits"
    rows:
      - ["A bridge hit does 1–5: roll a d10, less 5 if over 5."]
