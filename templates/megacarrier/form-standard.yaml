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
  smallest_box: 3.2mm  # how far they shrink before a record takes a second slot; 3mm or more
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
  fuel_left: {blank: 50}
  craft: {blank: 5}

tables:
  rows: 0  # rows of slots on each page; with 0 the tables follow the records
  columns: 4
  size: 8pt
  show: [initiative, movement, ranges, combat, criticals, launching]
