# MegaCarrier records: five ships a page. A design's mecha, fighters or destroids share one record.
# Edit a copy, then print with: fleetsheet sheets FLEET --template FILE
game: megacarrier
name: MegaCarrier

page:
  orientation: portrait  # or landscape
  columns: 1
  rows: 5
  gap: 2.5mm

style:
  box: 4.5mm  # check boxes
  smallest_box: 3.4mm  # how far they shrink before a record takes a second slot; 3mm or more
  label_size: 8.5pt  # 6pt or more
  name_size: 13pt
  head: tint  # tint, rule or tab
  corner: 1.5mm

# A record is bands, top to bottom. A band is columns, left to right. A column is a stack of
# tracks, and may end in a picture. Width is its share of the band.
record:
  - - tracks: [hull, hull_launch]
  - - tracks: [def, move]
    - tracks: [off, fuel]
    - picture: 12mm
  - - tracks: [dv, fuel_left, critical, halved]
  - - tracks: [craft]

# Shapes are square, round or cut. Blank is the number of boxes on a blank form; for craft, of rows.
tracks:
  hull: {icon: hull, color: "#b3261e", shape: round, blank: 12}
  hull_launch: {icon: hull, color: "#b3261e", shape: round}
  def: {blank: 6}
  off: {blank: 6}
  move: {blank: 5}
  dv: {blank: 60}
  craft: {blank: 5}

tables:
  rows: 0  # rows of slots on each page; with 0 the tables follow the records
  columns: 4
  size: 8pt
  show: [initiative, movement, ranges, combat, criticals, launching]

# Every word on the form. Change them to translate it; {} stands for a value.
labels:
  hull: Hull
  hull_launch: Hull / launch
  hull_left: hull left
  def: DEF
  off: "OFF"
  move: Move
  dv: DV
  fuel: Fuel
  fuel_left: Fuel left
  critical: Critical
  halved: Halved
  skill: Skill
  # A hint follows its track's boxes where there is room.
  hull_hint: explodes on 4+, or drifts
  hull_launch_hint: explodes on 4+, or drifts
  at_range: "at {}"
  by_range: "{} at {},  {} at {}"
  critical_destroys: destroys it
  critical_halves: the first halves its values, the second destroys it
  carries: Aboard
  starts_aboard: Starts aboard
  group: Group
  notes: Notes
  name: Name
  design: Design
  type: Type
  fleet: Fleet
  now: now
  quick_reference: Quick reference
  continued: (continued)
  legend: Cross off from the left. The first unmarked box is the current value. Ranges are in hexes.

reference:
  initiative:
    title: Initiative
    rows:
      - [Each player rolls a die; ties roll again.]
      - ["From the highest down, each moves one unit in turn, until all units have moved."]
  movement:
    title: Movement and fuel
    rows:
      - [Units have no facing. Each hex moved uses one fuel.]
      - ["A unit that runs out is removed, unless it began with none."]
      - [A carrier refuels and rearms mecha and fighters.]
      - [DV is strategic movement and is not used in a battle.]
  ranges:
    title: Ranges in hexes
    columns: ["", Full, Half]
    rows:
      - ["Battleship or carrier, DEF", 1–3, 4–6]
      - ["Battleship or carrier, OFF", 1–4, 5–8]
      - ["Others, DEF", 1–2, 3–4]
      - ["Others, OFF", 1–3, 4–6]
    note: Nothing counts beyond. The rules give no rounding, so fleetsheet prints halves exactly.
  combat:
    title: Combat
    rows:
      - [Total the OFF and set it against the total DEF. Skill or a gadget may add to a value marked +.]
      - [Each point of excess is one damage (inferred; the rules are unfinished here).]
      - [Each two points of excess give a critical on 4+.]
      - [A turn may hold several combats.]
      - ["At hull 0 a ship explodes on 4+, or else drifts dead."]
  criticals:
    title: Criticals and repair
    rows:
      - ["Mecha, fighter", Destroyed.]
      - [Destroid, "The first halves all values; the second destroys it."]
      - [Ship, "DEF, OFF, Move or DV drops by one, or fuel is hit: unlimited becomes 50, then it halves."]
      - [Repair, A ship repairs a critical on 4+.]
    note: A unit with all its criticals spent dies. Rounding halved fuel down is fleetsheet's choice.
  launching:
    title: Launching
    rows:
      - [Carrier, "On 2+, launches 1d6 of one kind: mecha, fighters or destroids."]
      - [Battleship, "On 2+, deploys 2d6 destroids."]
    note: The roll rises by one for each 2 hull lost. The first unmarked hull box shows it; a dash means it cannot launch.
