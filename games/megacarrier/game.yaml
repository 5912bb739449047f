# MegaCarrier. docs/megacarrier.md says which rules are the game's own, and which are inferred or chosen.
title: MegaCarrier
forms: [standard, packed]

keys:
  design:
    def: {label: DEF, about: Defence at close range., also: [defence, defense], suffix: +}
    off: {label: "OFF", about: Offence at close range., also: [offence, offense], suffix: +}
    move: {about: Hexes a turn., also: [movement], suffix: +}
    dv: {label: DV, about: "Strategic movement, unused in a battle.", also: [delta v], suffix: +}
    fuel: {about: "Hexes of fuel, or unlimited.", or: [unlimited, ∞, infinite], suffix: +}
    hull: {about: Hull boxes., least: 1, suffix: +}
  unit:
    skill: {about: What the pilot may add to a value marked +., most: 99, for: [mecha, fighter]}
    gadget: {about: What a gadget may add to a value marked +., also: [gadgets], most: 99, for: [mecha, fighter]}

built_in:
  mecha: {icon: mecha, def: 1, off: 2, move: 5, dv: 3, fuel: 10, hull: 1}
  fighter: {icon: fighter, def: 2, off: 3, move: 3, dv: 12, fuel: 20, hull: 2}
  destroid: {icon: destroid, def: 3, off: 4, move: 0, dv: 0, fuel: 0, hull: 3}
  carrier: {icon: carrier, def: 5, off: 4, move: 1, dv: 50, fuel: unlimited, hull: 10}
  battleship: {icon: battleship, def: 6, off: 5, move: 1, dv: 40, fuel: unlimited, hull: 12}
  cruiser: {icon: heavy-cruiser, def: 5, off: 4, move: 2, dv: 50, fuel: unlimited, hull: 8}
  escort: {icon: destroyer, def: 4, off: 3, move: 3, dv: 60, fuel: unlimited, hull: 4}

values:
  skilled: type in ["mecha", "fighter"]
  halving: type == "destroid"
  small: skilled or halving
  capital: type in ["carrier", "battleship"]
  plus: IF(skilled, "+", "")
  # A value counts in full to its reach, and half to twice that.
  def_reach: IF(capital, 3, 2)
  off_reach: IF(capital, 4, 3)
  def_near: ("1–" + def_reach)
  def_far: (def_reach + 1) + "–" + 2 * def_reach
  off_near: ("1–" + off_reach)
  off_far: (off_reach + 1) + "–" + 2 * off_reach
  launch_rolls: map(0..hull, IF(it < 10, 2 + floor(it / 2) + "+", "–"))
  # A critical on fuel makes unlimited 50, and then halves it.
  endless: fuel == "unlimited"
  tank: IF(endless, 50, fuel)
  fuel_text: IF(endless, "∞", fuel)
  fuel_steps: concat(IF(endless, ["∞"], []), filter(map(0..9, floor(tank / 2 ^ it)), it > 0))
  fuel_now: IF(lost.fuel < len(fuel_steps), fuel_steps[lost.fuel], 0)
  halves: fraction(def / 2) + "-" + fraction(off / 2) + "-" + fraction(move / 2)
  def_now: IF(lost.critical > 0, def / 2, def - lost.def)
  off_now: IF(lost.critical > 0, off / 2, off - lost.off)
  criticals: def + off + move + dv + len(fuel_steps)
  destroids: count(aboard, .type == "destroid")

out: >
  lost.hull == hull or IF(small,
    lost.critical == 2 or not endless and tank > 0 and lost.fuel == tank,
    criticals > 0 and lost.def + lost.off + lost.move + lost.dv + lost.fuel == criticals
      or (not endless and tank > 0 or lost.fuel > 0) and lost.fuel_left == tank)

craft:
  is_craft: small
  share_record: true
  takes: IF(type == "carrier", ["mecha", "fighter", "destroid"], type == "battleship", ["destroid"], [])
  reloads: IF(small and not endless and tank > 0, ["fuel"], [])

play:
  not_lasting: IF(small, ["fuel"], ["fuel_left"])

advice:
  - when: type == "carrier" and destroids > hull
    say: "{name} carries {destroids} destroids, more than its hull of {hull}"

