# A ship system display. Each takes the room that it needs, so small ships share a page.
# Edit a copy, then print with: fleetsheet sheets FLEET --template FILE
game: full-thrust
name: Full Thrust

page:
  columns: 2
  flow: true
  rows: 3  # on a blank form
  gap: 2.5mm

style:
  box: 4.2mm  # hull boxes; an icon is twice as large
  smallest_box: 3.8mm
  label_size: 8pt
  name_size: 12pt
  head: tint  # tint, rule or tab

# A record is bands, top to bottom. A band is columns, left to right. A column is a stack of
# tracks, and may end in a picture. Width is its share of the band.
record:
  - - tracks: [weapons, systems, hangars]
  - - tracks: [armour, hull]
    - picture: 13mm
    - {tracks: [drives], tuck: true}  # beside the hull if there is room, or else under it
  - - tracks: [options, orders]

# Blank is the number of icons or boxes on a blank form; for the hull, in each row.
tracks:
  weapons: {blank: 16}
  armour: {shape: round, blank: 10}
  hull: {icon: hull, color: "#b3261e", blank: 12}

tables:
  # The others are in the quick reference.
  show: [beams, torpedoes, kguns, pulsers, submunitions]
  columns: 3
  size: 8pt
