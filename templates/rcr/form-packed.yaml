# Packed: each record takes the room that it needs, and small ships of one design have a row each.
# Edit a copy, then print with: fleetsheet sheets FLEET --template FILE
game: rcr
name: Packed

page:
  orientation: portrait  # or landscape
  columns: 2
  flow: true
  small_ship: 40  # boxes; larger ships have a record each
  rows: 4  # on a blank form
  gap: 2mm

style:
  box: 4.1mm  # check boxes
  smallest_box: 3.5mm  # those of small ships, and how far others shrink to save a row
  label_size: 7.5pt  # 6pt or more
  name_size: 10pt
  head: tint  # tint, rule or tab
  corner: 1.2mm

# A record is bands, top to bottom. A band is columns, left to right. A column is a stack of
# tracks, and may end in a steering space or a picture. Width is its share of the band.
# Only a carrier has deck_hits and hangar, the places for its markers.
record:
  - - tracks: [crew, propulsion]
  - - tracks: [targeting, movement, shields, cag]
    - tracks: [deck_hits]
    - steering: 16mm  # fits a 15mm turning marker
  - - tracks: [beam, torpedoes, craft, flight_deck]
    - tracks: [hangar]

# Shapes are square, round or cut. Blank is the number of boxes on a blank form; for craft, of rows.
tracks:
  crew: {icon: crew, color: "#b3261e", shape: round, blank: 20}
  propulsion: {icon: drive, color: "#1558a6", blank: 16}
  targeting: {icon: sight, color: "#1d7038", shape: cut, blank: 10}
  movement: {blank: 14}
  shields: {blank: 9}
  cag: {blank: 10}
  beam: {blank: 10}
  torpedoes: {blank: 12}
  flight_deck: {blank: 12}
  craft: {blank: 5}
  one_craft: {color: "#b3261e", shape: round}
  fighters: {color: "#b3261e", shape: round}
  missiles: {color: "#b3261e", shape: round}
  pods: {color: "#b3261e", shape: round}

tables:
  rows: 1  # on a blank form; otherwise each table follows the first record that needs it
  columns: 4
  size: 7pt
  show: [hit_table, special_damage, turn, odds, ramming, carriers, squadrons, missiles, boarding, reduced_bridge_hits]
