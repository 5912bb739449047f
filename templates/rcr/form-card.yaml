# A 5 by 3 inch card for each unit, several to a page, with cut marks.
# Edit a copy, then print with: fleetsheet sheets FLEET --template FILE
game: rcr
name: Ship cards

page:
  orientation: landscape  # or portrait
  card: {width: 5in, height: 3in}  # in place of columns and rows: as many as fit
  gap: 5mm  # between the frames of neighbouring cards

style:
  box: 4.9mm  # check boxes
  smallest_box: 3.5mm  # how far they shrink before a record takes a second slot; 3mm or more
  label_size: 9pt  # 6pt or more
  name_size: 15pt
  head: tab  # tint, rule or tab
  corner: 3mm

# A record is bands, top to bottom. A band is columns, left to right. A column is a stack of
# tracks, and may end in a steering space or a picture. Width is its share of the band.
# Only a carrier has deck_hits and hangar, the places for its markers.
record:
  - - tracks: [crew, propulsion]
  - - tracks: [targeting, movement, shields, cag]
    - tracks: [hangar]
    - steering: 17.5mm  # fits a 15mm turning marker of any shape
  - - tracks: [beam, torpedoes, craft, flight_deck]
    - tracks: [deck_hits]
    - picture: 17mm

# Shapes are square, round or cut. Blank is the number of boxes on a blank form; for craft, of rows.
tracks:
  crew: {icon: crew, color: "#b3261e", shape: round, blank: 20}
  propulsion: {icon: drive, color: "#1558a6", blank: 20}
  targeting: {icon: sight, color: "#1d7038", shape: cut, blank: 10}
  movement: {blank: 15}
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
  rows: 0  # rows of slots on each page; with 0 the tables follow the records
  columns: 4
  size: 8pt  # at most; the text shrinks to fit
  show: []
