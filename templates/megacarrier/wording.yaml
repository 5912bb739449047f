# Every word on the form; {} stands for a value. --lang translates those that you leave as they are.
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
  if_hit: if hit
  critical: Critical
  halved: Halved
  skill: Skill
  gadget: Gadget
  # A hint follows its track's boxes where there is room.
  hull_hint: explodes on 4+, or drifts
  hull_launch_hint: explodes on 4+, or drifts
  at_range: "at {}"
  by_range: "{} at {},  {} at {}"
  critical_destroys: destroys it
  critical_halves: the first halves its values, the second destroys it
  carries: Aboard
  starts_aboard: Starts aboard
  conditions: Conditions
  group: Group
  notes: Notes
  name: Name
  design: Design
  type: Type
  fleet: Fleet
  now: now
  all_lost: No unit is active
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
      - ["When fuel is hit, cross off Fuel left down to the new figure."]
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
      - ["A counter shows DEF-OFF-Move, then + any skill and gadget."]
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
      - [Carrier, "On 2+, launches 1d6 of one kind: mecha, fighters or destroids. It deploys destroids equal to its hull."]
      - [Battleship, "On 2+, deploys 2d6 destroids."]
    note: The roll rises by one for each 2 hull lost. The first unmarked hull box shows it; a dash means it cannot launch.
