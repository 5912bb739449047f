# Spanish, translated by a language model and not checked by a native speaker.
name: Español
decimal: comma  # or point
thousands: point  # comma, point, space, apostrophe or none
phrases:
  # Page heads
  - english: Roster
    local: Lista de flota
  - english: Record sheets
    local: Hojas de control
  - english: Markers
    local: Marcadores
  - english: Quick reference
    local: Referencia rápida
  - english: Comparison
    local: Comparación
  - english: Order of battle
    local: Orden de batalla
  - english: game pack
    local: paquete de juego
  - english: "blank {}"
    local: "{} en blanco"
  - english: "(continued)"
    local: "(continuación)"
  - english: "{} vs {}"
    local: "{} contra {}"
  - english: "{} or {}"
    local: "{} o {}"
  - english: knocked out
    local: fuera de servicio
  - english: "{} #{}"
    local: "{} n.º {}"
  - english: "{}: {}"
    local: "{}: {}"
  - english: "{} pts"
    local: "{} ptos."
  - english: Form C
    local: Hoja C
  - english: Form D
    local: Hoja D
  - english: Form E
    local: Hoja E
  - english: Packed
    local: Compacta
  - english: Ship cards
    local: Cartas de nave
  # Records
  - english: Crew
    local: Tripulación
  - english: Propulsion
    local: Propulsión
  - english: Targeting
    local: Puntería
  - english: Movement
    local: Movimiento
  - english: Shields
    local: Escudos
  - english: CAG
    local: CAG
  - english: Beam
    local: Rayo
  - english: Torps
    local: Torp.
  - english: Flight deck
    local: Cubierta
  - english: Extra
    local: Extra
  - english: Fighter
    local: Caza
  - english: Missile
    local: Misil
  - english: Warheads
    local: Ojivas
  - english: Torpedo
    local: Torpedo
  - english: Crew and CAG
    local: Tripulación y CAG
  - english: Craft
    local: Aparato
  - english: Deck hits
    local: Impactos en cubierta
  - english: Landed
    local: Aterrizado
  - english: Rearming
    local: Rearmando
  - english: Ready
    local: Listo
  - english: "Monster ship. Installations: {}, targets: {}"
    local: "Nave monstruo. Instalaciones: {}, blancos: {}"
  - english: Installation
    local: Instalación
  - english: Target
    local: Blanco
  - english: Squadron
    local: Escuadrón
  - english: Volley
    local: Andanada
  - english: Squadron or volley
    local: Escuadrón o andanada
  - english: Boarding
    local: Abordaje
  - english: out
    local: fuera
  - english: capacity
    local: plazas
  - english: Front
    local: Proa
  - english: Left
    local: Izq.
  - english: Right
    local: Der.
  - english: Rear
    local: Popa
  - english: Steering
    local: Timón
  - english: now
    local: ahora
  - english: hits left
    local: impactos restantes
  - english: "Aboard ({} of {})"
    local: "A bordo ({} de {})"
  - english: Aboard
    local: A bordo
  - english: Starts aboard
    local: Empieza a bordo de
  - english: Conditions
    local: Estados
  - english: Group
    local: Grupo
  - english: Notes
    local: Notas
  - english: Name
    local: Nombre
  - english: Design
    local: Clase
  - english: Type
    local: Tipo
  - english: Fleet
    local: Flota
  - english: No unit is active
    local: Ninguna unidad está activa
  - english: Cross off from the left. The first unmarked box is the current value; on Propulsion, the speed.
    local: Tacha desde la izquierda. La primera casilla libre es el valor actual; en Propulsión, la velocidad.
  - english: Hull
    local: Casco
  - english: Hull / launch
    local: Casco / lanzar
  - english: hull left
    local: casco restante
  - english: DEF
    local: DEF
  - english: "OFF"
    local: "OFF"
  - english: DV
    local: DV
  - english: Move
    local: Mov.
  - english: Fuel
    local: Combustible
  - english: Fuel left
    local: Comb. restante
  - english: if hit
    local: si hay impacto
  - english: Critical
    local: Crítico
  - english: Halved
    local: A la mitad
  - english: Skill
    local: Pericia
  - english: Gadget
    local: Artilugio
  - english: "explodes on 4+, or drifts"
    local: "explota con 4+, o queda a la deriva"
  - english: "at {}"
    local: "a {}"
  - english: "{} at {},  {} at {}"
    local: "{} a {},  {} a {}"
  - english: destroys it
    local: destruye la unidad
  - english: the first halves its values, the second destroys it
    local: el primero reduce sus valores a la mitad, el segundo la destruye
  - english: Cross off from the left. The first unmarked box is the current value. Ranges are in hexes.
    local: Tacha desde la izquierda. La primera casilla libre es el valor actual. Alcances en hexágonos.
  - english: mecha
    local: meca
  - english: fighter
    local: caza
  - english: destroid
    local: destroide
  - english: cruiser
    local: crucero
  - english: escort
    local: escolta
  # Reference tables
  - english: Hit table
    local: Tabla de impactos
  - english: Special damage
    local: Daño especial
  - english: d10
    local: d10
  - english: Copy it from your rulebook
    local: Cópiala del reglamento
  - english: Turn sequence
    local: Secuencia de turno
  - english: Diplomacy
    local: Diplomacia
  - english: Initiative
    local: Iniciativa
  - english: Power up shields
    local: Activar los escudos
  - english: One side moves, then the other
    local: Un bando mueve, luego el otro
  - english: One side fires, then the other
    local: Un bando dispara, luego el otro
  - english: Rams and close assault
    local: Embestidas y asaltos
  - english: Apply all damage, including that from Dweasel diplomacy and missiles
    local: Aplicar todo el daño, incluido el de la diplomacia Dweasel y los misiles
  - english: The order is inferred; only step 7 is confirmed.
    local: El orden es deducido; solo el paso 7 está confirmado.
  - english: "Hit odds: % for each die"
    local: "Probabilidad: % por dado"
  - english: A die hits at or below its to-hit, and gets through on a d10 above the shields. A torpedo hit does three dice of damage.
    local: Un dado impacta si no supera su valor de impacto, y atraviesa con un d10 mayor que los escudos. Un torpedo que impacta hace tres dados de daño.
  - english: Ramming and bridge hits
    local: Embestidas e impactos al puente
  - english: The rammer takes 10 hits and the rammed ship 3, on the normal table, not special damage.
    local: Quien embiste sufre 10 impactos y el embestido 3, en la tabla normal, no como daño especial.
  - english: Shields do not count against rams, close assault or diplomacy.
    local: Los escudos no cuentan contra embestidas, asaltos ni diplomacia.
  - english: Targeting decides ramming and diplomacy. Several ships may add their CAG against one.
    local: La puntería decide embestidas y diplomacia. Varias naves pueden sumar su CAG contra una.
  - english: Ships in contact may pass over or under each other on their next move.
    local: Las naves en contacto pueden pasar una por encima o por debajo de otra en su siguiente movimiento.
  - english: A ship with a bridge hit repeats its last move for one turn.
    local: Una nave con impacto al puente repite su último movimiento durante un turno.
  - english: Reading a record
    local: Cómo leer una hoja
  - english: A ship is out when its crew, propulsion or targeting reaches 0.
    local: Una nave queda fuera cuando su tripulación, propulsión o puntería llega a 0.
  - english: Each propulsion box shows the speed while it is the first unmarked one.
    local: La primera casilla libre de propulsión indica la velocidad.
  - english: "Front, left, right and rear each cover 180°."
    local: "Proa, izquierda, derecha y popa cubren 180° cada una."
  - english: Each torpedo fires once.
    local: Cada torpedo se dispara una vez.
  - english: Carrier operations
    local: Operaciones de portanaves
  - english: Each turn
    local: Por turno
  - english: "4 squadrons may launch and 4 may land. A planet has no limit."
    local: Pueden despegar 4 escuadrones y aterrizar 4. Un planeta no tiene límite.
  - english: Launch
    local: Despegue
  - english: In contact, after the carrier moves, facing its way (away from a station). May act at once.
    local: En contacto, tras mover el portanaves, en su dirección (alejándose de una estación). Puede actuar ya.
  - english: Land
    local: Aterrizaje
  - english: "Needs contact, room and 1″ of move left; at any point in the carrier's move."
    local: "Requiere contacto, sitio y 1″ de movimiento restante; en cualquier punto del movimiento del portanaves."
  - english: Rearm
    local: Rearme
  - english: Land, rearm next turn, launch with torpedoes the turn after. Any sooner reloads nothing.
    local: Aterrizar, rearmar al turno siguiente y despegar con torpedos al otro. Antes no se recarga nada.
  - english: Hit table 6
    local: Impacto 6
  - english: "Flight deck: capacity −4; fighters over it are lost."
    local: "Cubierta: −4 plazas; los cazas que sobren se pierden."
  - english: Fighters aboard die with their carrier.
    local: Los cazas a bordo mueren con su portanaves.
  - english: Squadron damage
    local: Daño a escuadrones
  - english: Take hits in the way that costs least.
    local: Reparte los impactos como menos cueste.
  - english: A crew or propulsion hit removes one fighter with its share of beams and torpedoes; spent ones count.
    local: Un impacto a tripulación o propulsión retira un caza con su parte de rayos y torpedos; los gastados cuentan.
  - english: One torpedo's hits may all fall on one fighter; a beam's fall on different ones.
    local: Los impactos de un torpedo pueden caer todos en un caza; los de un rayo caen en cazas distintos.
  - english: A bridge, fuel or magazine hit destroys exactly one fighter.
    local: Un impacto al puente, combustible o polvorín destruye exactamente un caza.
  - english: "House rule: missiles"
    local: "Regla casera: misiles"
  - english: Each missile rams. A miss is lost; a hit scores all its torpedoes, with no to-hit or shield roll.
    local: Cada misil embiste. Si falla, se pierde; si acierta, impactan todos sus torpedos, sin tirada de impacto ni de escudos.
  - english: They hit in the movement phase; the damage is applied at the turn's end.
    local: Impactan en la fase de movimiento; el daño se aplica al final del turno.
  - english: A crew or propulsion hit removes one. Two fill a fighter's hangar space.
    local: Un impacto a tripulación o propulsión retira uno. Dos ocupan la plaza de un caza.
  - english: "House rule: boarding torpedoes"
    local: "Regla casera: torpedos de abordaje"
  - english: They move and ram as missiles, do no ram damage, stick, and fight close assault each turn.
    local: Mueven y embisten como misiles, sin daño de embestida, se adhieren y asaltan cada turno.
  - english: Crew and CAG fall together. A ship whose crew they wipe out is removed at the turn's end.
    local: Tripulación y CAG bajan juntos. Una nave cuya tripulación aniquilen se retira al final del turno.
  - english: "House rule: reduced bridge hits"
    local: "Regla casera: impactos al puente reducidos"
  - english: "A bridge hit does 1–5: roll a d10, less 5 if over 5."
    local: "Un impacto al puente hace 1–5: tira un d10 y resta 5 si pasa de 5."
  - english: Each player rolls a die; ties roll again.
    local: Cada jugador tira un dado; los empates se repiten.
  - english: From the highest down, each moves one unit in turn, until all units have moved.
    local: De mayor a menor, cada uno mueve una unidad por turno, hasta que todas hayan movido.
  - english: Movement and fuel
    local: Movimiento y combustible
  - english: Units have no facing. Each hex moved uses one fuel.
    local: Las unidades no tienen encaramiento. Cada hexágono gasta un combustible.
  - english: A unit that runs out is removed, unless it began with none.
    local: Una unidad que lo agota se retira, salvo que empezara sin él.
  - english: When fuel is hit, cross off Fuel left down to the new figure.
    local: Si el combustible recibe un impacto, tacha el restante hasta la nueva cifra.
  - english: A carrier refuels and rearms mecha and fighters.
    local: Un portanaves reposta y rearma mecas y cazas.
  - english: DV is strategic movement and is not used in a battle.
    local: DV es movimiento estratégico y no se usa en batalla.
  - english: Ranges in hexes
    local: Alcances en hexágonos
  - english: Full
    local: Pleno
  - english: Half
    local: Mitad
  - english: Battleship or carrier, DEF
    local: Acorazado o portanaves, DEF
  - english: Battleship or carrier, OFF
    local: Acorazado o portanaves, OFF
  - english: Others, DEF
    local: Otros, DEF
  - english: Others, OFF
    local: Otros, OFF
  - english: Nothing counts beyond. The rules give no rounding, so fleetsheet prints halves exactly.
    local: Más allá no cuenta nada. Las reglas no indican redondeo, así que fleetsheet imprime las mitades exactas.
  - english: Combat
    local: Combate
  - english: "Total the OFF and set it against the total DEF. Skill or a gadget may add to a value marked +."
    local: "Suma el OFF y compáralo con el DEF total. La pericia o un artilugio pueden sumarse a un valor con +."
  - english: Each point of excess is one damage (inferred; the rules are unfinished here).
    local: Cada punto de exceso es un daño (deducido; aquí las reglas están inacabadas).
  - english: "Each two points of excess give a critical on 4+."
    local: "Cada dos puntos de exceso dan un crítico con 4+."
  - english: "A counter shows DEF-OFF-Move, then + any skill and gadget."
    local: "Una ficha muestra DEF-OFF-Movimiento, y luego + pericia y artilugio."
  - english: A turn may hold several combats.
    local: Un turno puede tener varios combates.
  - english: "At hull 0 a ship explodes on 4+, or else drifts dead."
    local: "Con casco 0 una nave explota con 4+; si no, queda a la deriva."
  - english: Criticals and repair
    local: Críticos y reparación
  - english: Mecha, fighter
    local: Meca, caza
  - english: Destroyed.
    local: Destruido.
  - english: Destroid
    local: Destroide
  - english: The first halves all values; the second destroys it.
    local: El primero reduce todos los valores a la mitad; el segundo lo destruye.
  - english: Ship
    local: Nave
  - english: "DEF, OFF, Move or DV drops by one, or fuel is hit: unlimited becomes 50, then it halves."
    local: "DEF, OFF, Movimiento o DV baja en uno, o se alcanza el combustible: ilimitado pasa a 50, y luego a la mitad."
  - english: Repair
    local: Reparación
  - english: "A ship repairs a critical on 4+."
    local: "Una nave repara un crítico con 4+."
  - english: A unit with all its criticals spent dies. Rounding halved fuel down is fleetsheet's choice.
    local: Una unidad que agota sus críticos muere. Redondear el combustible hacia abajo es decisión de fleetsheet.
  - english: Launching
    local: Lanzamiento
  - english: Carrier
    local: Portanaves
  - english: "On 2+, launches 1d6 of one kind: mecha, fighters or destroids. It deploys destroids equal to its hull."
    local: "Con 2+, lanza 1d6 de un tipo: mecas, cazas o destroides. Despliega tantos destroides como casco tiene."
  - english: Battleship
    local: Acorazado
  - english: "On 2+, deploys 2d6 destroids."
    local: "Con 2+, despliega 2d6 destroides."
  - english: The roll rises by one for each 2 hull lost. The first unmarked hull box shows it; a dash means it cannot launch.
    local: La tirada sube en uno por cada 2 de casco perdidos. La primera casilla libre de casco la indica; un guion impide lanzar.
  # The roster
  - english: Designs and units
    local: Clases y unidades
  - english: Prop
    local: Prop.
  - english: Targ
    local: Punt.
  - english: Hangar
    local: Hangar
  - english: Weapons
    local: Armas
  - english: Each
    local: Cada una
  - english: Units
    local: Unidades
  - english: Subtotal
    local: Subtotal
  - english: Total
    local: Total
  - english: "Budget {}; {} to spare"
    local: "Presupuesto {}; sobran {}"
  - english: "Budget {}; over budget by {}"
    local: "Presupuesto {}; excedido en {}"
  - english: "aboard {}"
    local: "a bordo de {}"
  - english: Torp
    local: Torp.
  - english: front
    local: proa
  - english: left
    local: izq.
  - english: right
    local: der.
  - english: rear
    local: popa
  - english: "Missiles ×{}, warheads ×{} each"
    local: "Misiles ×{}, ojivas ×{} cada uno"
  - english: "Boarding torpedoes ×{}"
    local: "Torpedos de abordaje ×{}"
  - english: In reserve
    local: En reserva
  - english: Lost
    local: Perdidas
  - english: Code
    local: Código
  - english: Unit
    local: Unidad
  - english: Status
    local: Estado
  - english: Cost
    local: Coste
  - english: Cost breakdown, in points
    local: Desglose del coste, en puntos
  - english: Beam 1
    local: Rayo 1
  - english: Beam 2
    local: Rayo 2
  - english: Beam 3
    local: Rayo 3
  - english: Beam 4
    local: Rayo 4
  - english: Torpedoes
    local: Torpedos
  - english: Listed
    local: Lista
  - english: Refit
    local: Reforma
  - english: Computed
    local: Calculado
  - english: Stated
    local: Declarado
  - english: Groups
    local: Grupos
  - english: History
    local: Historial
  - english: Battle
    local: Batalla
  - english: Date
    local: Fecha
  - english: Result
    local: Resultado
  - english: Losses
    local: Bajas
  - english: Advice
    local: Consejos
  - english: "{} unit"
    local: "{} unidad"
  - english: "{} units"
    local: "{} unidades"
  - english: "{} point"
    local: "{} punto"
  - english: "{} points"
    local: "{} puntos"
  - english: "{} of {}"
    local: "{} de {}"
  - english: "{} in reserve"
    local: "{} en reserva"
  - english: "{} lost"
    local: "bajas: {}"
  - english: damage
    local: daño
  - english: crew
    local: tripulación
  - english: propulsion
    local: propulsión
  - english: shields
    local: escudos
  - english: movement
    local: movimiento
  - english: hull
    local: casco
  - english: "Shields: front only"
    local: "Escudos: solo proa"
  - english: "Shields: rear only"
    local: "Escudos: solo popa"
  - english: Briefing
    local: Situación
  - english: "Objective of {}"
    local: "Objetivo de {}"
  - english: The campaign so far
    local: La campaña hasta ahora
  - english: Games
    local: Partidas
  - english: Results
    local: Resultados
  - english: Units lost
    local: Unidades perdidas
  - english: Points lost
    local: Puntos perdidos
  - english: Against
    local: Contra
  - english: Player
    local: Jugador
  - english: Codes
    local: Códigos
  - english: Designs
    local: Clases
  - english: Points
    local: Puntos
  # Markers and maps
  - english: Front only
    local: Solo proa
  - english: Rear only
    local: Solo popa
  - english: No shields
    local: Sin escudos
  - english: No left turn
    local: No a la izq.
  - english: No right turn
    local: No a la der.
  - english: No turns
    local: Sin giros
  - english: Jammed left
    local: Fijo a la izq.
  - english: Jammed right
    local: Fijo a la der.
  - english: Bridge hit
    local: Puente
  - english: "−4 fighters"
    local: "−4 cazas"
  - english: Drifting
    local: A la deriva
  - english: "A counter's figures are DEF-OFF-Move, then + any skill and gadget."
    local: "Las cifras de una ficha son DEF-OFF-Movimiento, y luego + pericia y artilugio."
  - english: A general supply
    local: Reserva general
  - english: "Print at 100% (actual size), and check this ruler before you cut."
    local: "Imprime al 100 % (tamaño real) y comprueba esta regla antes de cortar."
  - english: Print on both sides, turning on the long edge.
    local: Imprime a doble cara, girando por el borde largo.
  - english: Print on both sides, turning on the short edge.
    local: Imprime a doble cara, girando por el borde corto.
  - english: Fold on the dashes and glue back to back.
    local: Dobla por la línea discontinua y pega.
  - english: Key to shortened names
    local: Nombres abreviados
  - english: This is the back of the key.
    local: Este es el reverso de la lista de nombres.
  - english: This side is left empty.
    local: Esta cara queda vacía.
  - english: Range rule
    local: Regla de alcance
  - english: glue
    local: pegar
  - english: Hold the dot over the ship, with the arrow the way the weapon faces.
    local: El punto sobre la nave, la flecha hacia donde apunta el arma.
  - english: Hex map
    local: Mapa de hexágonos
  - english: "Hexes {} mm from side to side, numbered by column and row"
    local: "Hexágonos de {} mm de lado a lado, numerados por columna y fila"
  - english: Trim on the dashes, overlap the pages and match the round marks.
    local: Recorta por la línea discontinua, solapa las páginas y haz coincidir las marcas redondas.
  - english: "joins page {}"
    local: "une con la página {}"
  # The comparison
  - english: "How even is the battle?"
    local: "¿Está igualada la batalla?"
  - english: "{} sides"
    local: "{} bandos"
  - english: Each player's share
    local: Parte de cada jugador
  - english: Side
    local: Bando
  - english: Share
    local: Parte
  - english: Strength
    local: Fuerza
  - english: Hulls (no squadrons or volleys)
    local: Naves (sin escuadrones ni andanadas)
  - english: Fire lost with one average ship
    local: Fuego perdido por nave media
  - english: Expected beam hits a turn
    local: Impactos de rayo esperados por turno
  - english: Expected hits from the one torpedo salvo
    local: Impactos esperados de la única salva de torpedos
  - english: Findings
    local: Conclusiones
  - english: "Even on points ({} against {})"
    local: "Igualados en puntos ({} contra {})"
  - english: "{} has {} points more than {}"
    local: "{} tiene {} puntos más que {}"
  - english: "{} hull"
    local: "{} nave"
  - english: "{} hulls"
    local: "{} naves"
  - english: "{}, with {} a side."
    local: "{}, con {} por bando."
  - english: "{}, but {} against {}: {}."
    local: "{}, pero {} contra {}: {}."
  - english: "{}, and it is {} against {}: {}."
    local: "{}, y son {} contra {}: {}."
  - english: "{} loses {}% of its fire with an average ship, {} {}%"
    local: "{} pierde el {} % de su fuego con una nave media, y {} el {} %"
  - english: "{} has more crew to lose: {} against {} for {}."
    local: "{} tiene más tripulación que perder: {} contra {} de {}."
  - english: Beams
    local: Rayos
  - english: "{} are even {}: {} expected hits against {}."
    local: "{} {}: igualdad, {} impactos esperados contra {}."
  - english: "{} favour {} {}: {} expected hits against {} for {}."
    local: "{1} {3}: ventaja para {2}, {4} impactos esperados contra {5} de {6}."
  - english: "{} can hang back: its beams reach {}, and those of {} do not."
    local: "{} puede mantener la distancia: sus rayos llegan a {}, y los de {} no."
  - english: "Expected hits are dice × to-hit/10 × (10 − shields)/10, with each unit turned to bring most to bear at that range, and fire spread evenly over the other side's ships and squadrons. A torpedo hit does three dice of damage. Fire is that of the beams, squadrons' included. Old damage is taken off; volleys count only in points and units."
    local: "Los impactos esperados son dados × valor de impacto/10 × (10 − escudos)/10, con cada unidad orientada del mejor modo para ese alcance y el fuego repartido por igual entre las naves y escuadrones rivales. Un torpedo que impacta hace tres dados de daño. El fuego es el de los rayos, incluidos los de los escuadrones. Se descuenta el daño anterior; las andanadas solo cuentan en puntos y unidades."
  - english: Total OFF by range in hexes
    local: OFF total por alcance en hexágonos
  - english: Total DEF by range in hexes
    local: DEF total por alcance en hexágonos
  - english: Totals count every active unit, launched or not, with old damage taken off and no skill added.
    local: Los totales cuentan cada unidad activa, lanzada o no, descontando el daño anterior y sin sumar pericia.
  - english: units
    local: unidades
  - english: OFF at 1 hex
    local: OFF a 1 hexágono
  - english: DEF at 1 hex
    local: DEF a 1 hexágono
  - english: OFF at 8 hexes
    local: OFF a 8 hexágonos
  - english: "Even on {}: {} against {}."
    local: "Igualados en {}: {} contra {}."
  - english: "{} has more {}: {} against {} for {}."
    local: "{} tiene más {}: {} contra {} de {}."
  # Advice
  - english: super-battleship
    local: superacorazado
  - english: battleship
    local: acorazado
  - english: battle-cruiser
    local: crucero de batalla
  - english: carrier
    local: portanaves
  - english: "yes"
    local: sí
  - english: "no"
    local: "no"
  - english: light
    local: ligero
  - english: super
    local: súper
  - english: light carrier
    local: portanaves ligero
  - english: super carrier
    local: superportanaves
  - english: heavy cruiser
    local: crucero pesado
  - english: light cruiser
    local: crucero ligero
  - english: destroyer
    local: destructor
  - english: frigate
    local: fragata
  - english: corvette
    local: corbeta
  - english: fighter squadron
    local: escuadrón de cazas
  - english: small station
    local: estación pequeña
  - english: medium station
    local: estación mediana
  - english: large station
    local: estación grande
  - english: front right
    local: proa derecha
  - english: rear right
    local: popa derecha
  - english: rear left
    local: popa izquierda
  - english: front left
    local: proa izquierda
  - english: "{} {} is high for a {}; the ground rules stop at {}"
    local: "{} {} es mucho para el tipo {}; las pautas de diseño llegan a {}"
  - english: "shields 10 cannot be beaten; the ground rules for a {} stop at {}"
    local: "unos escudos de 10 son insuperables; las pautas de diseño del tipo {} llegan a {}"
  - english: a station does not move; its movement should be 0
    local: una estación no se mueve; su movimiento debería ser 0
  - english: "to-hit {} is outside the usual {} or {}"
    local: "el valor de impacto {} se sale del {} o {} habitual"
  - english: "a station's weapons should bear 360, not {}"
    local: "las armas de una estación deberían cubrir 360, no {}"
  - english: "no weapon covers its {}; add a battery there, or make one 360"
    local: "ningún arma cubre su {}; añade ahí una batería, o pon una a 360"
  - english: it is unarmed, so no weapon covers any arc
    local: no tiene armas, así que no cubre ningún arco
  - english: "a carrier's beams should be at least {}″ shorter than the navy's longest heavy-cruiser beam, which is {}″"
    local: "los rayos de un portanaves deberían ser al menos {}″ más cortos que el rayo más largo de un crucero pesado de la armada, que es de {}″"
  - english: "a carrier should have no more torpedoes than the navy's best heavy cruiser, which has {}"
    local: "un portanaves no debería llevar más torpedos que el mejor crucero pesado de la armada, que lleva {}"
  - english: "its size is {}, but at {} points it would be a {} carrier in this navy"
    local: "su tamaño es {}, pero con {} puntos sería de tamaño {} en esta armada"
  - english: "the fleet costs {} points, {} over its budget of {}"
    local: "la flota cuesta {} puntos, {} más que su presupuesto de {}"
  - english: "{} squadrons have no carrier, station or planet to come from; add one"
    local: "los escuadrones {} no tienen portanaves, estación ni planeta del que salir; añade uno"
  - english: "{} volleys have nothing to launch them; add a carrier, or give a ship a hangar"
    local: "nada puede lanzar las andanadas {}; añade un portanaves, o da un hangar a una nave"
  - english: "{} fighters"
    local: "{} cazas"
  - english: "craft that take the room of {} fighters"
    local: "aparatos que ocupan el sitio de {} cazas"
  - english: "the fleet has {}, room for {} and no planet; add a carrier, station or planet"
    local: "la flota tiene {}, sitio para {} y ningún planeta; añade un portanaves, una estación o un planeta"
  - english: "the side has {}, room for {} and no planet; add a carrier, station or planet"
    local: "el bando tiene {}, sitio para {} y ningún planeta; añade un portanaves, una estación o un planeta"
  - english: "the cap on a volley's targeting is {}; write {} or less"
    local: "la puntería de una andanada es como mucho {}; escribe {} o menos"
  - english: "the cap on a volley's targeting is {}, as it is at most {} above the {} of the fleet's best ship or squadron; write {} or less"
    local: "la puntería de una andanada es como mucho {}, es decir, {} por encima del {} de la mejor nave o escuadrón de la flota; escribe {} o menos"
  - english: "{} is not in force: it needs every ship to start with crew {} or less, and {} of {} has {}"
    local: "{} no se aplica: cada nave debe empezar con tripulación {} o menos, y {} de {} tiene {}"
  - english: "with this damage {} is out before the game starts, so it is listed as lost"
    local: "con este daño, {} queda fuera antes de empezar, y figura como baja"
  - english: "{} is lost with {}, which it is aboard; if it got away, change aboard"
    local: "{} se pierde con {}, que lo lleva a bordo; si escapó, cambia aboard"
  - english: "the history has {} among its losses, but it is still active; mark it lost, or change the history"
    local: "el historial cuenta a {} entre las bajas, pero sigue en activo; márquela como perdida o cambie el historial"
  - english: "{} carries {} destroids, more than its hull of {}"
    local: "{} lleva {} destroides, más que su casco de {}"
  - english: "{} replaces an included design of the same name"
    local: "{} sustituye a una clase incluida del mismo nombre"
  - english: "an included file's {} do not apply, as only designs and tables are included; copy them to this file to use them"
    local: "los {} de un archivo incluido no se aplican, pues solo se incluyen clases y tablas; cópialos a este archivo"
  - english: "{} is read as one item; put plain commas between several, or one in quotes"
    local: "{} se lee como un solo elemento; separa varios con comas normales, o ponlo entre comillas"
  # Full Thrust, and games of your own
  - english: Full Thrust
    local: Full Thrust
  - english: freighter
    local: carguero
  - english: Mass
    local: Masa
  - english: Armour
    local: Blindaje
  - english: Thrust
    local: Empuje
  - english: Screens
    local: Pantallas
  - english: Screen
    local: Pantalla
  - english: Drives
    local: Motores
  - english: Systems
    local: Sistemas
  - english: Hangars
    local: Hangares
  - english: Fighters
    local: Cazas
  - english: Interceptors
    local: Interceptores
  - english: Attack fighters
    local: Cazas de ataque
  - english: Torpedo fighters
    local: Torpederos
  - english: fast
    local: rápidos
  - english: long-range
    local: largo alcance
  - english: "Cargo {}"
    local: "Carga {}"
  - english: "Passengers {}"
    local: "Pasajeros {}"
  - english: "Troops {}"
    local: "Tropas {}"
  - english: "Boats {}"
    local: "Botes {}"
  - english: Submun.
    local: Submun.
  - english: Rack
    local: Bastidor
  - english: "Launcher {}"
    local: "Lanzador {}"
  - english: "Magazine {}"
    local: "Pañol {}"
  - english: FTL
    local: FTL
  - english: FCS
    local: Dir. tiro
  - english: ADFC
    local: ADFC
  - english: PDS
    local: PDS
  - english: Salvo
    local: Salva
  - english: Salvoes
    local: Salvas
  - english: Turn
    local: Turno
  - english: Order
    local: Orden
  - english: Course
    local: Rumbo
  - english: Speed
    local: Velocidad
  - english: Roll
    local: Tirada
  - english: Range
    local: Alcance
  - english: points
    local: puntos
  - english: "Beam {} ({})"
    local: "Rayo {} ({})"
  - english: "Pulse torpedo ({})"
    local: "Torpedo de pulso ({})"
  - english: "Submunition pack ({})"
    local: "Submuniciones ({})"
  - english: "Salvo rack ({})"
    local: "Bastidor de salva ({})"
  - english: "Salvo launcher ({})"
    local: "Lanzador de salvas ({})"
  - english: "Magazine ({})"
    local: "Pañol ({})"
  - english: Fighter group
    local: Grupo de cazas
  - english: Fighter groups
    local: Grupos de cazas
  - english: Point defence
    local: Defensa de punto
  - english: Pulse torpedoes
    local: Torpedos de pulso
  - english: Beam damage
    local: Daño de los rayos
  - english: No screen
    local: Sin pantalla
  - english: One screen
    local: Una pantalla
  - english: Two screens
    local: Dos pantallas
  - english: Beam dice over the bow, by range
    local: Dados de rayo a proa, por alcance
  - english: beam dice at 12
    local: dados de rayo a 12
  - english: Totals count every active unit, less its old damage. Beam dice are those that bear on arc F.
    local: Los totales cuentan cada unidad activa, menos su daño previo. Los dados de rayo son los que cubren el arco F.
  - english: Cross off armour, then hull from the top left. Under a beam are its dice at 12, 24, 36 and 48.
    local: "Tacha el blindaje y luego el casco desde arriba a la izquierda. Bajo un rayo: sus dados a 12, 24, 36 y 48."
  - english: A beam rolls its class in dice up to range 12, and one fewer for each further 12.
    local: Un rayo tira tantos dados como su clase hasta alcance 12, y uno menos por cada 12 más.
  - english: A hit does a die of damage, through screens.
    local: Un impacto causa un dado de daño, a través de las pantallas.
  - english: When a hull row is gone, roll a die for each system. It is lost on the roll that ends the row.
    local: Al perder una fila de casco, tira un dado por sistema. Se pierde con la tirada que figura al final de la fila.
  - english: A star in a hull box is one crew.
    local: Una estrella en una casilla de casco es una dotación.
  - english: "A ring shows a weapon's arcs: F at the top, then FS, AS, A, AP and FP."
    local: "Un anillo muestra los arcos de un arma: F arriba, luego FS, AS, A, AP y FP."
  - english: A submunition pack and a salvo rack each fire once.
    local: Las submuniciones y un bastidor de salva disparan una sola vez.
  - english: "{} of its mass is unused"
    local: "{} de su masa queda sin usar"
  - english: "only two of its {} screen generators count"
    local: "solo cuentan dos de sus {} generadores de pantalla"
  - english: "it has more fighter groups than hangars: {} against {}"
    local: "tiene más grupos de cazas que hangares: {} contra {}"
  - english: a salvo launcher has no magazine to feed it
    local: un lanzador de salvas no tiene pañol que lo alimente
  - english: Cross off from the left. The first unmarked box is the current value.
    local: Tacha desde la izquierda. La primera casilla libre es el valor actual.
  - english: "a class {} beam would weigh the same with {} arcs"
    local: "un rayo de clase {} pesaría lo mismo con {} arcos"
  - english: a weapon's arcs should lie side by side
    local: los arcos de un arma deberían ser contiguos
  - english: "Fighter group ({}) {} {}"
    local: "Grupo de cazas ({}) {} {}"
  - english: standard
    local: estándar
  - english: interceptor
    local: interceptor
  - english: attack
    local: ataque
  - english: torpedo
    local: torpedo
  - english: half
    local: a la mitad
  - english: Main drive
    local: Motor principal
  - english: FTL drive
    local: Motor FTL
  - english: Screen generator
    local: Generador de pantalla
  - english: Fire control
    local: Dirección de tiro
  - english: Area-defence fire control
    local: Dirección de tiro de zona
  - english: Pulse torpedo
    local: Torpedo de pulso
  - english: Submunition pack
    local: Submuniciones
  - english: Salvo rack
    local: Bastidor de salva
  - english: Salvo launcher
    local: Lanzador de salvas
  - english: Magazine
    local: Pañol
  - english: Hold
    local: Bodega
  # A battle in play, and more advice
  - english: "At this turn's end, cross off {}."
    local: "Al final de este turno, tacha: {}."
  - english: "{}, until the end of turn {}."
    local: "{}, hasta el final del turno {}."
  - english: "Ready on turn {}."
    local: "Listo en el turno {}."
  - english: "This turn {} launched and {} landed."
    local: "En este turno: despegues {}, aterrizajes {}."
  - english: "a squadron's beams should be shorter than a ship's, and the navy's longest is {}″"
    local: "los rayos de un escuadrón deberían tener menos alcance que los de una nave, y el más largo de la armada llega a {}″"
  - english: "with no damage {} is out before the game starts, so it is listed as lost; check its design"
    local: "aun sin daños, {} queda fuera antes de empezar y figura como baja; revisa su clase"
