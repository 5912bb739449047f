# German, translated by a language model and not checked by a native speaker.
name: Deutsch
decimal: comma  # or point
thousands: point  # comma, point, space, apostrophe or none
phrases:
  # Page heads
  - english: Roster
    local: Flottenliste
  - english: Record sheets
    local: Schiffsbögen
  - english: Markers
    local: Marker
  - english: Quick reference
    local: Kurzregeln
  - english: Comparison
    local: Vergleich
  - english: Order of battle
    local: Schlachtordnung
  - english: game pack
    local: Spielpaket
  - english: "blank {}"
    local: "{}, leer"
  - english: "(continued)"
    local: "(Fortsetzung)"
  - english: "{} vs {}"
    local: "{} gegen {}"
  - english: "{} or {}"
    local: "{} oder {}"
  - english: knocked out
    local: ausgefallen
  - english: "{} #{}"
    local: "{} Nr. {}"
  - english: "{}: {}"
    local: "{}: {}"
  - english: "{} pts"
    local: "{} Pkt."
  - english: Form C
    local: Bogen C
  - english: Form D
    local: Bogen D
  - english: Form E
    local: Bogen E
  - english: Packed
    local: Kompakt
  - english: Ship cards
    local: Schiffskarten
  # Records
  - english: Crew
    local: Besatzung
  - english: Propulsion
    local: Antrieb
  - english: Targeting
    local: Zielsystem
  - english: Movement
    local: Bewegung
  - english: Shields
    local: Schilde
  - english: CAG
    local: CAG
  - english: Beam
    local: Strahl
  - english: Torps
    local: Torp.
  - english: Flight deck
    local: Flugdeck
  - english: Extra
    local: Extra
  - english: Fighter
    local: Jäger
  - english: Missile
    local: Rakete
  - english: Warheads
    local: Sprengköpfe
  - english: Torpedo
    local: Torpedo
  - english: Crew and CAG
    local: Besatzung und CAG
  - english: Craft
    local: Maschine
  - english: Deck hits
    local: Decktreffer
  - english: Landed
    local: Gelandet
  - english: Rearming
    local: Lädt nach
  - english: Ready
    local: Bereit
  - english: "Monster ship. Installations: {}, targets: {}"
    local: "Monsterschiff. Anlagen: {}, Ziele: {}"
  - english: Installation
    local: Anlage
  - english: Target
    local: Ziel
  - english: Squadron
    local: Staffel
  - english: Volley
    local: Salve
  - english: Squadron or volley
    local: Staffel oder Salve
  - english: Boarding
    local: Entern
  - english: out
    local: aus
  - english: capacity
    local: Plätze
  - english: Front
    local: Bug
  - english: Left
    local: Links
  - english: Right
    local: Rechts
  - english: Rear
    local: Heck
  - english: Steering
    local: Steuerung
  - english: now
    local: jetzt
  - english: hits left
    local: Resttreffer
  - english: "Aboard ({} of {})"
    local: "An Bord ({} von {})"
  - english: Aboard
    local: An Bord
  - english: Starts aboard
    local: Beginnt auf
  - english: Conditions
    local: Zustände
  - english: Group
    local: Gruppe
  - english: Notes
    local: Notizen
  - english: Name
    local: Name
  - english: Design
    local: Klasse
  - english: Type
    local: Typ
  - english: Fleet
    local: Flotte
  - english: No unit is active
    local: Keine Einheit ist aktiv
  - english: Cross off from the left. The first unmarked box is the current value; on Propulsion, the speed.
    local: Von links abstreichen. Das erste freie Kästchen ist der aktuelle Wert, beim Antrieb das Tempo.
  - english: Hull
    local: Rumpf
  - english: Hull / launch
    local: Rumpf / Start
  - english: hull left
    local: Restrumpf
  - english: DEF
    local: DEF
  - english: "OFF"
    local: "OFF"
  - english: DV
    local: DV
  - english: Move
    local: Bew.
  - english: Fuel
    local: Treibstoff
  - english: Fuel left
    local: Resttreibstoff
  - english: if hit
    local: bei Treffer
  - english: Critical
    local: Kritisch
  - english: Halved
    local: Halbiert
  - english: Skill
    local: Können
  - english: Gadget
    local: Gerät
  - english: "explodes on 4+, or drifts"
    local: "explodiert bei 4+ oder treibt"
  - english: "at {}"
    local: "auf {}"
  - english: "{} at {},  {} at {}"
    local: "{} auf {},  {} auf {}"
  - english: destroys it
    local: zerstört die Einheit
  - english: the first halves its values, the second destroys it
    local: der erste halbiert die Werte, der zweite zerstört die Einheit
  - english: Cross off from the left. The first unmarked box is the current value. Ranges are in hexes.
    local: Von links abstreichen. Das erste freie Kästchen ist der aktuelle Wert. Reichweiten in Hexfeldern.
  - english: mecha
    local: Mecha
  - english: fighter
    local: Jäger
  - english: destroid
    local: Destroid
  - english: cruiser
    local: Kreuzer
  - english: escort
    local: Geleitschiff
  # Reference tables
  - english: Hit table
    local: Treffertabelle
  - english: Special damage
    local: Sonderschaden
  - english: d10
    local: W10
  - english: Copy it from your rulebook
    local: Aus dem Regelbuch abschreiben
  - english: Turn sequence
    local: Rundenablauf
  - english: Diplomacy
    local: Diplomatie
  - english: Initiative
    local: Initiative
  - english: Power up shields
    local: Schilde hochfahren
  - english: One side moves, then the other
    local: Eine Seite zieht, dann die andere
  - english: One side fires, then the other
    local: Eine Seite feuert, dann die andere
  - english: Rams and close assault
    local: Rammen und Nahkampf
  - english: Apply all damage, including that from Dweasel diplomacy and missiles
    local: Allen Schaden eintragen, auch aus Dweasel-Diplomatie und Raketen
  - english: "Hit odds: % for each die"
    local: "Trefferchance: % je Würfel"
  - english: A die hits at or below its to-hit, and gets through on a d10 above the shields. A torpedo hit does three dice of damage.
    local: Ein Würfel trifft bis zu seinem Trefferwert und dringt mit einem W10 über den Schilden durch. Ein Torpedotreffer macht drei Würfel Schaden.
  - english: Ramming and bridge hits
    local: Rammen und Brückentreffer
  - english: The rammer takes 10 hits and the rammed ship 3, on the normal table, not special damage.
    local: "Wer rammt, erleidet 10 Treffer, das gerammte Schiff 3: normale Tabelle, kein Sonderschaden."
  - english: Shields do not count against rams, close assault or diplomacy.
    local: Schilde zählen nicht gegen Rammen, Nahkampf oder Diplomatie.
  - english: Targeting decides ramming and diplomacy. Several ships may add their CAG against one.
    local: Das Zielsystem entscheidet Rammen und Diplomatie. Mehrere Schiffe dürfen ihre CAG gegen eines addieren.
  - english: Ships in contact may pass over or under each other on their next move.
    local: Schiffe in Kontakt dürfen im nächsten Zug über- oder untereinander durchfliegen.
  - english: A ship with a bridge hit repeats its last move for one turn.
    local: Ein Schiff mit Brückentreffer wiederholt eine Runde lang seinen letzten Zug.
  - english: Reading a record
    local: Den Bogen lesen
  - english: A ship is out when its crew, propulsion or targeting reaches 0.
    local: Ein Schiff fällt aus, wenn Besatzung, Antrieb oder Zielsystem 0 erreicht.
  - english: Each propulsion box shows the speed while it is the first unmarked one.
    local: Das erste freie Antriebskästchen zeigt das Tempo.
  - english: "Front, left, right and rear each cover 180°."
    local: "Bug, links, rechts und Heck decken je 180° ab."
  - english: Each torpedo fires once.
    local: Jeder Torpedo feuert einmal.
  - english: Carrier operations
    local: Trägerbetrieb
  - english: Each turn
    local: Je Runde
  - english: "4 squadrons may launch and 4 may land. A planet has no limit."
    local: "4 Staffeln dürfen starten und 4 landen. Ein Planet hat kein Limit."
  - english: Launch
    local: Start
  - english: In contact, after the carrier moves, facing its way (away from a station). May act at once.
    local: In Kontakt, nach dem Zug des Trägers, in dessen Richtung (von einer Station weg). Darf sofort handeln.
  - english: Land
    local: Landung
  - english: "Needs contact, room and 1″ of move left; at any point in the carrier's move."
    local: "Braucht Kontakt, Platz und 1″ Restbewegung; jederzeit im Zug des Trägers."
  - english: Rearm
    local: Nachladen
  - english: Land, rearm next turn, launch with torpedoes the turn after. Any sooner reloads nothing.
    local: Landen, nächste Runde nachladen, danach mit Torpedos starten. Wer früher startet, lädt nichts nach.
  - english: Hit table 6
    local: Treffer 6
  - english: "Flight deck: capacity −4; fighters over it are lost."
    local: "Flugdeck: −4 Plätze; überzählige Jäger sind verloren."
  - english: Fighters aboard die with their carrier.
    local: Jäger an Bord gehen mit ihrem Träger unter.
  - english: Squadron damage
    local: Schaden an Staffeln
  - english: Take hits in the way that costs least.
    local: Treffer so verteilen, dass sie am wenigsten kosten.
  - english: A crew or propulsion hit removes one fighter with its share of beams and torpedoes; spent ones count.
    local: Ein Besatzungs- oder Antriebstreffer entfernt einen Jäger samt seinem Anteil an Strahlen und Torpedos; verbrauchte zählen.
  - english: One torpedo's hits may all fall on one fighter; a beam's fall on different ones.
    local: Die Treffer eines Torpedos dürfen alle einen Jäger treffen, die eines Strahls treffen verschiedene.
  - english: A bridge, fuel or magazine hit destroys exactly one fighter.
    local: Ein Brücken-, Treibstoff- oder Magazintreffer zerstört genau einen Jäger.
  - english: "House rule: missiles"
    local: "Hausregel: Raketen"
  - english: Each missile rams. A miss is lost; a hit scores all its torpedoes, with no to-hit or shield roll.
    local: Jede Rakete rammt. Verfehlt sie, ist sie verloren; trifft sie, wirken alle ihre Torpedos, ohne Treffer- oder Schildwurf.
  - english: They hit in the movement phase; the damage is applied at the turn's end.
    local: Sie treffen in der Bewegungsphase; der Schaden gilt am Rundenende.
  - english: A crew or propulsion hit removes one. Two fill a fighter's hangar space.
    local: Ein Besatzungs- oder Antriebstreffer entfernt eine. Zwei belegen den Hangarplatz eines Jägers.
  - english: "House rule: boarding torpedoes"
    local: "Hausregel: Entertorpedos"
  - english: They move and ram as missiles, do no ram damage, stick, and fight close assault each turn.
    local: Sie ziehen und rammen wie Raketen, ohne Rammschaden, haften an und führen jede Runde Nahkampf.
  - english: Crew and CAG fall together. A ship whose crew they wipe out is removed at the turn's end.
    local: Besatzung und CAG sinken gemeinsam. Ein Schiff, dessen Besatzung sie auslöschen, wird am Rundenende entfernt.
  - english: "House rule: reduced bridge hits"
    local: "Hausregel: schwächere Brückentreffer"
  - english: "A bridge hit does 1–5: roll a d10, less 5 if over 5."
    local: "Ein Brückentreffer macht 1–5: W10 würfeln, über 5 minus 5."
  - english: Each player rolls a die; ties roll again.
    local: Jeder würfelt; bei Gleichstand erneut.
  - english: From the highest down, each moves one unit in turn, until all units have moved.
    local: Vom höchsten Wurf abwärts zieht jeder reihum eine Einheit, bis alle gezogen sind.
  - english: Movement and fuel
    local: Bewegung und Treibstoff
  - english: Units have no facing. Each hex moved uses one fuel.
    local: Einheiten haben keine Ausrichtung. Jedes Hexfeld kostet einen Treibstoff.
  - english: A unit that runs out is removed, unless it began with none.
    local: Eine Einheit ohne Treibstoff wird entfernt, außer sie begann ohne.
  - english: When fuel is hit, Fuel left drops to the new figure. Ring its ten and its unit in pencil.
    local: Wird der Treibstoff getroffen, sinkt der Rest auf den neuen Wert. Zehner und Einer mit Bleistift einkreisen.
  - english: A carrier refuels and rearms mecha and fighters.
    local: Ein Träger betankt und bewaffnet Mechas und Jäger.
  - english: DV is strategic movement and is not used in a battle.
    local: DV ist strategische Bewegung und gilt nicht in der Schlacht.
  - english: Ranges in hexes
    local: Reichweiten in Hexfeldern
  - english: Full
    local: Voll
  - english: Half
    local: Halb
  - english: Battleship or carrier, DEF
    local: Schlachtschiff oder Träger, DEF
  - english: Battleship or carrier, OFF
    local: Schlachtschiff oder Träger, OFF
  - english: Others, DEF
    local: Andere, DEF
  - english: Others, OFF
    local: Andere, OFF
  - english: Nothing counts beyond. The rules give no rounding, so fleetsheet prints halves exactly.
    local: Darüber zählt nichts. Die Regeln nennen keine Rundung, daher druckt fleetsheet Hälften genau.
  - english: Combat
    local: Kampf
  - english: "Total the OFF and set it against the total DEF. Skill or a gadget may add to a value marked +."
    local: "OFF summieren und gegen die Summe der DEF setzen. Können oder ein Gerät darf einen Wert mit + erhöhen."
  - english: Each point of excess is one damage (inferred; the rules are unfinished here).
    local: Jeder Punkt Überschuss ist ein Schaden (erschlossen; die Regeln sind hier unfertig).
  - english: "Each two points of excess give a critical on 4+."
    local: "Je zwei Punkte Überschuss geben bei 4+ einen kritischen Treffer."
  - english: "A counter shows DEF-OFF-Move, then + any skill and gadget."
    local: "Ein Spielstein zeigt DEF-OFF-Bewegung, dann + Können und Gerät."
  - english: A turn may hold several combats.
    local: Eine Runde kann mehrere Kämpfe haben.
  - english: "At hull 0 a ship explodes on 4+, or else drifts dead."
    local: "Bei Rumpf 0 explodiert ein Schiff bei 4+, sonst treibt es als Wrack."
  - english: Criticals and repair
    local: Kritische Treffer und Reparatur
  - english: Mecha, fighter
    local: Mecha, Jäger
  - english: Destroyed.
    local: Zerstört.
  - english: Destroid
    local: Destroid
  - english: The first halves all values; the second destroys it.
    local: Der erste halbiert alle Werte, der zweite zerstört ihn.
  - english: Ship
    local: Schiff
  - english: "DEF, OFF, Move or DV drops by one, or fuel is hit: unlimited becomes 50, then it halves."
    local: "DEF, OFF, Bewegung oder DV sinkt um eins, oder der Treibstoff wird getroffen: unbegrenzt wird 50, dann halbiert er sich."
  - english: Repair
    local: Reparatur
  - english: "A ship repairs a critical on 4+."
    local: "Ein Schiff repariert einen kritischen Treffer bei 4+."
  - english: A unit with all its criticals spent dies. Rounding halved fuel down is fleetsheet's choice.
    local: Eine Einheit ohne verbleibende kritische Treffer stirbt. Halbierten Treibstoff abzurunden ist die Wahl von fleetsheet.
  - english: Launching
    local: Starten
  - english: Carrier
    local: Träger
  - english: "On 2+, launches 1d6 of one kind: mecha, fighters or destroids. It deploys destroids equal to its hull."
    local: "Startet bei 2+ 1W6 einer Art: Mechas, Jäger oder Destroids. Setzt so viele Destroids ab, wie er Rumpf hat."
  - english: Battleship
    local: Schlachtschiff
  - english: "On 2+, deploys 2d6 destroids."
    local: "Setzt bei 2+ 2W6 Destroids ab."
  - english: The roll rises by one for each 2 hull lost. The first unmarked hull box shows it; a dash means it cannot launch.
    local: "Der Wurf steigt um eins je 2 verlorene Rumpf. Das erste freie Rumpfkästchen zeigt ihn; ein Strich heißt: kein Start."
  # The roster
  - english: Designs and units
    local: Klassen und Einheiten
  - english: Prop
    local: Antr.
  - english: Targ
    local: Ziel
  - english: Hangar
    local: Hangar
  - english: Weapons
    local: Waffen
  - english: Each
    local: Je
  - english: Units
    local: Einheiten
  - english: Subtotal
    local: Summe
  - english: Total
    local: Gesamt
  - english: "Budget {}; {} to spare"
    local: "Budget {}; {} übrig"
  - english: "Budget {}; over budget by {}"
    local: "Budget {}; um {} überschritten"
  - english: "aboard {}"
    local: "auf {}"
  - english: Torp
    local: Torp.
  - english: front
    local: Bug
  - english: left
    local: links
  - english: right
    local: rechts
  - english: rear
    local: Heck
  - english: "Missiles ×{}, warheads ×{} each"
    local: "Raketen ×{}, je Sprengköpfe ×{}"
  - english: "Boarding torpedoes ×{}"
    local: "Entertorpedos ×{}"
  - english: In reserve
    local: In Reserve
  - english: Lost
    local: Verloren
  - english: Code
    local: Kürzel
  - english: Unit
    local: Einheit
  - english: Status
    local: Zustand
  - english: Cost
    local: Kosten
  - english: Cost breakdown, in points
    local: Kosten im Einzelnen, in Punkten
  - english: Beam 1
    local: Strahl 1
  - english: Beam 2
    local: Strahl 2
  - english: Beam 3
    local: Strahl 3
  - english: Beam 4
    local: Strahl 4
  - english: Torpedoes
    local: Torpedos
  - english: Listed
    local: Liste
  - english: Refit
    local: Umbau
  - english: Computed
    local: Berechnet
  - english: Stated
    local: Angegeben
  - english: Groups
    local: Gruppen
  - english: History
    local: Chronik
  - english: Battle
    local: Schlacht
  - english: Date
    local: Datum
  - english: Result
    local: Ergebnis
  - english: Losses
    local: Verluste
  - english: Advice
    local: Hinweise
  - english: "{} unit"
    local: "{} Einheit"
  - english: "{} units"
    local: "{} Einheiten"
  - english: "{} point"
    local: "{} Punkt"
  - english: "{} points"
    local: "{} Punkte"
  - english: "{} of {}"
    local: "{} von {}"
  - english: "{} in reserve"
    local: "{} in Reserve"
  - english: "{} lost"
    local: "{} verloren"
  - english: damage
    local: Schaden
  - english: crew
    local: Besatzung
  - english: propulsion
    local: Antrieb
  - english: shields
    local: Schilde
  - english: movement
    local: Bewegung
  - english: hull
    local: Rumpf
  - english: "Shields: front only"
    local: "Schilde: nur Bug"
  - english: "Shields: rear only"
    local: "Schilde: nur Heck"
  - english: Briefing
    local: Lage
  - english: "Objective of {}"
    local: "Ziel von {}"
  - english: The campaign so far
    local: Bisheriger Feldzug
  - english: Games
    local: Partien
  - english: Results
    local: Ergebnisse
  - english: Units lost
    local: Verlorene Einheiten
  - english: Points lost
    local: Verlorene Punkte
  - english: Against
    local: Gegen
  - english: Player
    local: Spieler
  - english: Codes
    local: Kürzel
  - english: Designs
    local: Klassen
  - english: Points
    local: Punkte
  # Markers and maps
  - english: Front only
    local: Nur Bug
  - english: Rear only
    local: Nur Heck
  - english: No shields
    local: Ohne Schild
  - english: No left turn
    local: Nicht links
  - english: No right turn
    local: Nicht rechts
  - english: No turns
    local: Keine Wende
  - english: Jammed left
    local: Fest links
  - english: Jammed right
    local: Fest rechts
  - english: Bridge hit
    local: Brücke
  - english: "−4 fighters"
    local: "−4 Jäger"
  - english: Drifting
    local: Treibt
  - english: "A counter's figures are DEF-OFF-Move, then + any skill and gadget."
    local: "Die Zahlen eines Spielsteins sind DEF-OFF-Bewegung, dann + Können und Gerät."
  - english: A general supply
    local: Allgemeiner Vorrat
  - english: "Print at 100% (actual size), and check this ruler before you cut."
    local: "Mit 100 % (Originalgröße) drucken und vor dem Schneiden dieses Lineal prüfen."
  - english: "Hold to the light: the crosses on both sides should meet. Each ring is 1 mm."
    local: "Gegen das Licht halten: Die Kreuze beider Seiten sollen sich decken. Jeder Ring ist 1 mm."
  - english: Print on both sides, turning on the long edge.
    local: Beidseitig drucken, an der langen Kante wenden.
  - english: Print on both sides, turning on the short edge.
    local: Beidseitig drucken, an der kurzen Kante wenden.
  - english: Fold on the dashes and glue back to back.
    local: An der Strichlinie falten und zusammenkleben.
  - english: Key to shortened names
    local: Gekürzte Namen
  - english: This is the back of the key.
    local: Dies ist die Rückseite der Namensliste.
  - english: This side is left empty.
    local: Diese Seite bleibt leer.
  - english: Range rule
    local: Messstab
  - english: glue
    local: kleben
  - english: Hold the dot over the ship, with the arrow the way the weapon faces.
    local: Punkt über das Schiff halten, Pfeil in Richtung der Waffe.
  - english: Hex map
    local: Hexkarte
  - english: "Hexes {} mm from side to side, numbered by column and row"
    local: "Hexfelder mit {} mm von Seite zu Seite, nach Spalte und Zeile nummeriert"
  - english: Trim on the dashes, overlap the pages and match the round marks.
    local: An der Strichlinie schneiden, die Seiten überlappen und die runden Marken zur Deckung bringen.
  - english: "joins page {}"
    local: "weiter auf Seite {}"
  # The comparison
  - english: "How even is the battle?"
    local: "Wie ausgeglichen ist die Schlacht?"
  - english: "{} sides"
    local: "{} Seiten"
  - english: Each player's share
    local: Anteil jedes Spielers
  - english: Side
    local: Seite
  - english: Share
    local: Anteil
  - english: Strength
    local: Stärke
  - english: Hulls (no squadrons or volleys)
    local: Schiffe (ohne Staffeln, Salven)
  - english: Fire lost with one average ship
    local: Feuerverlust je mittlerem Schiff
  - english: Expected beam hits a turn
    local: Erwartete Strahltreffer je Runde
  - english: Expected hits from the one torpedo salvo
    local: Erwartete Treffer der einen Torpedosalve
  - english: Findings
    local: Befunde
  - english: "Even on points ({} against {})"
    local: "Nach Punkten gleichauf ({} gegen {})"
  - english: "{} has {} points more than {}"
    local: "{} hat {} Punkte mehr als {}"
  - english: "{} hull"
    local: "{} Schiff"
  - english: "{} hulls"
    local: "{} Schiffe"
  - english: "{}, with {} a side."
    local: "{}; jede Seite hat {}."
  - english: "{}, but {} against {}: {}."
    local: "{}, aber {} gegen {}: {}."
  - english: "{}, and it is {} against {}: {}."
    local: "{}, und es stehen {} gegen {}: {}."
  - english: "{} loses {}% of its fire with an average ship, {} {}%"
    local: "{} verliert mit einem mittleren Schiff {} % des Feuers, {} {} %"
  - english: "{} has more crew to lose: {} against {} for {}."
    local: "{} hat mehr Besatzung zu verlieren: {} gegen {} bei {}."
  - english: Beams
    local: Strahlen
  - english: "{} are even {}: {} expected hits against {}."
    local: "{} {}: gleichauf, {} erwartete Treffer gegen {}."
  - english: "{} favour {} {}: {} expected hits against {} for {}."
    local: "{1} {3}: Vorteil für {2}, {4} erwartete Treffer gegen {5} bei {6}."
  - english: "{} can hang back: its beams reach {}, and those of {} do not."
    local: "{} kann Abstand halten: Die Strahlen reichen {} weit, die von {} nicht."
  - english: "Expected hits are dice × to-hit/10 × (10 − shields)/10, with each unit turned to bring most to bear at that range, and fire spread evenly over the other side's ships and squadrons. A torpedo hit does three dice of damage. Fire is that of the beams, squadrons' included. Old damage is taken off; volleys count only in points and units."
    local: "Erwartete Treffer sind Würfel × Trefferwert/10 × (10 − Schilde)/10. Jede Einheit ist so gedreht, dass auf diese Entfernung am meisten wirkt, und das Feuer verteilt sich gleichmäßig auf die Schiffe und Staffeln des Gegners. Ein Torpedotreffer macht drei Würfel Schaden. Feuer meint die Strahlen, auch die der Staffeln. Alter Schaden ist abgezogen; Salven zählen nur bei Punkten und Einheiten."
  - english: Total OFF by range in hexes
    local: OFF gesamt nach Entfernung in Hexfeldern
  - english: Total DEF by range in hexes
    local: DEF gesamt nach Entfernung in Hexfeldern
  - english: Totals count every active unit, launched or not, with old damage taken off and no skill added.
    local: Die Summen zählen jede aktive Einheit, gestartet oder nicht, ohne alten Schaden und ohne Können.
  - english: units
    local: Einheiten
  - english: OFF at 1 hex
    local: OFF auf 1 Hexfeld
  - english: DEF at 1 hex
    local: DEF auf 1 Hexfeld
  - english: OFF at 8 hexes
    local: OFF auf 8 Hexfelder
  - english: "Even on {}: {} against {}."
    local: "Gleichauf bei {}: {} gegen {}."
  - english: "{} has more {}: {} against {} for {}."
    local: "{} hat mehr {}: {} gegen {} bei {}."
  # Advice
  - english: super-battleship
    local: Superschlachtschiff
  - english: battleship
    local: Schlachtschiff
  - english: battle-cruiser
    local: Schlachtkreuzer
  - english: carrier
    local: Träger
  - english: "yes"
    local: ja
  - english: "no"
    local: nein
  - english: light
    local: Leicht
  - english: super
    local: Super
  - english: light carrier
    local: leichter Träger
  - english: super carrier
    local: Superträger
  - english: heavy cruiser
    local: schwerer Kreuzer
  - english: light cruiser
    local: leichter Kreuzer
  - english: destroyer
    local: Zerstörer
  - english: frigate
    local: Fregatte
  - english: corvette
    local: Korvette
  - english: fighter squadron
    local: Jägerstaffel
  - english: small station
    local: kleine Station
  - english: medium station
    local: mittlere Station
  - english: large station
    local: große Station
  - english: front right
    local: Bug rechts
  - english: rear right
    local: Heck rechts
  - english: rear left
    local: Heck links
  - english: front left
    local: Bug links
  - english: "{} {} is high for a {}; the ground rules stop at {}"
    local: "{} {} ist hoch für den Typ {}; die Richtwerte enden bei {}"
  - english: "shields 10 cannot be beaten; the ground rules for a {} stop at {}"
    local: "Schilde 10 sind unüberwindbar; die Richtwerte für den Typ {} enden bei {}"
  - english: a station does not move; its movement should be 0
    local: eine Station bewegt sich nicht; ihre Bewegung sollte 0 sein
  - english: "to-hit {} is outside the usual {} or {}"
    local: "Trefferwert {} liegt außerhalb der üblichen {} oder {}"
  - english: "a station's weapons should bear 360, not {}"
    local: "die Waffen einer Station sollten 360 abdecken, nicht {}"
  - english: "no weapon covers its {}; add a battery there, or make one 360"
    local: "keine Waffe deckt {} ab; dort eine Batterie ergänzen oder eine auf 360 setzen"
  - english: it is unarmed, so no weapon covers any arc
    local: unbewaffnet, also deckt keine Waffe irgendeinen Winkel ab
  - english: "a carrier's beams should be at least {}″ shorter than the navy's longest heavy-cruiser beam, which is {}″"
    local: "die Strahlen eines Trägers sollten mindestens {}″ kürzer sein als der längste Strahl eines schweren Kreuzers der Marine ({}″)"
  - english: "a carrier should have no more torpedoes than the navy's best heavy cruiser, which has {}"
    local: "ein Träger sollte nicht mehr Torpedos haben als der beste schwere Kreuzer der Marine ({})"
  - english: "its size is {}, but at {} points it would be a {} carrier in this navy"
    local: "seine Größe ist {}, doch mit {} Punkten hätte er in dieser Marine die Größe {}"
  - english: "the fleet costs {} points, {} over its budget of {}"
    local: "die Flotte kostet {} Punkte, {} mehr als ihr Budget von {}"
  - english: "{} squadrons have no carrier, station or planet to come from; add one"
    local: "Staffeln der Klasse {} haben weder Träger noch Station oder Planet als Basis; eine ergänzen"
  - english: "{} volleys have nothing to launch them; add a carrier, or give a ship a hangar"
    local: "nichts kann Salven der Klasse {} starten; einen Träger ergänzen oder einem Schiff einen Hangar geben"
  - english: "{} fighters"
    local: "{} Jäger"
  - english: "craft that take the room of {} fighters"
    local: "Maschinen mit dem Platzbedarf von {} Jägern"
  - english: "the fleet has {}, room for {} and no planet; add a carrier, station or planet"
    local: "die Flotte hat {}, Platz für {} und keinen Planeten; Träger, Station oder Planet ergänzen"
  - english: "the side has {}, room for {} and no planet; add a carrier, station or planet"
    local: "die Seite hat {}, Platz für {} und keinen Planeten; Träger, Station oder Planet ergänzen"
  - english: "the cap on a volley's targeting is {}; write {} or less"
    local: "das Zielsystem einer Salve ist höchstens {}; {} oder weniger eintragen"
  - english: "the cap on a volley's targeting is {}, as it is at most {} above the {} of the fleet's best ship or squadron; write {} or less"
    local: "das Zielsystem einer Salve ist höchstens {}, nämlich {} über den {} der besten Einheit der Flotte; {} oder weniger eintragen"
  - english: "{} is not in force: it needs every ship to start with crew {} or less, and {} of {} has {}"
    local: "{} gilt nicht: Jedes Schiff muss mit Besatzung {} oder weniger beginnen, und {} von {} hat {}"
  - english: "with this damage {} is out before the game starts, so it is listed as lost"
    local: "mit diesem Schaden fällt {} schon vor dem Spiel aus und wird als verloren geführt"
  - english: "{} is lost with {}, which it is aboard; if it got away, change aboard"
    local: "{} ist an Bord von {} mit verloren; falls entkommen, aboard ändern"
  - english: "{} carries {} destroids, more than its hull of {}"
    local: "{} trägt {} Destroids, mehr als sein Rumpf von {}"
  # Full Thrust, and games of your own
  - english: Full Thrust
    local: Full Thrust
  - english: freighter
    local: Frachter
  - english: Mass
    local: Masse
  - english: Armour
    local: Panzerung
  - english: Thrust
    local: Schub
  - english: Screens
    local: Schirme
  - english: Screen
    local: Schirm
  - english: Drives
    local: Antriebe
  - english: Systems
    local: Systeme
  - english: Hangars
    local: Hangars
  - english: Fighters
    local: Jäger
  - english: Interceptors
    local: Abfangjäger
  - english: Attack fighters
    local: Angriffsjäger
  - english: Torpedo fighters
    local: Torpedojäger
  - english: fast
    local: schnell
  - english: long-range
    local: Langstrecke
  - english: "Cargo {}"
    local: "Fracht {}"
  - english: "Passengers {}"
    local: "Passagiere {}"
  - english: "Troops {}"
    local: "Truppen {}"
  - english: "Boats {}"
    local: "Boote {}"
  - english: Submun.
    local: Submun.
  - english: Rack
    local: Gestell
  - english: "Launcher {}"
    local: "Werfer {}"
  - english: "Magazine {}"
    local: "Magazin {}"
  - english: FTL
    local: FTL
  - english: FCS
    local: Feuerleit.
  - english: ADFC
    local: ADFC
  - english: PDS
    local: PDS
  - english: Salvo
    local: Salve
  - english: Salvoes
    local: Salven
  - english: Turn
    local: Runde
  - english: Order
    local: Befehl
  - english: Course
    local: Kurs
  - english: Speed
    local: Tempo
  - english: Roll
    local: Wurf
  - english: Range
    local: Entfernung
  - english: points
    local: Punkte
  - english: "Beam {} ({})"
    local: "Strahl {} ({})"
  - english: "Pulse torpedo ({})"
    local: "Pulstorpedo ({})"
  - english: "Submunition pack ({})"
    local: "Submunition ({})"
  - english: "Salvo rack ({})"
    local: "Salvengestell ({})"
  - english: "Salvo launcher ({})"
    local: "Salvenwerfer ({})"
  - english: "Magazine ({})"
    local: "Magazin ({})"
  - english: Fighter group
    local: Jägergruppe
  - english: Fighter groups
    local: Jägergruppen
  - english: Point defence
    local: Punktverteidigung
  - english: Pulse torpedoes
    local: Pulstorpedos
  - english: Beam damage
    local: Strahlschaden
  - english: No screen
    local: Kein Schirm
  - english: One screen
    local: Ein Schirm
  - english: Two screens
    local: Zwei Schirme
  - english: Beam dice over the bow, by range
    local: Strahlwürfel voraus, nach Entfernung
  - english: beam dice at 12
    local: Strahlwürfel auf 12
  - english: Totals count every active unit, less its old damage. Beam dice are those that bear on arc F.
    local: Die Summen zählen jede aktive Einheit, abzüglich alter Schäden. Strahlwürfel sind die, die in den Sektor F wirken.
  - english: Cross off armour, then hull from the top left. Under a beam are its dice at 12, 24, 36 and 48.
    local: "Erst Panzerung, dann Rumpf von links oben abstreichen. Unter einem Strahl: Würfel auf 12, 24, 36, 48."
  - english: A beam rolls its class in dice up to range 12, and one fewer for each further 12.
    local: Ein Strahl würfelt bis Entfernung 12 so viele Würfel wie seine Klasse, je weitere 12 einen weniger.
  - english: A hit does a die of damage, through screens.
    local: Ein Treffer macht einen Würfel Schaden, auch durch Schirme.
  - english: When a hull row is gone, roll a die for each system. It is lost on the roll that ends the row.
    local: Ist eine Rumpfreihe weg, für jedes System würfeln. Es fällt bei dem Wurf aus, der am Ende der Reihe steht.
  - english: "A ring shows a weapon's arcs: F at the top, then FS, AS, A, AP and FP."
    local: "Ein Ring zeigt die Sektoren einer Waffe: F oben, dann FS, AS, A, AP und FP."
  - english: "{} of its mass is unused"
    local: "ungenutzte Masse: {}"
  - english: "only two of its {} screen generators count"
    local: "nur zwei seiner {} Schirmgeneratoren zählen"
  - english: "it has more fighter groups than hangars: {} against {}"
    local: "es hat mehr Jägergruppen als Hangars: {} gegen {}"
  - english: a salvo launcher has no magazine to feed it
    local: einem Salvenwerfer fehlt das Magazin
  - english: Cross off from the left. The first unmarked box is the current value.
    local: Von links abstreichen. Das erste freie Kästchen ist der aktuelle Wert.
  - english: "a class {} beam would weigh the same with {} arcs"
    local: "ein Strahl der Klasse {} wöge mit {} Sektoren ebenso viel"
  - english: a weapon's arcs should lie side by side
    local: die Sektoren einer Waffe sollten nebeneinander liegen
  - english: standard
    local: Standard
  - english: interceptor
    local: Abfang
  - english: attack
    local: Angriff
  - english: torpedo
    local: Torpedo
  - english: half
    local: halb
  - english: Main drive
    local: Hauptantrieb
  - english: FTL drive
    local: FTL-Antrieb
  - english: Screen generator
    local: Schirmgenerator
  - english: Fire control
    local: Feuerleitung
  - english: Area-defence fire control
    local: Bereichsfeuerleitung
  - english: Pulse torpedo
    local: Pulstorpedo
  - english: Submunition pack
    local: Submunition
  - english: Salvo rack
    local: Salvengestell
  - english: Salvo launcher
    local: Salvenwerfer
  - english: Magazine
    local: Magazin
  - english: Hold
    local: Laderaum
  - english: A drive's first hit halves its thrust.
    local: Der erste Treffer halbiert den Schub eines Antriebs.
  - english: A group with none left cannot attack.
    local: Eine Gruppe ohne Ausdauer kann nicht angreifen.
  - english: ADS
    local: ADS
  - english: Antimatter
    local: Antimaterie
  - english: Armour 2
    local: Panzerung 2
  - english: Armour 3
    local: Panzerung 3
  - english: Armour 4
    local: Panzerung 4
  - english: Armour 5
    local: Panzerung 5
  - english: Armour 6
    local: Panzerung 6
  - english: Artillery
    local: Artillerie
  - english: Assault shuttles
    local: Sturmfähren
  - english: Beam dice
    local: Strahlwürfel
  - english: Beta arcs
    local: Beta-Sektoren
  - english: "Boarding {}"
    local: "Entern {}"
  - english: Bridge
    local: Brücke
  - english: Cloaking device
    local: Tarngerät
  - english: Cloaking field
    local: Tarnfeld
  - english: Core systems (optional)
    local: Kernsysteme (optional)
  - english: Small craft
    local: Kleinschiffe
  - english: Layered armour
    local: Schichtpanzerung
  - english: Regenerating armour
    local: Regenerierende Panzerung
  - english: Piercing damage
    local: Durchschlagender Schaden
  - english: "Costed in CPV ({} in plain points)"
    local: "Kosten in CPV ({} in einfachen Punkten)"
  - english: "Mass {}, Thrust {}"
    local: "Masse {}, Schub {}"
  - english: Core systems
    local: Kernsysteme
  - english: Core
    local: Kern
  - english: Decoy
    local: Täuschkörper
  - english: Defences and sensors
    local: Abwehr und Sensoren
  - english: "ECM {}"
    local: "ECM {}"
  - english: ECM
    local: ECM
  - english: EMP
    local: EMP
  - english: Each fires once.
    local: Jede feuert einmal.
  - english: Endurance
    local: Ausdauer
  - english: Fighter rack
    local: Jägergestell
  - english: Flaw
    local: Mangel
  - english: Fusion
    local: Fusion
  - english: Gatling
    local: Gatling
  - english: Grapeshot
    local: Kartätsche
  - english: Graser fighters
    local: Graserjäger
  - english: Graser
    local: Graser
  - english: Gravitic
    local: Gravitik
  - english: Gunboat rack
    local: Bootsgestell
  - english: Gunboats
    local: Kanonenboote
  - english: Heavy graser
    local: Schwerer Graser
  - english: Holofield
    local: Holofeld
  - english: K-gun
    local: K-Geschütz
  - english: K-guns
    local: K-Geschütze
  - english: Kinetic penetrator packs
    local: Wuchtgeschosspakete
  - english: Launch tube
    local: Startröhre
  - english: Launchers
    local: Werfer
  - english: Life support
    local: Lebenserhalt
  - english: Light attack fighters
    local: Leichte Angriffsjäger
  - english: Light fighters
    local: Leichte Jäger
  - english: Light interceptors
    local: Leichte Abfangjäger
  - english: MKP fighters
    local: MKP-Jäger
  - english: MKP
    local: MKP
  - english: Marines
    local: Infanterie
  - english: "Mass {}, CPV {}"
    local: "Masse {}, CPV {}"
  - english: Meson
    local: Meson
  - english: Minelayer
    local: Minenleger
  - english: Minesweeper
    local: Minenräumer
  - english: Missile fighters
    local: Raketenjäger
  - english: Missiles and rockets
    local: Flugkörper und Raketen
  - english: Multi-role fighters
    local: Mehrzweckjäger
  - english: Needle
    local: Nadel
  - english: Nova cannon
    local: Novakanone
  - english: Orders
    local: Befehle
  - english: Other systems
    local: Weitere Systeme
  - english: Particle
    local: Partikel
  - english: Parties
    local: Trupps
  - english: Partly streamlined
    local: Teils stromlinienförmig
  - english: Phaser
    local: Phaser
  - english: Plasma bolt
    local: Plasmageschoss
  - english: Plasma bolts
    local: Plasmageschosse
  - english: Plasma bomb
    local: Plasmabombe
  - english: Plasma fighters
    local: Plasmajäger
  - english: Plasma
    local: Plasma
  - english: Power
    local: Reaktor
  - english: Protected flaw
    local: Geschützter Mangel
  - english: Pulser
    local: Pulser
  - english: Pulsers
    local: Pulser
  - english: Reflex field
    local: Reflexfeld
  - english: Repair party
    local: Reparaturtrupp
  - english: Repairs
    local: Reparaturen
  - english: Rocket
    local: Rakete
  - english: Rockets
    local: Raketen
  - english: Scattergun
    local: Streukanone
  - english: Scatterguns
    local: Streukanonen
  - english: Scatterpack
    local: Streupaket
  - english: Sensors
    local: Sensoren
  - english: Setting
    local: Einstellung
  - english: Shroud
    local: Schleier
  - english: Singularity
    local: Singularität
  - english: Spinal beam
    local: Kielstrahl
  - english: Spinal plasma
    local: Kielplasma
  - english: Stealth field
    local: Stealthfeld
  - english: "Stealth hull {}"
    local: "Stealthrumpf {}"
  - english: Streamlined
    local: Stromlinienförmig
  - english: Submunition packs
    local: Submunition
  - english: Submunition
    local: Submunition
  - english: Suicide charge
    local: Sprengladung
  - english: "Tenders {}"
    local: "Tender {}"
  - english: The ship is a hulk after a die of turns.
    local: Nach einem Würfel Runden ist das Schiff ein Wrack.
  - english: Transporter
    local: Transporter
  - english: Turret
    local: Turm
  - english: "Turret, facing {}"
    local: "Turm, Richtung {}"
  - english: Wave gun
    local: Wellenkanone
  - english: ace
    local: Ass
  - english: advanced
    local: verbessert
  - english: area
    local: Bereich
  - english: capital ship
    local: Großkampfschiff
  - english: catapult
    local: Katapult
  - english: extended
    local: große Reichweite
  - english: flare
    local: Fackel
  - english: heavy
    local: schwer
  - english: high-intensity
    local: hohe Intensität
  - english: long
    local: lang
  - english: medium
    local: mittel
  - english: robot
    local: Roboter
  - english: screened
    local: mit Schirm
  - english: short
    local: kurz
  - english: "tows {}"
    local: "schleppt {}"
  - english: turkey
    local: Stümper
  - english: two-stage
    local: zweistufig
  - english: "Fighter group ({})"
    local: "Jägergruppe ({})"
  - english: Gunboat squadron
    local: Kanonenbootstaffel
  - english: Gunboat
    local: Kanonenboot
  - english: "there is no gunboat squadron {}"
    local: "es gibt keine Kanonenbootstaffel {}"
  - english: Vapour shroud
    local: Dampfschleier
  - english: Area defence system
    local: Bereichsabwehrsystem
  - english: Heavy missile
    local: Schwerer Flugkörper
  - english: Mass of weapons
    local: Masse der Waffen
  - english: a ship's mass should be from 5 to 300
    local: die Masse eines Schiffs sollte zwischen 5 und 300 liegen
  - english: "a mass of {} should have {} hull boxes"
    local: "eine Masse von {} sollte {} Rumpfkästchen haben"
  - english: light interceptor
    local: leicht, Abfang
  - english: light attack
    local: leicht, Angriff
  - english: assault
    local: Sturm
  - english: missile
    local: Flugkörper
  - english: multi-role
    local: Mehrzweck
  - english: graser
    local: Graser
  - english: plasma
    local: Plasma
  - english: beam
    local: Strahl
  - english: needle
    local: Nadel
  - english: submunition
    local: Submunition
  - english: rocket
    local: Rakete
  - english: gatling
    local: Gatling
  - english: scatterpack
    local: Streupaket
  - english: plasma bomb
    local: Plasmabombe
  - english: Antimatter missile
    local: Antimaterieflugkörper
  - english: Rocket pod
    local: Raketenwerfer
  - english: Boarding-torpedo launcher
    local: Entertorpedowerfer
  - english: Boarding-torpedo magazine
    local: Entertorpedomagazin
  - english: Orbital artillery
    local: Orbitalartillerie
  - english: Kinetic penetrator pack
    local: Wuchtgeschosspaket
  - english: Plasma bolt launcher
    local: Plasmawerfer
  - english: EMP projector
    local: EMP-Projektor
  - english: Gravitic gun
    local: Gravitationsgeschütz
  - english: Plasma cannon
    local: Plasmakanone
  - english: Needle beam
    local: Nadelstrahl
  - english: Gatling battery
    local: Gatlingbatterie
  - english: Twin particle array
    local: Zwillingspartikelwerfer
  - english: Meson projector
    local: Mesonenprojektor
  - english: Fusion array
    local: Fusionswerfer
  - english: "no weapon is in turret {}"
    local: "in Turm {} ist keine Waffe"
  - english: Spinal singularity
    local: Kielsingularität
  - english: "there is no turret {}"
    local: "es gibt keinen Turm {}"
  - english: A hangar that fails loses the fighters inside, and recovers none.
    local: Ein ausgefallener Hangar verliert die Jäger darin und nimmt keine mehr auf.
  - english: A heavy missile and a rocket pod each fire once. Point defence kills a heavy missile on 5+.
    local: Schwere Flugkörper und Raketenwerfer feuern je einmal. Punktverteidigung zerstört einen schweren Flugkörper bei 5+.
  - english: A hit does the gun's class in piercing damage. Double that if a second die is the class or less, but never on a 6. A short gun's range goes in steps of 4, and a long gun's in steps of 9.
    local: Ein Treffer macht die Klasse als durchschlagenden Schaden. Er zählt doppelt, wenn ein zweiter Würfel höchstens die Klasse zeigt, nie bei 6. Kurze Geschütze zählen in Stufen von 4, lange in Stufen von 9.
  - english: A launcher spends one load a turn from its own magazine. A rack fires once.
    local: Ein Werfer verbraucht je Runde eine Ladung aus seinem Magazin. Ein Gestell feuert einmal.
  - english: A turn of combat, a second move or an evasion takes 1 endurance. A graser or plasma shot takes 2.
    local: Eine Runde Kampf, ein zweiter Zug oder ein Ausweichen kostet 1 Ausdauer. Ein Graser- oder Plasmaschuss kostet 2.
  - english: At the turn's end, roll for each lost box marked R. It is back on 5+, and gone for good on a 1.
    local: Am Rundenende für jedes verlorene Kästchen mit R würfeln. Bei 5+ ist es zurück, bei 1 für immer weg.
  - english: Each 6 from point defence takes one class off the bolt.
    local: Jede 6 der Punktverteidigung nimmt dem Geschoss eine Klasse.
  - english: Each star that is left is a party. Roll once for each system.
    local: Jeder verbliebene Stern ist ein Trupp. Je System einmal würfeln.
  - english: Each system rolls one beam die for its kills. A class 1 beam kills one on 5+. Both roll sixes again.
    local: Jedes System würfelt einen Strahlwürfel für seine Abschüsse. Ein Strahl der Klasse 1 trifft einen bei 5+. Beide würfeln Sechsen erneut.
  - english: If several rows go at once, roll for the last, and add 1 for each of the others. Sensors add 1, and core systems take 1 off.
    local: Gehen mehrere Reihen zugleich, für die letzte würfeln und für jede andere 1 addieren. Sensoren addieren 1, Kernsysteme ziehen 1 ab.
  - english: It explodes on 5+ at each turn's end, after repairs, unless it is dumped. Then the ship drifts.
    local: Er explodiert an jedem Rundenende nach den Reparaturen bei 5+, wenn er nicht abgeworfen wird. Dann treibt das Schiff.
  - english: It fires every other turn, to range 30, and strikes all within 6.
    local: Es feuert jede zweite Runde bis Entfernung 30 und trifft alles im Umkreis von 6.
  - english: One shot, to range 12. One beam die gives the hits, and each does 4 piercing damage.
    local: Ein Schuss, bis Entfernung 12. Ein Strahlwürfel gibt die Treffer, und jeder macht 4 durchschlagenden Schaden.
  - english: One shot. It kills a die of fighters or missiles, or half as many heavy fighters, rounded up. Against a ship or a bolt it rolls one beam die.
    local: Ein Schuss. Sie zerstört einen Würfel Jäger oder Flugkörper, schwere Jäger zur Hälfte, aufgerundet. Gegen ein Schiff oder Geschoss würfelt sie einen Strahlwürfel.
  - english: One shot. It kills a die of fighters or missiles, or half as many heavy fighters, rounded up. Against a ship or a bolt within 6 it rolls one beam die, and sixes again.
    local: Ein Schuss. Sie zerstört einen Würfel Jäger oder Flugkörper, schwere Jäger zur Hälfte, aufgerundet. Gegen ein Schiff oder Geschoss bis 6 würfelt sie einen Strahlwürfel, Sechsen erneut.
  - english: One shot. Roll sixes again. Standard screens do not count.
    local: Ein Schuss. Sechsen erneut würfeln. Normale Schirme zählen nicht.
  - english: Out of control for a die of turns, or for good on a 6. It holds its course and speed, and cannot fire or launch.
    local: Einen Würfel Runden außer Kontrolle, bei 6 für immer. Es hält Kurs und Tempo und kann weder feuern noch starten.
  - english: Piercing damage takes one box of each layer, and the rest goes to the hull.
    local: Durchschlagender Schaden nimmt ein Kästchen jeder Schicht, der Rest geht in den Rumpf.
  - english: Place the marker within 24, or 36 if extended. It attacks the nearest enemy within 6.
    local: Den Marker bis 24 legen, mit großer Reichweite bis 36. Er greift den nächsten Feind im Umkreis von 6 an.
  - english: Roll a die for the missiles, and take off those shot down. Each does a die of semi-piercing damage.
    local: Einen Würfel für die Flugkörper würfeln und die abgeschossenen abziehen. Jeder macht einen Würfel halb durchschlagenden Schaden.
  - english: Roll a die of damage for each class, and take 1 off each for every level of screen.
    local: Je Klasse einen Würfel Schaden würfeln, und von jedem 1 je Schirmstufe abziehen.
  - english: S1+2 turns one point to starboard and adds 2 to the speed. Starboard adds to the course, and port takes from it.
    local: S1+2 dreht einen Strich nach Steuerbord und erhöht das Tempo um 2. Steuerbord (S) erhöht den Kurs, Backbord (P) senkt ihn.
  - english: Semi-piercing damage takes half, rounded up, from the outer layer, and the rest from the next or the hull.
    local: Halb durchschlagender Schaden nimmt die Hälfte, aufgerundet, von der äußeren Schicht, den Rest von der nächsten oder vom Rumpf.
  - english: Set it before the battle. Roll sixes again. It can give one die of point defence instead.
    local: Vor der Schlacht einstellen. Sechsen erneut würfeln. Er kann stattdessen einen Würfel Punktverteidigung geben.
  - english: The outermost layer goes first. Each beam die that is rolled again strikes one layer deeper.
    local: Die äußerste Schicht geht zuerst. Jeder erneut gewürfelte Strahlwürfel trifft eine Schicht tiefer.
  - english: Turns and changes of speed share the thrust. Half of it, rounded down, may turn, or all with an advanced drive.
    local: Drehungen und Tempowechsel teilen sich den Schub. Die Hälfte, abgerundet, darf drehen, bei verbessertem Antrieb alles.
  - english: each gunboat squadron that is not FTL needs a rack to itself
    local: jede Kanonenbootstaffel ohne FTL braucht ein eigenes Gestell
  - english: a gunboat squadron should have from 1 to 6 gunboats
    local: eine Kanonenbootstaffel sollte 1 bis 6 Boote haben
  - english: a flawed design should have a mass of 60 or more
    local: ein mangelhafter Entwurf sollte eine Masse von 60 oder mehr haben
  - english: a boarding-torpedo launcher has no magazine to feed it
    local: einem Entertorpedowerfer fehlt das Magazin
  - english: it has more repair parties or marines than its crew and holds have room for
    local: es hat mehr Reparaturtrupps oder Infanterie, als Besatzung und Laderäume fassen
  - english: "it has more turrets than its mass allows, which is {}"
    local: "es hat mehr Türme, als seine Masse erlaubt, nämlich {}"
  - english: "it has more plasma bolt launchers than its mass allows, which is {}"
    local: "es hat mehr Plasmawerfer, als seine Masse erlaubt, nämlich {}"
  - english: "its spinal mounts weigh more than its mass allows, which is {}"
    local: "seine Kielwaffen wiegen mehr, als seine Masse erlaubt, nämlich {}"
  # A battle in play, and more advice
  - english: "At this turn's end, cross off {}."
    local: "Am Ende dieser Runde abstreichen: {}."
  - english: "{}, until the end of turn {}."
    local: "{}, bis zum Ende von Runde {}."
  - english: "Ready on turn {}."
    local: "Bereit in Runde {}."
  - english: "This turn {} launched and {} landed."
    local: "In dieser Runde {} gestartet und {} gelandet."
  - english: "a squadron's beams should be shorter than a ship's, and the navy's longest is {}″"
    local: "die Strahlen einer Staffel sollten kürzer sein als die eines Schiffs; der längste der Marine reicht {}″"
  - english: "with no damage {} is out before the game starts, so it is listed as lost"
    local: "auch ohne Schaden fällt {} schon vor dem Spiel aus und wird als verloren geführt"
