# A Picket Line fleet to start from. The game's own designs need no lines here.
game: .
name: Harbour Watch
color: "#1f5fa8"
budget: 800
rerolls: 1

designs:
  # A refit starts from one of the game's designs, and says only what is different.
  Halberd II:
    type: Halberd
    remove: [torpedoes]
    add: [{part: lance, range: 18, dice: 1, count: 2, notes: Salvaged from the Old Faithful}]

ships:
  - {design: Bastion, name: Long Patience, admiral: true}
  - {design: Halberd, name: Fair Warning, ram: true}
  - {design: Halberd II, name: Second Thought}
  - {design: Lamplighter, name: Early Bird, veteran: true}
  - {design: Whiting, names: [Dab, Brill, Ling], group: Inshore Squadron}
  - {design: Sprat, count: 2, group: Torpedo Flotilla}
