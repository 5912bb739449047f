# Six destroyers of one name, which their codes tell apart. They fight beside ember.yaml in battle.yaml.
name: Hired Hounds
navy: Free Companies
color: "#7a5a14"

designs:
  Terrier:
    type: DD
    crew: 4
    propulsion: 2
    targeting: 4
    shields: 2
    movement: 12
    cag: 3
    beams:
      - {bearing: 360, range: 36, to_hit: 4, dice: 2}
    torpedoes: {bearing: front, range: 12, to_hit: 4, count: 3}

ships:
  - {design: Terrier, names: [Terrier, Terrier, Terrier], group: Van}
  - {design: Terrier, names: [Terrier, Terrier, Terrier], group: Rear}
