# The drives, holds, and all that is in no other group.
parts:
  drive:
    label: Main drive
    group: Drives
    from: Fleet Book
    figure: "{thrust}"
    stages: IF(thrust > 1, ["half"], [])
    caption: Thrust
    values:
      mass: IF(thrust == 0, 0, max(1, round(ship.mass * thrust * 5 / 100)))
      rate: IF(advanced, 3, 2)
  ftl:
    label: FTL drive
    group: Drives
    from: Fleet Book
    icon: icons/ftl.svg
    caption: FTL
    values:
      mass: max(1, round(ship.mass / 10)) + ceil(tows / 5)
      rate: IF(advanced, 3, 2)

  hold:
    also: [bay, cargo hold]
    group: Other systems
    from: Fleet Book
    icon: icons/hold.svg
    caption: "{say(holds, capacity)}"
    values:
      usual_ratio: IF(holds == "cargo", 1, holds == "passengers", 1 / 4, holds == "troops", 1 / 3, 3 / 2)
      mass: ceil(capacity * IF(ratio > 0, ratio, usual_ratio))
      rate: IF(holds == "tenders", 3, 0)
      hollow: mass
  minesweeper:
    group: Other systems
    from: Continuum
    icon: icons/minesweeper.svg
    values: {mass: 5}
  orbital artillery:
    also: [ortillery]
    group: Other systems
    from: Continuum
    icon: icons/orbital-artillery.svg
    caption: Artillery
    values: {mass: 3}
  suicide charge:
    group: Other systems
    from: Continuum
    icon: icons/suicide-charge.svg
    values: {mass: 1, points: 5}
  repair party:
    also: [damage control]
    group: Other systems
    from: Continuum
    icon: icons/repair-party.svg
    values: {mass: 0, points: 5}
  marines:
    group: Other systems
    from: Continuum
    icon: icons/marines.svg
    values: {mass: 0, points: 5}

values:
  parties: count(kinds, it == "repair party")
  squads: count(kinds, it == "marines")
  berths: sum(filter(parts, .holds == "passengers"), .capacity)
  barracks: sum(filter(parts, .holds == "troops"), .capacity)

advice:
  - when: parties + squads > crew and (parties > crew + berths or squads > crew + barracks or parties + squads > crew + berths + barracks)
    key: parts
    say: it has more repair parties or marines than its crew and holds have room for

labels:
  cargo: Cargo {}
  passengers: Passengers {}
  troops: Troops {}
  boats: Boats {}
  tenders: Tenders {}