tracks:
  - track: skill
    when: skilled
    in_row: true
    shows: "{IF(skill > 0, '+' + skill, write_in)}"
  - track: gadget
    when: skilled
    in_row: true
    shows: "{IF(gadget > 0, '+' + gadget, write_in)}"
  - {track: hull, when: small, boxes: hull}
  - track: hull
    when: not small and not capital
    boxes: hull
    hint: explodes on 4+, or drifts
    box_prompt: &wreck "{IF(box == hull, 'Roll a die: it explodes on 4+, or else drifts dead.', '')}"
  - track: hull_launch
    label: Hull / launch
    hint: explodes on 4+, or drifts
    box_prompt: *wreck
    when: capital
    damage: hull
    boxes: map(0..hull - 1, launch_rolls[it])
    under: map(0..hull - 1, hull - it)
    under_label: "{say('hull_left')}"

  # A ship's critical tracks.
  - track: def
    label: DEF
    when: not small
    boxes: def
    detail: "{say('at_range', def_near)}"
    under: map(0..def - 1, fraction((def - it) / 2))
    under_label: "{say('at_range', def_far)}"
  - track: off
    label: "OFF"
    when: not small
    boxes: off
    detail: "{say('at_range', off_near)}"
    under: map(0..off - 1, fraction((off - it) / 2))
    under_label: "{say('at_range', off_far)}"
  - {track: move, when: not small, boxes: move}
  - {track: dv, label: DV, when: not small, boxes: dv, in_play: false}
  - {track: fuel, when: not small, boxes: fuel_steps}
  - track: fuel_left
    when: not small and tank > 0
    boxes: tank
    detail: "{IF(fuel_now == '∞', say('if_hit'), '')}"
    crossed: IF(fuel_now == "∞", 0, tank - fuel_now)
    optional: endless
    in_play: fuel_now != "∞"

  # What a design's craft share, and then the rest of each one's row.
  - track: def
    when: small
    shows: "{say('by_range', def + plus, def_near, fraction(def / 2) + plus, def_far)}"
  - track: off
    when: small
    shows: "{say('by_range', off + plus, off_near, fraction(off / 2) + plus, off_far)}"
  - {track: move, when: small, shows: "{move}"}
  - {track: fuel, when: small, shows: "{fuel_text}", in_play: endless or tank == 0}
  - {track: dv, when: small, shows: "{dv}", in_play: false}
  - track: critical
    when: small
    in_play: not halving
    shows: "{IF(halving, say('critical_halves'), say('critical_destroys'))}"
  - track: halved
    when: halving
    shows: >
      {[say('def'), say('by_range', fraction(def / 2), def_near, fraction(def / 4), def_far),
      say('off'), say('by_range', fraction(off / 2), off_near, fraction(off / 4), off_far)]}
  - {track: fuel, when: small and not endless and tank > 0, boxes: tank}
  - {track: critical, when: halving, boxes: "[1, '½']"}
  - {track: halved, when: halving, in_row: true, in_play: false, shows: "{halves}"}

blank:
  ship:
    - track: hull_launch
      damage: hull
      boxes: map(1..boxes, "")  # where the rolls start depends on the hull
      under: map(0..boxes - 1, boxes - it)
      under_label: "{say('hull_left')}"
    - &ranged
      track: def
      boxes: boxes
      detail: "{say('at_range', write_in)}"
      under: map(0..boxes - 1, fraction((boxes - it) / 2))
      under_label: "{say('at_range', write_in)}"
    - {<<: *ranged, track: off}
    - {track: move, boxes: boxes}
    - {track: fuel, boxes: "['∞', 50, 25, 12, 6, 3, 1]"}
    - {track: dv, boxes: boxes}
    - {track: fuel_left, when: boxes > 0, boxes: boxes, in_play: false}
  craft:
    - {track: def, shows: "{write_in}"}
    - {track: off, shows: "{write_in}"}
    - {track: move, shows: "{write_in}"}
    - {track: fuel, shows: "{write_in}"}
    - {track: skill, in_row: true, shows: "{write_in}"}
    - {track: gadget, in_row: true, shows: "{write_in}"}
    - {track: hull, boxes: 3}
    - {track: fuel, boxes: 20}
    - {track: critical, boxes: "[1, '½']"}

counter:
  always: true
  figures: "{def}-{off}-{move}{IF(skill + gadget > 0, ' +' + (skill + gadget), '')}"
  legend: A counter's figures are DEF-OFF-Move, then + any skill and gadget.
  back: halved
  back_figures: "{IF(halving, halves, '')}"
  spare: IF(small, 24, 4)

markers:
  hulk:
    label: Drifting
    icon: hulk
    per_unit: IF(small, 0, 1 / 2)  # half of the ships that are lost drift

show:
  roster: {DEF: "{def}{plus}", "OFF": "{off}{plus}", Move: "{move}", DV: "{dv}", Fuel: "{fuel_text}", Hull: "{hull}"}
  play:
    Move: "{IF(small, '', move - lost.move)}"
    Launch: "{IF(capital, launch_rolls[min(hull, lost.hull)], '')}"

compare:
  groups:
    - title: Strength
      measures: {Units: 1, Hull: hull - lost.hull}
    - title: Total OFF by range in hexes
      ranges: 1..8
      measures:
        at {range}: off_now * IF(range <= off_reach, 1, range <= 2 * off_reach, 1 / 2, 0)
    - title: Total DEF by range in hexes
      ranges: 1..6
      measures:
        at {range}: def_now * IF(range <= def_reach, 1, range <= 2 * def_reach, 1 / 2, 0)
  findings:
    units: 1
    hull: hull - lost.hull
    OFF at 1 hex: off_now
    DEF at 1 hex: def_now
    OFF at 8 hexes: IF(capital, off_now / 2, 0)
  method: Totals count every active unit, launched or not, with old damage taken off and no skill added.

labels:
  hull_left: hull left
  if_hit: if hit
  at_range: "at {}"
  by_range: "{} at {},  {} at {}"
  critical_destroys: destroys it
  critical_halves: the first halves its values, the second destroys it
  legend: Cross off from the left. The first unmarked box is the current value. Ranges are in hexes.

tables:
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
      - ["When fuel is hit, Fuel left drops to the new figure. Ring its ten and its unit in pencil."]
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
    beside: capital
    rows:
      - [Carrier, "On 2+, launches 1d6 of one kind: mecha, fighters or destroids. It deploys destroids equal to its hull."]
      - [Battleship, "On 2+, deploys 2d6 destroids."]
    note: The roll rises by one for each 2 hull lost. The first unmarked hull box shows it; a dash means it cannot launch.

worked:
  - design: {type: carrier}
    gives: {fuel_steps: ∞ 50 25 12 6 3 1, launch_rolls: 2+ 2+ 3+ 3+ 4+ 4+ 5+ 5+ 6+ 6+ –, def_far: 4–6, off_far: 5–8}
  - design: {type: destroid}
    gives: {halves: 1½-2-0, def_far: 3–4, off_far: 4–6}
