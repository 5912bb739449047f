# A game that uses every kind of track and marker, on ships and on craft that share a record.
title: Armada
keys:
  design:
    hull: {least: 1, most: 200}
    sails: {default: 3}
  unit:
    nerve: {}
  part:
    arcs: {kind: arcs, options: [bow, starboard, stern, port], default: all, for: [cannon]}
    shots: {default: 2, for: [harpoon]}
types:
  galleon: {icon: battleship, hull: 12}
  boat: {icon: boat.svg, hull: 2}
values:
  bands: [1-2, 3-4, 5-6]
cost:
  Timber: 1.5 * hull
craft: {is_craft: type == "boat", takes: type != "boat", share_record: true}
parts:
  cannon: {figure: "{len(arcs)}", roster: "Cannon ({arcs})", stages: [hot, cracked]}
  harpoon: {icon: missile, boxes: shots}
  ram: {figure: Bronze beak, caption: Prow}
  lamp: {icon: boat.svg, caption: ""}
tracks:
  - {track: nerve, shows: "{nerve}"}
  - {track: veteran, when: nerve > 8, shows: "{hull / 4}"}
  - {track: hull, boxes: hull, detail: "of {hull + nerve}", hint: "crippled at {hull / 2}", icon: hull, color: darkred}
  - {track: range, boxes: bands, under: [Full, 1/2, 1/4], under_label: effect}
  - {track: rigging, when: nerve > 5, label: Topsails, rows: [sails, 2], stars: [1], row_notes: [Slowed], hint: reef first}
  - {track: rigging, when: nerve <= 5, label: Oars, boxes: [2.5, 1]}
  - {track: mishaps, boxes: [Fire, Rudder, Starboard guns unshipped, Leak], any_order: true}
  - {track: motto, label: "", shows: Ever onward}
  - {track: points, shows: "{cost}"}
  - {track: guns, label: Gun deck, parts: true, hint: reload each turn}
  - {track: log, write_in: [Helm, Sails]}
counter: {always: true, arcs: 4, figures: "{hull}-{sails}", legend: Timber and canvas., back: struck, back_figures: "{hull / 2}"}
markers:
  fire: {per_unit: 1, condition: true}
  leak: {icon: hulk, per_unit: 1 / 2}
  adrift: {label: Adrift with all her canvas gone, icon: hulk, per_unit: 1 / 3}
  lantern: {icon: boat.svg, per_unit: 1 / 4}
  launch: {icon: fighter, named: true, per_unit: 'IF(type == "boat", 0, 1)'}
tables:
  weather: {title: Weather, columns: [Die, Wind], rows: [[1-3, Calm], [4-6, Gale]], note: Cast at dawn.}
  boats: {title: Rowing, beside: type == "boat", rows: [[A boat moves two.]]}
