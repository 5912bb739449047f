// The speed baseline: Form E, eight units a page, written as a player would in Typst.
//   typst compile --root / --no-pdf-tags --ignore-system-fonts --font-path ROBOTO_DIR \
//     --input fleet=ABSOLUTE/PATH.yaml form-e.typ out.pdf
// It does less than the product: ships and squadrons only; no checks, hangars, overflow or tables.
#let fleet = yaml(sys.inputs.fleet)
#set text(font: "Roboto", size: 7pt)
#set page(paper: "us-letter", margin: (x: 12mm, top: 17mm, bottom: 14mm), header-ascent: 2.5mm, footer-descent: 1mm,
  header: text(11pt, weight: "bold", fleet.name) + h(1fr) + [Form E],
  footer: context h(1fr) + counter(page).display("1 / 1", both: true))

#let at(x, y, body) = place(dx: x * 1mm, dy: y * 1mm, body)
#let boxes(x, y, labels) = for (i, label) in labels.enumerate() {
  at(x + i * 3.3 + calc.quo(i, 5) * 0.9, y, box(width: 3.3mm, height: 3.3mm, stroke: 0.5pt,
    align(center + horizon, text(6pt, fill: luma(105), str(label)))))
}
#let down(n) = range(n, 0, step: -1)
#let price(w, n) = w.range * w.to_hit * n * if w.bearing == 360 { 1.1 } else { 1 }

#let panel(name, design) = {
  let d = fleet.designs.at(design)
  let crew = d.at("crew", default: d.at("fighters", default: 0))
  let drive = d.at("propulsion", default: crew)
  let guns = d.beams.map(b => ("Beam", b, b.dice, 1))
  if "torpedoes" in d { guns.push(("Torp", d.torpedoes, d.torpedoes.count, 1.3)) }
  let cost = 3 * (crew + drive) + d.targeting + 20 * d.shields + d.cag
  cost += guns.map(((_, w, n, k)) => k * price(w, n)).sum()
  box(width: 94mm, height: 60mm, stroke: 0.9pt, radius: 1.2mm, {
    at(2, 2, text(11pt, weight: "bold", name))
    place(right, dx: -2mm, dy: 2.6mm)[#design · #d.type #h(2mm) *#calc.round(cost) pts*]
    at(0, 6.6, line(length: 100%, stroke: 0.5pt))
    let speeds = range(drive).map(hits => d.movement - calc.quo(hits * d.movement, drive))
    let rows = (("Crew", down(crew)), ("Prop. / speed", speeds), ("Movement", down(d.movement)),
      ("Targeting", down(d.targeting)), ("Shields", down(d.shields)), ("CAG", down(d.cag)))
    for (i, (label, cells)) in rows.enumerate() {
      at(2, 8.8 + i * 4.3, strong(label))
      boxes(18, 8 + i * 4.3, cells)
    }
    at(75.5, 21, box(width: 16.5mm, height: 16.5mm, stroke: (thickness: 0.5pt, dash: "dotted"),
      radius: 1mm, align(center + horizon, text(6pt, fill: luma(105))[STEERING])))
    for (x, label) in ((9.5, "ARC"), (17.5, "RNG"), (24.5, "HIT")) {
      at(x, 35, text(6pt, fill: luma(105), label))
    }
    for (i, (kind, w, n, _)) in guns.enumerate() {
      let y = 38 + i * 4.2
      at(2, y + 0.8, strong(kind))
      at(9.5, y + 0.8, if w.bearing == 360 [360°] else { upper(w.bearing.first()) + w.bearing.slice(1) })
      at(17.5, y + 0.8, [#w.range″])
      at(24.5, y + 0.8, [≤#w.to_hit])
      boxes(30, y, down(n))
    }
  })
}

#let units = ()
#for s in fleet.ships {
  let names = if "names" in s { s.names } else if "name" in s { (s.name,) } else {
    range(s.count).map(i => s.design + " " + str(i + 1))
  }
  for name in names { units.push((name, s.design)) }
}
#for sheet in units.chunks(8) {
  pagebreak(weak: true)
  grid(columns: 2, gutter: 2.5mm, ..sheet.map(u => panel(..u)))
}
