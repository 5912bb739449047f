# Packed: the standard display with smaller boxes, three abreast.
# Edit a copy, then print with: fleetsheet sheets FLEET --template FILE
game: full-thrust
name: Packed

page:
  columns: 3
  flow: true
  rows: 3  # on a blank form
  gap: 2.5mm

style:
  box: 3.8mm  # hull boxes; an icon is twice as large
  smallest_box: 3.5mm
  label_size: 7pt
  name_size: 10pt
  head: tint  # tint, rule or tab

# A record is bands, top to bottom. A band is columns, left to right. A column is a stack of
# tracks, and may end in a picture. Width is its share of the band.
record:
  - - tracks: [weapons, systems, hangars]
  - - tracks: [armour, hull]
    - {tracks: [drives], tuck: true}  # beside the hull if there is room, or else under it
  - - tracks: [options, orders]

# Blank is the number of icons or boxes on a blank form; for the hull, in each row.
tracks:
  weapons: {blank: 12}
  armour: {shape: round, blank: 8}
  hull: {icon: hull, color: "#b3261e", blank: 8}

tables:
  # The others are in the quick reference.
  show: [beams, torpedoes, kguns, pulsers, submunitions]
  columns: 3
  size: 7pt
