game: rcr
name: Veterans
player: Home
history:
  - {name: First Contact, date: 2027-01-02, result: won, losses: [Rover]}
designs:
  Terrier: {type: DD, crew: 4, propulsion: 2, targeting: 4, shields: 2, movement: 12, cag: 3}
ships:
  - {design: Terrier, name: Spot, group: Van, code: 47, damage: {crew: 2}, conditions: [jammed-left]}
  - {design: Terrier, name: Patch, status: reserve}
  - {design: Terrier, name: Rover, status: lost}
