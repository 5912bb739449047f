# Packed: the standard form with smaller boxes. A design's mecha, fighters or destroids share one record.
# Edit a copy, then print with: fleetsheet sheets FLEET --template FILE
game: megacarrier
name: Packed

page:
  orientation: portrait  # or landscape
  columns: 1
  flow: true
  rows: 5  # on a blank form
  gap: 2mm

style:
  box: 3.5mm  # check boxes
  smallest_box: 3.5mm  # how far they shrink to fit; 3mm or more
  label_size: 7pt  # 6pt or more
  name_size: 11pt
  head: tint  # tint, rule or tab
  corner: 1.5mm

# A record is bands, top to bottom. A band is columns, left to right. A column is a stack of
# tracks, and may end in a picture. Width is its share of the band.
record:
  - - width: 41
      tracks: [hull, hull_launch, fuel]
    - width: 27
      tracks: [def, move]
    - width: 27
      tracks: [off, dv]
  - - tracks: [fuel_left, critical, halved]
  - - tracks: [craft]

# Shapes are square, round or cut. Blank is the number of boxes on a blank form; for craft, of rows.
tracks:
  hull: {icon: hull, color: "#b3261e", shape: round, blank: 12}
  hull_launch: {icon: hull, color: "#b3261e", shape: round}
  def: {blank: 6}
  off: {blank: 6}
  move: {blank: 5}
  dv: {write_in: true, blank: 1}  # unused in a battle
  fuel_left: {tens: true, blank: 50}
  craft: {blank: 5}

tables:
  rows: 0  # on a blank form; otherwise the tables follow the records
  columns: 4
  size: 7pt
  show: [initiative, movement, ranges, combat, criticals, launching]
