# Form D: the ship on the left, its weapons on the right. Four units a page, or three with the tables.
# Edit a copy, then print with: fleetsheet sheets FLEET --template FILE
game: rcr
name: Form D

page:
  orientation: portrait  # or landscape
  columns: 1
  rows: 4
  gap: 2.5mm

style:
  box: 5mm  # check boxes
  smallest_box: 3.8mm  # how far they shrink before a record takes a second slot; 3mm or more
  label_size: 9pt  # 6pt or more
  name_size: 14pt
  head: tab  # tint, rule or tab
  corner: 0mm

# A record is bands, top to bottom. A band is columns, left to right. A column is a stack of
# tracks, and may end in a steering space or a picture. Width is its share of the band.
# Only a carrier has deck_hits and hangar, the places for its markers.
record:
  - - width: 53
      tracks: [crew, propulsion, targeting, movement, shields, cag, flight_deck, extra]
    - width: 47
      tracks: [beam, torpedoes, craft, hangar, deck_hits]
      picture: 17.5mm
      steering: 17.5mm  # fits a 15mm turning marker of any shape

# Shapes are square, round or cut. Blank is the number of boxes on a blank form; for craft, of rows.
tracks:
  crew: {icon: crew, color: "#b3261e", shape: round, blank: 20}
  propulsion: {icon: drive, color: "#1558a6", blank: 15}
  targeting: {icon: sight, color: "#1d7038", shape: cut, blank: 10}
  movement: {blank: 15}
  shields: {blank: 9}
  cag: {blank: 15}
  beam: {blank: 10}
  torpedoes: {blank: 12}
  flight_deck: {blank: 12}
  extra: {blank: 10}
  craft: {blank: 5}
  one_craft: {color: "#b3261e", shape: round}
  fighters: {color: "#b3261e", shape: round}
  missiles: {color: "#b3261e", shape: round}
  pods: {color: "#b3261e", shape: round}

tables:
  rows: 1  # rows of slots on each page; with 0 the tables follow the records
  columns: 4
  size: 7.5pt  # at most; the text shrinks to fit
  show: [hit_table, special_damage, turn, odds, ramming, carriers, squadrons, missiles, boarding, reduced_bridge_hits]
