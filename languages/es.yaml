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
  - english: When fuel is hit, Fuel left drops to the new figure. Ring its ten and its unit in pencil.
    local: Si se alcanza el combustible, el restante baja a la nueva cifra. Rodea con lápiz su decena y su unidad.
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
  - english: "Hold to the light: the crosses on both sides should meet. Each ring is 1 mm."
    local: "Al trasluz, las cruces de ambas caras deben coincidir. Cada anillo es 1 mm."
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
  - english: "{} carries {} destroids, more than its hull of {}"
    local: "{} lleva {} destroides, más que su casco de {}"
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
  - english: "A ring shows a weapon's arcs: F at the top, then FS, AS, A, AP and FP."
    local: "Un anillo muestra los arcos de un arma: F arriba, luego FS, AS, A, AP y FP."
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
  - english: A drive's first hit halves its thrust.
    local: El primer impacto reduce a la mitad el empuje de un motor.
  - english: A group with none left cannot attack.
    local: Un grupo agotado no puede atacar.
  - english: ADS
    local: ADS
  - english: Antimatter
    local: Antimateria
  - english: Armour 2
    local: Blindaje 2
  - english: Armour 3
    local: Blindaje 3
  - english: Armour 4
    local: Blindaje 4
  - english: Armour 5
    local: Blindaje 5
  - english: Armour 6
    local: Blindaje 6
  - english: Artillery
    local: Artillería
  - english: Assault shuttles
    local: Lanzaderas de asalto
  - english: Beam dice
    local: Dados de rayo
  - english: Beta arcs
    local: Arcos beta
  - english: "Boarding {}"
    local: "Abordaje {}"
  - english: Bridge
    local: Puente
  - english: Cloaking device
    local: Ocultador
  - english: Cloaking field
    local: Campo de ocultación
  - english: Core systems (optional)
    local: Sistemas centrales (opcional)
  - english: Small craft
    local: Naves menores
  - english: Layered armour
    local: Blindaje en capas
  - english: Regenerating armour
    local: Blindaje regenerativo
  - english: Piercing damage
    local: Daño perforante
  - english: "Costed in CPV ({} in plain points)"
    local: "Coste en CPV ({} en puntos simples)"
  - english: "Mass {}, Thrust {}"
    local: "Masa {}, Empuje {}"
  - english: Core systems
    local: Sistemas centrales
  - english: Core
    local: Núcleo
  - english: Decoy
    local: Señuelo
  - english: Defences and sensors
    local: Defensas y sensores
  - english: "ECM {}"
    local: "CME {}"
  - english: ECM
    local: CME
  - english: EMP
    local: PEM
  - english: Each fires once.
    local: Cada una dispara una vez.
  - english: Endurance
    local: Autonomía
  - english: Fighter rack
    local: Bastidor de cazas
  - english: Flaw
    local: Defecto
  - english: Fusion
    local: Fusión
  - english: Gatling
    local: Gatling
  - english: Grapeshot
    local: Metralla
  - english: Graser fighters
    local: Cazas de gráser
  - english: Graser
    local: Gráser
  - english: Gravitic
    local: Gravítico
  - english: Gunboat rack
    local: Bastidor de cañoneras
  - english: Gunboats
    local: Cañoneras
  - english: Heavy graser
    local: Gráser pesado
  - english: Holofield
    local: Holocampo
  - english: K-gun
    local: Cañón K
  - english: K-guns
    local: Cañones K
  - english: Kinetic penetrator packs
    local: Paquetes de penetradores
  - english: Launch tube
    local: Tubo de lanzamiento
  - english: Launchers
    local: Lanzadores
  - english: Life support
    local: Soporte vital
  - english: Light attack fighters
    local: Cazas de ataque ligeros
  - english: Light fighters
    local: Cazas ligeros
  - english: Light interceptors
    local: Interceptores ligeros
  - english: MKP fighters
    local: Cazas MKP
  - english: MKP
    local: MKP
  - english: Marines
    local: Infantería
  - english: "Mass {}, CPV {}"
    local: "Masa {}, CPV {}"
  - english: Meson
    local: Mesón
  - english: Minelayer
    local: Minador
  - english: Minesweeper
    local: Dragaminas
  - english: Missile fighters
    local: Cazas de misiles
  - english: Missiles and rockets
    local: Misiles y cohetes
  - english: Multi-role fighters
    local: Cazas polivalentes
  - english: Needle
    local: Aguja
  - english: Nova cannon
    local: Cañón nova
  - english: Orders
    local: Órdenes
  - english: Other systems
    local: Otros sistemas
  - english: Particle
    local: Partículas
  - english: Parties
    local: Equipos
  - english: Partly streamlined
    local: Aerodinámica en parte
  - english: Phaser
    local: Fáser
  - english: Plasma bolt
    local: Bola de plasma
  - english: Plasma bolts
    local: Bolas de plasma
  - english: Plasma bomb
    local: Bomba de plasma
  - english: Plasma fighters
    local: Cazas de plasma
  - english: Plasma
    local: Plasma
  - english: Power
    local: Reactor
  - english: Protected flaw
    local: Defecto protegido
  - english: Pulser
    local: Púlser
  - english: Pulsers
    local: Púlseres
  - english: Reflex field
    local: Campo reflector
  - english: Repair party
    local: Equipo de reparación
  - english: Repairs
    local: Reparaciones
  - english: Rocket
    local: Cohete
  - english: Rockets
    local: Cohetes
  - english: Scattergun
    local: Trabuco
  - english: Scatterguns
    local: Trabucos
  - english: Scatterpack
    local: Paquete de dispersión
  - english: Sensors
    local: Sensores
  - english: Setting
    local: Ajuste
  - english: Shroud
    local: Velo
  - english: Singularity
    local: Singularidad
  - english: Spinal beam
    local: Rayo axial
  - english: Spinal plasma
    local: Plasma axial
  - english: Stealth field
    local: Campo furtivo
  - english: "Stealth hull {}"
    local: "Casco furtivo {}"
  - english: Streamlined
    local: Aerodinámica
  - english: Submunition packs
    local: Paquetes de submunición
  - english: Submunition
    local: Submunición
  - english: Suicide charge
    local: Carga suicida
  - english: "Tenders {}"
    local: "Auxiliares {}"
  - english: The ship is a hulk after a die of turns.
    local: La nave es un pecio tras un dado de turnos.
  - english: Transporter
    local: Transportador
  - english: Turret
    local: Torreta
  - english: "Turret, facing {}"
    local: "Torreta, hacia {}"
  - english: Wave gun
    local: Cañón de ondas
  - english: ace
    local: as
  - english: advanced
    local: avanzado
  - english: area
    local: de área
  - english: capital ship
    local: nave capital
  - english: catapult
    local: catapulta
  - english: extended
    local: alcance extendido
  - english: flare
    local: llamarada
  - english: heavy
    local: pesados
  - english: high-intensity
    local: alta intensidad
  - english: long
    local: largo
  - english: medium
    local: medio
  - english: robot
    local: robots
  - english: screened
    local: con pantalla
  - english: short
    local: corto
  - english: "tows {}"
    local: "remolca {}"
  - english: turkey
    local: novatos
  - english: two-stage
    local: de dos etapas
  - english: "Fighter group ({})"
    local: "Grupo de cazas ({})"
  - english: Gunboat squadron
    local: Escuadrilla de cañoneras
  - english: Gunboat
    local: Cañonera
  - english: "there is no gunboat squadron {}"
    local: "no hay escuadrilla de cañoneras {}"
  - english: Vapour shroud
    local: Velo de vapor
  - english: Area defence system
    local: Sistema de defensa de área
  - english: Heavy missile
    local: Misil pesado
  - english: Mass of weapons
    local: Masa de las armas
  - english: a ship's mass should be from 5 to 300
    local: la masa de una nave debería ir de 5 a 300
  - english: "a mass of {} should have {} hull boxes"
    local: "una masa de {} debería tener {} casillas de casco"
  - english: light interceptor
    local: interceptor ligero
  - english: light attack
    local: ataque ligero
  - english: assault
    local: asalto
  - english: missile
    local: misil
  - english: multi-role
    local: polivalente
  - english: graser
    local: gráser
  - english: plasma
    local: plasma
  - english: beam
    local: rayo
  - english: needle
    local: aguja
  - english: submunition
    local: submunición
  - english: rocket
    local: cohete
  - english: gatling
    local: gatling
  - english: scatterpack
    local: paquete de dispersión
  - english: plasma bomb
    local: bomba de plasma
  - english: Antimatter missile
    local: Misil de antimateria
  - english: Rocket pod
    local: Lanzacohetes
  - english: Boarding-torpedo launcher
    local: Lanzatorpedos de abordaje
  - english: Boarding-torpedo magazine
    local: Pañol de torpedos de abordaje
  - english: Orbital artillery
    local: Artillería orbital
  - english: Kinetic penetrator pack
    local: Paquete de penetradores
  - english: Plasma bolt launcher
    local: Lanzador de plasma
  - english: EMP projector
    local: Proyector PEM
  - english: Gravitic gun
    local: Cañón gravítico
  - english: Plasma cannon
    local: Cañón de plasma
  - english: Needle beam
    local: Rayo de aguja
  - english: Gatling battery
    local: Batería gatling
  - english: Twin particle array
    local: Matriz doble de partículas
  - english: Meson projector
    local: Proyector de mesones
  - english: Fusion array
    local: Matriz de fusión
  - english: "no weapon is in turret {}"
    local: "no hay ningún arma en la torreta {}"
  - english: Spinal singularity
    local: Singularidad axial
  - english: "there is no turret {}"
    local: "no hay torreta {}"
  - english: A hangar that fails loses the fighters inside, and recovers none.
    local: Un hangar averiado pierde los cazas que contiene y no recoge ninguno.
  - english: A heavy missile and a rocket pod each fire once. Point defence kills a heavy missile on 5+.
    local: Un misil pesado y un lanzacohetes disparan una sola vez. La defensa de punto derriba un misil pesado con 5+.
  - english: A hit does the gun's class in piercing damage. Double that if a second die is the class or less, but never on a 6. A short gun's range goes in steps of 4, and a long gun's in steps of 9.
    local: Un impacto causa la clase en daño perforante. Se dobla si un segundo dado no supera la clase, nunca con un 6. Un cañón corto cuenta en tramos de 4, y uno largo en tramos de 9.
  - english: A launcher spends one load a turn from its own magazine. A rack fires once.
    local: Un lanzador gasta una carga por turno de su propio pañol. Un bastidor dispara una vez.
  - english: A turn of combat, a second move or an evasion takes 1 endurance. A graser or plasma shot takes 2.
    local: Un turno de combate, un segundo movimiento o una evasión cuesta 1 de autonomía. Un disparo de gráser o de plasma cuesta 2.
  - english: At the turn's end, roll for each lost box marked R. It is back on 5+, and gone for good on a 1.
    local: Al final del turno, tira por cada casilla R perdida. Vuelve con 5+, y se pierde para siempre con un 1.
  - english: Each 6 from point defence takes one class off the bolt.
    local: Cada 6 de la defensa de punto quita una clase al proyectil.
  - english: Each star that is left is a party. Roll once for each system.
    local: Cada estrella que queda es un equipo. Se tira una vez por sistema.
  - english: Each system rolls one beam die for its kills. A class 1 beam kills one on 5+. Both roll sixes again.
    local: Cada sistema tira un dado de rayo para sus derribos. Un rayo de clase 1 derriba uno con 5+. Ambos repiten los seises.
  - english: If several rows go at once, roll for the last, and add 1 for each of the others. Sensors add 1, and core systems take 1 off.
    local: Si caen varias filas a la vez, tira por la última y suma 1 por cada una de las otras. Los sensores suman 1 y los sistemas centrales restan 1.
  - english: It explodes on 5+ at each turn's end, after repairs, unless it is dumped. Then the ship drifts.
    local: Explota con 5+ al final de cada turno, tras las reparaciones, salvo que se expulse. Entonces la nave va a la deriva.
  - english: It fires every other turn, to range 30, and strikes all within 6.
    local: Dispara en turnos alternos, hasta 30, y alcanza todo a 6 o menos.
  - english: One shot, to range 12. One beam die gives the hits, and each does 4 piercing damage.
    local: Un disparo, hasta 12. Un dado de rayo da los impactos, y cada uno causa 4 de daño perforante.
  - english: One shot. It kills a die of fighters or missiles, or half as many heavy fighters, rounded up. Against a ship or a bolt it rolls one beam die.
    local: Un disparo. Derriba un dado de cazas o misiles, o la mitad de cazas pesados, redondeando hacia arriba. Contra una nave o un proyectil tira un dado de rayo.
  - english: One shot. It kills a die of fighters or missiles, or half as many heavy fighters, rounded up. Against a ship or a bolt within 6 it rolls one beam die, and sixes again.
    local: Un disparo. Derriba un dado de cazas o misiles, o la mitad de cazas pesados, redondeando hacia arriba. Contra una nave o un proyectil a 6 o menos tira un dado de rayo, y repite los seises.
  - english: One shot. Roll sixes again. Standard screens do not count.
    local: Un disparo. Repite los seises. Las pantallas normales no cuentan.
  - english: Out of control for a die of turns, or for good on a 6. It holds its course and speed, and cannot fire or launch.
    local: Sin control durante un dado de turnos, o para siempre con un 6. Mantiene rumbo y velocidad, y no puede disparar ni lanzar.
  - english: Piercing damage takes one box of each layer, and the rest goes to the hull.
    local: El daño perforante quita una casilla de cada capa, y el resto va al casco.
  - english: Place the marker within 24, or 36 if extended. It attacks the nearest enemy within 6.
    local: Pon el marcador a 24 o menos, o a 36 con alcance extendido. Ataca al enemigo más cercano a 6 o menos.
  - english: Roll a die for the missiles, and take off those shot down. Each does a die of semi-piercing damage.
    local: Tira un dado para los misiles y resta los derribados. Cada uno causa un dado de daño semiperforante.
  - english: Roll a die of damage for each class, and take 1 off each for every level of screen.
    local: Tira un dado de daño por clase, y resta 1 a cada uno por nivel de pantalla.
  - english: S1+2 turns one point to starboard and adds 2 to the speed. Starboard adds to the course, and port takes from it.
    local: S1+2 vira un punto a estribor y suma 2 a la velocidad. Estribor (S) suma al rumbo, y babor (P) resta.
  - english: Semi-piercing damage takes half, rounded up, from the outer layer, and the rest from the next or the hull.
    local: El daño semiperforante quita la mitad, redondeando hacia arriba, de la capa exterior, y el resto de la siguiente o del casco.
  - english: Set it before the battle. Roll sixes again. It can give one die of point defence instead.
    local: Se ajusta antes de la batalla. Repite los seises. En su lugar puede dar un dado de defensa de punto.
  - english: The outermost layer goes first. Each beam die that is rolled again strikes one layer deeper.
    local: La capa exterior cae primero. Cada dado de rayo repetido golpea una capa más adentro.
  - english: Turns and changes of speed share the thrust. Half of it, rounded down, may turn, or all with an advanced drive.
    local: Virajes y cambios de velocidad comparten el empuje. Puede virar la mitad, redondeando hacia abajo, o todo con un motor avanzado.
  - english: each gunboat squadron that is not FTL needs a rack to itself
    local: cada escuadrilla de cañoneras sin FTL necesita su propio bastidor
  - english: a gunboat squadron should have from 1 to 6 gunboats
    local: una escuadrilla debería tener de 1 a 6 cañoneras
  - english: a flawed design should have a mass of 60 or more
    local: un diseño defectuoso debería tener una masa de 60 o más
  - english: a boarding-torpedo launcher has no magazine to feed it
    local: un lanzatorpedos de abordaje no tiene pañol
  - english: it has more repair parties or marines than its crew and holds have room for
    local: tiene más equipos de reparación o infantería de los que caben en su tripulación y bodegas
  - english: "it has more turrets than its mass allows, which is {}"
    local: "tiene más torretas de las que permite su masa, que son {}"
  - english: "it has more plasma bolt launchers than its mass allows, which is {}"
    local: "tiene más lanzadores de plasma de los que permite su masa, que son {}"
  - english: "its spinal mounts weigh more than its mass allows, which is {}"
    local: "sus armas axiales pesan más de lo que permite su masa, que es {}"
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
  - english: "with no damage {} is out before the game starts, so it is listed as lost"
    local: "aun sin daños, {} queda fuera antes de empezar y figura como baja"
