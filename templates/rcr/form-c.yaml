# Form C: roomy, with large writing. Three units a page, or two with the tables.
# Edit a copy, then print with: fleetsheet sheets FLEET --template FILE
game: rcr
name: Form C

page:
  orientation: portrait  # or landscape
  columns: 1
  rows: 3
  gap: 4mm

style:
  box: 6.2mm  # check boxes
  smallest_box: 4.4mm  # how far they shrink before a record takes a second slot; 3mm or more
  label_size: 11pt  # 6pt or more
  name_size: 19pt
  head: rule  # tint, rule or tab
  corner: 3.5mm

# A record is bands, top to bottom. A band is columns, left to right. A column is a stack of
# tracks, and may end in a steering space or a picture. Width is its share of the band.
# Only a carrier has deck_hits and hangar, the places for its markers.
record:
  - - tracks: [crew, propulsion, targeting]
    - picture: 19mm
      steering: 13mm  # a box to write in
  - - width: 44
      tracks: [movement, shields, cag, flight_deck]
    - width: 56
      tracks: [beam, torpedoes, craft, hangar, deck_hits]

# Shapes are square, round or cut. Blank is the number of boxes on a blank form; for craft, of rows.
tracks:
  crew: {icon: crew, color: "#b3261e", shape: round, blank: 20}
  propulsion: {icon: drive, color: "#1558a6", blank: 20}
  targeting: {icon: sight, color: "#1d7038", shape: cut, blank: 10}
  movement: {write_in: true, blank: 1}
  shields: {blank: 10}
  cag: {blank: 10}
  beam: {blank: 10}
  torpedoes: {blank: 10}
  flight_deck: {blank: 12}
  craft: {blank: 5}
  one_craft: {color: "#b3261e", shape: round}
  fighters: {color: "#b3261e", shape: round}
  missiles: {color: "#b3261e", shape: round}
  pods: {color: "#b3261e", shape: round}

tables:
  rows: 1  # rows of slots on each page; with 0 the tables follow the records
  columns: 3
  size: 9pt  # at most; the text shrinks to fit
  show: [hit_table, special_damage, turn, odds, ramming, carriers, squadrons, missiles, boarding, reduced_bridge_hits]
