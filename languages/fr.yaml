# French, translated by a language model and not checked by a native speaker.
name: Français
decimal: comma  # or point
thousands: space  # comma, point, space, apostrophe or none
phrases:
  # Page heads
  - english: Roster
    local: Liste de flotte
  - english: Record sheets
    local: Fiches de vaisseau
  - english: Markers
    local: Marqueurs
  - english: Quick reference
    local: Aide de jeu
  - english: Comparison
    local: Comparaison
  - english: Order of battle
    local: Ordre de bataille
  - english: game pack
    local: dossier de jeu
  - english: "blank {}"
    local: "{} vierge"
  - english: "(continued)"
    local: "(suite)"
  - english: "{} vs {}"
    local: "{} contre {}"
  - english: "{} or {}"
    local: "{} ou {}"
  - english: knocked out
    local: hors service
  - english: "{} #{}"
    local: "{} n° {}"
  - english: "{}: {}"
    local: "{} : {}"
  - english: "{} pts"
    local: "{} pts"
  - english: Form C
    local: Fiche C
  - english: Form D
    local: Fiche D
  - english: Form E
    local: Fiche E
  - english: Packed
    local: Compact
  - english: Ship cards
    local: Cartes de vaisseau
  # Records
  - english: Crew
    local: Équipage
  - english: Propulsion
    local: Propulsion
  - english: Targeting
    local: Visée
  - english: Movement
    local: Mouvement
  - english: Shields
    local: Boucliers
  - english: CAG
    local: CAG
  - english: Beam
    local: Rayon
  - english: Torps
    local: Torp.
  - english: Flight deck
    local: Pont d’envol
  - english: Extra
    local: En plus
  - english: Fighter
    local: Chasseur
  - english: Missile
    local: Missile
  - english: Warheads
    local: Ogives
  - english: Torpedo
    local: Torpille
  - english: Crew and CAG
    local: Équipage et CAG
  - english: Craft
    local: Appareil
  - english: Deck hits
    local: Pont touché
  - english: Landed
    local: Apponté
  - english: Rearming
    local: Réarmement
  - english: Ready
    local: Prêt
  - english: "Monster ship. Installations: {}, targets: {}"
    local: "Vaisseau monstre. Installations : {}, cibles : {}"
  - english: Installation
    local: Installation
  - english: Target
    local: Cible
  - english: Squadron
    local: Escadrille
  - english: Volley
    local: Salve
  - english: Squadron or volley
    local: Escadrille ou salve
  - english: Boarding
    local: Abordage
  - english: out
    local: H.S.
  - english: capacity
    local: places
  - english: Front
    local: Avant
  - english: Left
    local: Gauche
  - english: Right
    local: Droite
  - english: Rear
    local: Arrière
  - english: Steering
    local: Direction
  - english: now
    local: actuel
  - english: hits left
    local: coups restants
  - english: "Aboard ({} of {})"
    local: "À bord ({} sur {})"
  - english: Aboard
    local: À bord
  - english: Starts aboard
    local: Débute à bord de
  - english: Conditions
    local: États
  - english: Group
    local: Groupe
  - english: Notes
    local: Notes
  - english: Name
    local: Nom
  - english: Design
    local: Classe
  - english: Type
    local: Type
  - english: Fleet
    local: Flotte
  - english: No unit is active
    local: Aucune unité n’est active
  - english: Cross off from the left. The first unmarked box is the current value; on Propulsion, the speed.
    local: "Cochez depuis la gauche. La première case libre est la valeur actuelle ; en Propulsion, la vitesse."
  - english: Hull
    local: Coque
  - english: Hull / launch
    local: Coque / envol
  - english: hull left
    local: coque restante
  - english: DEF
    local: DEF
  - english: "OFF"
    local: "OFF"
  - english: DV
    local: DV
  - english: Move
    local: Mouv.
  - english: Fuel
    local: Carburant
  - english: Fuel left
    local: Carb. restant
  - english: if hit
    local: si touché
  - english: Critical
    local: Critique
  - english: Halved
    local: De moitié
  - english: Skill
    local: Talent
  - english: Gadget
    local: Gadget
  - english: "explodes on 4+, or drifts"
    local: "explose sur 4+, ou dérive"
  - english: "at {}"
    local: "à {}"
  - english: "{} at {},  {} at {}"
    local: "{} à {},  {} à {}"
  - english: destroys it
    local: détruit l’unité
  - english: the first halves its values, the second destroys it
    local: le premier divise ses valeurs par deux, le second la détruit
  - english: Cross off from the left. The first unmarked box is the current value. Ranges are in hexes.
    local: Cochez depuis la gauche. La première case libre est la valeur actuelle. Portées en hexagones.
  - english: mecha
    local: mécha
  - english: fighter
    local: chasseur
  - english: destroid
    local: destroïde
  - english: cruiser
    local: croiseur
  - english: escort
    local: escorteur
  # Reference tables
  - english: Hit table
    local: Table des dégâts
  - english: Special damage
    local: Dégâts spéciaux
  - english: d10
    local: d10
  - english: Copy it from your rulebook
    local: À recopier du livre de règles
  - english: Turn sequence
    local: Tour de jeu
  - english: Diplomacy
    local: Diplomatie
  - english: Initiative
    local: Initiative
  - english: Power up shields
    local: Activer les boucliers
  - english: One side moves, then the other
    local: Un camp bouge, puis l’autre
  - english: One side fires, then the other
    local: Un camp tire, puis l’autre
  - english: Rams and close assault
    local: Éperonnages et assauts
  - english: Apply all damage, including that from Dweasel diplomacy and missiles
    local: Appliquer tous les dégâts, y compris ceux de la diplomatie Dweasel et des missiles
  - english: "Hit odds: % for each die"
    local: "Chances : % par dé"
  - english: A die hits at or below its to-hit, and gets through on a d10 above the shields. A torpedo hit does three dice of damage.
    local: Un dé touche s’il ne dépasse pas son seuil, et passe sur un d10 supérieur aux boucliers. Une torpille qui touche fait trois dés de dégâts.
  - english: Ramming and bridge hits
    local: Éperonnage et passerelle
  - english: The rammer takes 10 hits and the rammed ship 3, on the normal table, not special damage.
    local: L’éperonneur subit 10 coups et sa cible 3, sur la table normale, sans dégâts spéciaux.
  - english: Shields do not count against rams, close assault or diplomacy.
    local: Les boucliers ne comptent pas contre l’éperonnage, l’assaut ou la diplomatie.
  - english: Targeting decides ramming and diplomacy. Several ships may add their CAG against one.
    local: La visée décide de l’éperonnage et de la diplomatie. Plusieurs vaisseaux peuvent cumuler leurs CAG contre un seul.
  - english: Ships in contact may pass over or under each other on their next move.
    local: Des vaisseaux au contact peuvent se croiser par-dessus ou par-dessous au mouvement suivant.
  - english: A ship with a bridge hit repeats its last move for one turn.
    local: Un vaisseau touché à la passerelle répète son dernier mouvement pendant un tour.
  - english: Reading a record
    local: Lire une fiche
  - english: A ship is out when its crew, propulsion or targeting reaches 0.
    local: Un vaisseau est hors service quand son équipage, sa propulsion ou sa visée tombe à 0.
  - english: Each propulsion box shows the speed while it is the first unmarked one.
    local: La première case de propulsion libre indique la vitesse.
  - english: "Front, left, right and rear each cover 180°."
    local: "Avant, gauche, droite et arrière couvrent chacun 180°."
  - english: Each torpedo fires once.
    local: Chaque torpille tire une fois.
  - english: Carrier operations
    local: Opérations des porteurs
  - english: Each turn
    local: Par tour
  - english: "4 squadrons may launch and 4 may land. A planet has no limit."
    local: "4 escadrilles peuvent décoller et 4 apponter. Une planète n’a pas de limite."
  - english: Launch
    local: Envol
  - english: In contact, after the carrier moves, facing its way (away from a station). May act at once.
    local: Au contact, après le mouvement du porteur, dans son sens (dos à une station). Peut agir aussitôt.
  - english: Land
    local: Appontage
  - english: "Needs contact, room and 1″ of move left; at any point in the carrier's move."
    local: "Il faut le contact, de la place et 1″ de mouvement restant ; à tout moment du mouvement du porteur."
  - english: Rearm
    local: Réarmer
  - english: Land, rearm next turn, launch with torpedoes the turn after. Any sooner reloads nothing.
    local: Apponter, réarmer au tour suivant, décoller avec les torpilles au tour d’après. Plus tôt, rien n’est rechargé.
  - english: Hit table 6
    local: Dégât 6
  - english: "Flight deck: capacity −4; fighters over it are lost."
    local: "Pont d’envol : −4 places ; les chasseurs en trop sont perdus."
  - english: Fighters aboard die with their carrier.
    local: Les chasseurs à bord périssent avec leur porteur.
  - english: Squadron damage
    local: Dégâts aux escadrilles
  - english: Take hits in the way that costs least.
    local: Répartissez les coups au moindre coût.
  - english: A crew or propulsion hit removes one fighter with its share of beams and torpedoes; spent ones count.
    local: "Un coup à l’équipage ou à la propulsion retire un chasseur et sa part de rayons et de torpilles ; celles déjà tirées comptent."
  - english: One torpedo's hits may all fall on one fighter; a beam's fall on different ones.
    local: "Les coups d’une torpille peuvent tous frapper un chasseur ; ceux d’un rayon en frappent de différents."
  - english: A bridge, fuel or magazine hit destroys exactly one fighter.
    local: Un coup à la passerelle, au carburant ou à la soute détruit exactement un chasseur.
  - english: "House rule: missiles"
    local: "Règle maison : missiles"
  - english: Each missile rams. A miss is lost; a hit scores all its torpedoes, with no to-hit or shield roll.
    local: "Chaque missile éperonne. S’il rate, il est perdu ; s’il touche, toutes ses torpilles portent, sans jet pour toucher ni de bouclier."
  - english: They hit in the movement phase; the damage is applied at the turn's end.
    local: "Ils touchent en phase de mouvement ; les dégâts s’appliquent en fin de tour."
  - english: A crew or propulsion hit removes one. Two fill a fighter's hangar space.
    local: Un coup à l’équipage ou à la propulsion en retire un. Deux prennent la place d’un chasseur.
  - english: "House rule: boarding torpedoes"
    local: "Règle maison : torpilles d’abordage"
  - english: They move and ram as missiles, do no ram damage, stick, and fight close assault each turn.
    local: Elles bougent et éperonnent comme des missiles, sans dégâts, s’accrochent et donnent l’assaut à chaque tour.
  - english: Crew and CAG fall together. A ship whose crew they wipe out is removed at the turn's end.
    local: Équipage et CAG baissent ensemble. Un vaisseau dont elles anéantissent l’équipage est retiré en fin de tour.
  - english: "House rule: reduced bridge hits"
    local: "Règle maison : coups réduits à la passerelle"
  - english: "A bridge hit does 1–5: roll a d10, less 5 if over 5."
    local: "Un coup à la passerelle fait 1–5 : lancez un d10, moins 5 au-dessus de 5."
  - english: Each player rolls a die; ties roll again.
    local: "Chaque joueur lance un dé ; on relance les égalités."
  - english: From the highest down, each moves one unit in turn, until all units have moved.
    local: Du plus haut au plus bas, chacun bouge une unité à son tour, jusqu’à ce que toutes aient bougé.
  - english: Movement and fuel
    local: Mouvement et carburant
  - english: Units have no facing. Each hex moved uses one fuel.
    local: Les unités n’ont pas d’orientation. Chaque hexagone coûte un carburant.
  - english: A unit that runs out is removed, unless it began with none.
    local: Une unité à sec est retirée, sauf si elle a commencé sans carburant.
  - english: When fuel is hit, Fuel left drops to the new figure. Ring its ten and its unit in pencil.
    local: Quand le carburant est touché, le reste tombe à la nouvelle valeur. Entourez sa dizaine et son unité au crayon.
  - english: A carrier refuels and rearms mecha and fighters.
    local: Un porteur ravitaille et réarme méchas et chasseurs.
  - english: DV is strategic movement and is not used in a battle.
    local: DV est le mouvement stratégique et ne sert pas en bataille.
  - english: Ranges in hexes
    local: Portées en hexagones
  - english: Full
    local: Plein
  - english: Half
    local: Moitié
  - english: Battleship or carrier, DEF
    local: Cuirassé ou porteur, DEF
  - english: Battleship or carrier, OFF
    local: Cuirassé ou porteur, OFF
  - english: Others, DEF
    local: Autres, DEF
  - english: Others, OFF
    local: Autres, OFF
  - english: Nothing counts beyond. The rules give no rounding, so fleetsheet prints halves exactly.
    local: Rien ne compte au-delà. Les règles ne donnent pas d’arrondi, fleetsheet imprime donc les moitiés exactes.
  - english: Combat
    local: Combat
  - english: "Total the OFF and set it against the total DEF. Skill or a gadget may add to a value marked +."
    local: "Totalisez l’OFF et opposez-la au total de DEF. Le talent ou un gadget peut s’ajouter à une valeur marquée +."
  - english: Each point of excess is one damage (inferred; the rules are unfinished here).
    local: "Chaque point d’excédent fait un dégât (déduit ; les règles sont inachevées ici)."
  - english: "Each two points of excess give a critical on 4+."
    local: "Chaque tranche de deux points d’excédent donne un critique sur 4+."
  - english: "A counter shows DEF-OFF-Move, then + any skill and gadget."
    local: "Un pion indique DEF-OFF-Mouvement, puis + le talent et le gadget."
  - english: A turn may hold several combats.
    local: Un tour peut compter plusieurs combats.
  - english: "At hull 0 a ship explodes on 4+, or else drifts dead."
    local: "À 0 de coque, un vaisseau explose sur 4+, sinon il dérive, inerte."
  - english: Criticals and repair
    local: Critiques et réparation
  - english: Mecha, fighter
    local: Mécha, chasseur
  - english: Destroyed.
    local: Détruit.
  - english: Destroid
    local: Destroïde
  - english: The first halves all values; the second destroys it.
    local: "Le premier divise toutes les valeurs par deux ; le second le détruit."
  - english: Ship
    local: Vaisseau
  - english: "DEF, OFF, Move or DV drops by one, or fuel is hit: unlimited becomes 50, then it halves."
    local: "DEF, OFF, Mouvement ou DV baisse de un, ou le carburant est touché : illimité devient 50, puis diminue de moitié."
  - english: Repair
    local: Réparation
  - english: "A ship repairs a critical on 4+."
    local: "Un vaisseau répare un critique sur 4+."
  - english: A unit with all its criticals spent dies. Rounding halved fuel down is fleetsheet's choice.
    local: Une unité qui a épuisé ses critiques meurt. Arrondir le carburant vers le bas est un choix de fleetsheet.
  - english: Launching
    local: Lancement
  - english: Carrier
    local: Porteur
  - english: "On 2+, launches 1d6 of one kind: mecha, fighters or destroids. It deploys destroids equal to its hull."
    local: "Sur 2+, lance 1d6 d’une sorte : méchas, chasseurs ou destroïdes. Il déploie autant de destroïdes que sa coque."
  - english: Battleship
    local: Cuirassé
  - english: "On 2+, deploys 2d6 destroids."
    local: "Sur 2+, déploie 2d6 destroïdes."
  - english: The roll rises by one for each 2 hull lost. The first unmarked hull box shows it; a dash means it cannot launch.
    local: "Le jet augmente de un par tranche de 2 de coque perdue. La première case de coque libre l’indique ; un tiret interdit le lancement."
  # The roster
  - english: Designs and units
    local: Classes et unités
  - english: Prop
    local: Prop.
  - english: Targ
    local: Visée
  - english: Hangar
    local: Hangar
  - english: Weapons
    local: Armes
  - english: Each
    local: Prix
  - english: Units
    local: Unités
  - english: Subtotal
    local: Sous-total
  - english: Total
    local: Total
  - english: "Budget {}; {} to spare"
    local: "Budget {} ; reste {}"
  - english: "Budget {}; over budget by {}"
    local: "Budget {} ; dépassé de {}"
  - english: "aboard {}"
    local: "à bord de {}"
  - english: Torp
    local: Torp.
  - english: front
    local: avant
  - english: left
    local: gauche
  - english: right
    local: droite
  - english: rear
    local: arrière
  - english: "Missiles ×{}, warheads ×{} each"
    local: "Missiles ×{}, ogives ×{} chacun"
  - english: "Boarding torpedoes ×{}"
    local: "Torpilles d’abordage ×{}"
  - english: In reserve
    local: En réserve
  - english: Lost
    local: Perdues
  - english: Code
    local: Code
  - english: Unit
    local: Unité
  - english: Status
    local: État
  - english: Cost
    local: Coût
  - english: Cost breakdown, in points
    local: Détail du coût, en points
  - english: Beam 1
    local: Rayon 1
  - english: Beam 2
    local: Rayon 2
  - english: Beam 3
    local: Rayon 3
  - english: Beam 4
    local: Rayon 4
  - english: Torpedoes
    local: Torpilles
  - english: Listed
    local: Liste
  - english: Refit
    local: Refonte
  - english: Computed
    local: Calculé
  - english: Stated
    local: Déclaré
  - english: Groups
    local: Groupes
  - english: History
    local: Historique
  - english: Battle
    local: Bataille
  - english: Date
    local: Date
  - english: Result
    local: Résultat
  - english: Losses
    local: Pertes
  - english: Advice
    local: Conseils
  - english: "{} unit"
    local: "{} unité"
  - english: "{} units"
    local: "{} unités"
  - english: "{} point"
    local: "{} point"
  - english: "{} points"
    local: "{} points"
  - english: "{} of {}"
    local: "{} sur {}"
  - english: "{} in reserve"
    local: "{} en réserve"
  - english: "{} lost"
    local: "pertes : {}"
  - english: damage
    local: dégâts
  - english: crew
    local: équipage
  - english: propulsion
    local: propulsion
  - english: shields
    local: boucliers
  - english: movement
    local: mouvement
  - english: hull
    local: coque
  - english: "Shields: front only"
    local: "Boucliers : avant seul"
  - english: "Shields: rear only"
    local: "Boucliers : arrière seul"
  - english: Briefing
    local: Situation
  - english: "Objective of {}"
    local: "Objectif de {}"
  - english: The campaign so far
    local: La campagne jusqu’ici
  - english: Games
    local: Parties
  - english: Results
    local: Résultats
  - english: Units lost
    local: Unités perdues
  - english: Points lost
    local: Points perdus
  - english: Against
    local: Contre
  - english: Player
    local: Joueur
  - english: Codes
    local: Codes
  - english: Designs
    local: Classes
  - english: Points
    local: Points
  # Markers and maps
  - english: Front only
    local: Avant seul
  - english: Rear only
    local: Arrière seul
  - english: No shields
    local: Sans écran
  - english: No left turn
    local: Pas à gauche
  - english: No right turn
    local: Pas à droite
  - english: No turns
    local: Sans virage
  - english: Jammed left
    local: Bloqué à g.
  - english: Jammed right
    local: Bloqué à d.
  - english: Bridge hit
    local: Passerelle
  - english: "−4 fighters"
    local: "−4 places"
  - english: Drifting
    local: En dérive
  - english: "A counter's figures are DEF-OFF-Move, then + any skill and gadget."
    local: "Les chiffres d’un pion sont DEF-OFF-Mouvement, puis + le talent et le gadget."
  - english: A general supply
    local: Réserve générale
  - english: "Print at 100% (actual size), and check this ruler before you cut."
    local: "Imprimez à 100 % (taille réelle) et vérifiez cette règle avant de couper."
  - english: "Hold to the light: the crosses on both sides should meet. Each ring is 1 mm."
    local: "Par transparence, les croix des deux faces doivent coïncider. Chaque anneau fait 1 mm."
  - english: Print on both sides, turning on the long edge.
    local: Imprimez recto verso, retourné sur le bord long.
  - english: Print on both sides, turning on the short edge.
    local: Imprimez recto verso, retourné sur le bord court.
  - english: Fold on the dashes and glue back to back.
    local: Pliez sur les tirets et collez dos à dos.
  - english: Key to shortened names
    local: Noms abrégés
  - english: This is the back of the key.
    local: Ceci est le verso de la liste des noms.
  - english: This side is left empty.
    local: Cette face reste vide.
  - english: Range rule
    local: Règle de portée
  - english: glue
    local: coller
  - english: Hold the dot over the ship, with the arrow the way the weapon faces.
    local: Point sur le vaisseau, flèche dans le sens de l’arme.
  - english: Hex map
    local: Carte à hexagones
  - english: "Hexes {} mm from side to side, numbered by column and row"
    local: "Hexagones de {} mm de côté à côté, numérotés par colonne et rangée"
  - english: Trim on the dashes, overlap the pages and match the round marks.
    local: Coupez sur les tirets, superposez les pages et alignez les repères ronds.
  - english: "joins page {}"
    local: "rejoint la page {}"
  # The comparison
  - english: "How even is the battle?"
    local: "La bataille est-elle équilibrée ?"
  - english: "{} sides"
    local: "{} camps"
  - english: Each player's share
    local: Part de chaque joueur
  - english: Side
    local: Camp
  - english: Share
    local: Part
  - english: Strength
    local: Forces
  - english: Hulls (no squadrons or volleys)
    local: Vaisseaux (hors escadrilles, salves)
  - english: Fire lost with one average ship
    local: Feu perdu par vaisseau moyen
  - english: Expected beam hits a turn
    local: Coups de rayon attendus par tour
  - english: Expected hits from the one torpedo salvo
    local: Coups attendus de l’unique salve de torpilles
  - english: Findings
    local: Constats
  - english: "Even on points ({} against {})"
    local: "À égalité de points ({} contre {})"
  - english: "{} has {} points more than {}"
    local: "{} a {} points de plus que {}"
  - english: "{} hull"
    local: "{} vaisseau"
  - english: "{} hulls"
    local: "{} vaisseaux"
  - english: "{}, with {} a side."
    local: "{}, avec {} par camp."
  - english: "{}, but {} against {}: {}."
    local: "{}, mais {} contre {} : {}."
  - english: "{}, and it is {} against {}: {}."
    local: "{}, et c’est {} contre {} : {}."
  - english: "{} loses {}% of its fire with an average ship, {} {}%"
    local: "{} perd {} % de son feu avec un vaisseau moyen, {} {} %"
  - english: "{} has more crew to lose: {} against {} for {}."
    local: "{} a plus d’équipage à perdre : {} contre {} pour {}."
  - english: Beams
    local: Rayons
  - english: "{} are even {}: {} expected hits against {}."
    local: "{} {} : égalité, {} coups attendus contre {}."
  - english: "{} favour {} {}: {} expected hits against {} for {}."
    local: "{1} {3} : avantage à {2}, {4} coups attendus contre {5} pour {6}."
  - english: "{} can hang back: its beams reach {}, and those of {} do not."
    local: "{} peut rester à distance : ses rayons portent à {}, pas ceux de {}."
  - english: "Expected hits are dice × to-hit/10 × (10 − shields)/10, with each unit turned to bring most to bear at that range, and fire spread evenly over the other side's ships and squadrons. A torpedo hit does three dice of damage. Fire is that of the beams, squadrons' included. Old damage is taken off; volleys count only in points and units."
    local: "Les coups attendus valent dés × seuil/10 × (10 − boucliers)/10, chaque unité étant orientée au mieux pour cette portée, et le feu réparti également sur les vaisseaux et escadrilles adverses. Une torpille qui touche fait trois dés de dégâts. Le feu est celui des rayons, escadrilles comprises. Les dégâts anciens sont déduits ; les salves ne comptent que dans les points et les unités."
  - english: Total OFF by range in hexes
    local: OFF totale par portée en hexagones
  - english: Total DEF by range in hexes
    local: DEF totale par portée en hexagones
  - english: Totals count every active unit, launched or not, with old damage taken off and no skill added.
    local: Les totaux comptent chaque unité active, lancée ou non, dégâts anciens déduits et sans le talent.
  - english: units
    local: unités
  - english: OFF at 1 hex
    local: OFF à 1 hexagone
  - english: DEF at 1 hex
    local: DEF à 1 hexagone
  - english: OFF at 8 hexes
    local: OFF à 8 hexagones
  - english: "Even on {}: {} against {}."
    local: "Égalité en {} : {} contre {}."
  - english: "{} has more {}: {} against {} for {}."
    local: "{} l’emporte en {} : {} contre {} pour {}."
  # Advice
  - english: super-battleship
    local: super-cuirassé
  - english: battleship
    local: cuirassé
  - english: battle-cruiser
    local: croiseur de bataille
  - english: carrier
    local: porteur
  - english: "yes"
    local: oui
  - english: "no"
    local: non
  - english: light
    local: léger
  - english: super
    local: super
  - english: light carrier
    local: porteur léger
  - english: super carrier
    local: super-porteur
  - english: heavy cruiser
    local: croiseur lourd
  - english: light cruiser
    local: croiseur léger
  - english: destroyer
    local: destroyer
  - english: frigate
    local: frégate
  - english: corvette
    local: corvette
  - english: fighter squadron
    local: escadrille de chasse
  - english: small station
    local: petite station
  - english: medium station
    local: station moyenne
  - english: large station
    local: grande station
  - english: front right
    local: avant droit
  - english: rear right
    local: arrière droit
  - english: rear left
    local: arrière gauche
  - english: front left
    local: avant gauche
  - english: "{} {} is high for a {}; the ground rules stop at {}"
    local: "{} {} : c’est beaucoup pour le type {} ; les règles de conception s’arrêtent à {}"
  - english: "shields 10 cannot be beaten; the ground rules for a {} stop at {}"
    local: "des boucliers à 10 sont imbattables ; les règles de conception du type {} s’arrêtent à {}"
  - english: a station does not move; its movement should be 0
    local: "une station ne bouge pas ; son mouvement devrait être 0"
  - english: "to-hit {} is outside the usual {} or {}"
    local: "le seuil {} sort des {} ou {} habituels"
  - english: "a station's weapons should bear 360, not {}"
    local: "les armes d’une station devraient couvrir 360, et non {}"
  - english: "no weapon covers its {}; add a battery there, or make one 360"
    local: "aucune arme ne couvre son {} ; ajoutez-y une batterie, ou passez-en une à 360"
  - english: it is unarmed, so no weapon covers any arc
    local: sans arme, aucun arc n’est couvert
  - english: "a carrier's beams should be at least {}″ shorter than the navy's longest heavy-cruiser beam, which is {}″"
    local: "les rayons d’un porteur devraient porter au moins {}″ de moins que le plus long rayon de croiseur lourd de la marine, soit {}″"
  - english: "a carrier should have no more torpedoes than the navy's best heavy cruiser, which has {}"
    local: "un porteur ne devrait pas avoir plus de torpilles que le meilleur croiseur lourd de la marine, qui en a {}"
  - english: "its size is {}, but at {} points it would be a {} carrier in this navy"
    local: "sa taille est {}, mais à {} points il serait de taille {} dans cette marine"
  - english: "the fleet costs {} points, {} over its budget of {}"
    local: "la flotte coûte {} points, {} de plus que son budget de {}"
  - english: "{} squadrons have no carrier, station or planet to come from; add one"
    local: "les escadrilles {} n’ont ni porteur, ni station, ni planète d’où partir ; ajoutez-en"
  - english: "{} volleys have nothing to launch them; add a carrier, or give a ship a hangar"
    local: "rien ne peut lancer les salves {} ; ajoutez un porteur, ou donnez un hangar à un vaisseau"
  - english: "{} fighters"
    local: "{} chasseurs"
  - english: "craft that take the room of {} fighters"
    local: "des appareils qui prennent la place de {} chasseurs"
  - english: "the fleet has {}, room for {} and no planet; add a carrier, station or planet"
    local: "la flotte a {}, de la place pour {} et aucune planète ; ajoutez un porteur, une station ou une planète"
  - english: "the side has {}, room for {} and no planet; add a carrier, station or planet"
    local: "le camp a {}, de la place pour {} et aucune planète ; ajoutez un porteur, une station ou une planète"
  - english: "the cap on a volley's targeting is {}; write {} or less"
    local: "la visée d’une salve est au plus de {} ; écrivez {} ou moins"
  - english: "the cap on a volley's targeting is {}, as it is at most {} above the {} of the fleet's best ship or squadron; write {} or less"
    local: "la visée d’une salve est au plus de {}, soit {} de plus que les {} du meilleur vaisseau ou de la meilleure escadrille ; écrivez {} ou moins"
  - english: "{} is not in force: it needs every ship to start with crew {} or less, and {} of {} has {}"
    local: "{} ne s’applique pas : chaque vaisseau doit débuter avec un équipage de {} ou moins, et {} de {} en a {}"
  - english: "with this damage {} is out before the game starts, so it is listed as lost"
    local: "avec ces dégâts, {} est hors service avant la partie, et figure donc parmi les pertes"
  - english: "{} is lost with {}, which it is aboard; if it got away, change aboard"
    local: "{} est perdu avec {}, qui le transporte ; s’il s’est échappé, changez aboard"
  - english: "{} carries {} destroids, more than its hull of {}"
    local: "{} porte {} destroïdes, plus que sa coque de {}"
  # Full Thrust, and games of your own
  - english: Full Thrust
    local: Full Thrust
  - english: freighter
    local: cargo
  - english: Mass
    local: Masse
  - english: Armour
    local: Blindage
  - english: Thrust
    local: Poussée
  - english: Screens
    local: Écrans
  - english: Screen
    local: Écran
  - english: Drives
    local: Moteurs
  - english: Systems
    local: Systèmes
  - english: Hangars
    local: Hangars
  - english: Fighters
    local: Chasseurs
  - english: Interceptors
    local: Intercepteurs
  - english: Attack fighters
    local: Chasseurs d’assaut
  - english: Torpedo fighters
    local: Torpilleurs
  - english: fast
    local: rapides
  - english: long-range
    local: long rayon
  - english: "Cargo {}"
    local: "Fret {}"
  - english: "Passengers {}"
    local: "Passagers {}"
  - english: "Troops {}"
    local: "Troupes {}"
  - english: "Boats {}"
    local: "Navettes {}"
  - english: Submun.
    local: Sous-mun.
  - english: Rack
    local: Râtelier
  - english: "Launcher {}"
    local: "Lanceur {}"
  - english: "Magazine {}"
    local: "Soute {}"
  - english: FTL
    local: FTL
  - english: FCS
    local: Cond. tir
  - english: ADFC
    local: ADFC
  - english: PDS
    local: PDS
  - english: Salvo
    local: Salve
  - english: Salvoes
    local: Salves
  - english: Turn
    local: Tour
  - english: Order
    local: Ordre
  - english: Course
    local: Cap
  - english: Speed
    local: Vitesse
  - english: Roll
    local: Jet
  - english: Range
    local: Portée
  - english: points
    local: points
  - english: "Beam {} ({})"
    local: "Rayon {} ({})"
  - english: "Pulse torpedo ({})"
    local: "Torpille à impulsion ({})"
  - english: "Submunition pack ({})"
    local: "Sous-munitions ({})"
  - english: "Salvo rack ({})"
    local: "Râtelier à salve ({})"
  - english: "Salvo launcher ({})"
    local: "Lance-salves ({})"
  - english: "Magazine ({})"
    local: "Soute ({})"
  - english: Fighter group
    local: Groupe de chasseurs
  - english: Fighter groups
    local: Groupes de chasseurs
  - english: Point defence
    local: Défense rapprochée
  - english: Pulse torpedoes
    local: Torpilles à impulsion
  - english: Beam damage
    local: Dégâts des rayons
  - english: No screen
    local: Sans écran
  - english: One screen
    local: Un écran
  - english: Two screens
    local: Deux écrans
  - english: Beam dice over the bow, by range
    local: Dés de rayons vers l’avant, par portée
  - english: beam dice at 12
    local: dés de rayons à 12
  - english: Totals count every active unit, less its old damage. Beam dice are those that bear on arc F.
    local: Les totaux comptent chaque unité active, moins ses anciens dégâts. Les dés de rayons sont ceux qui couvrent l’arc F.
  - english: Cross off armour, then hull from the top left. Under a beam are its dice at 12, 24, 36 and 48.
    local: "Cochez le blindage, puis la coque d’en haut à gauche. Sous un rayon : ses dés à 12, 24, 36 et 48."
  - english: A beam rolls its class in dice up to range 12, and one fewer for each further 12.
    local: Un rayon lance autant de dés que sa classe jusqu’à 12, et un de moins par tranche de 12.
  - english: A hit does a die of damage, through screens.
    local: Une touche inflige un dé de dégâts, à travers les écrans.
  - english: When a hull row is gone, roll a die for each system. It is lost on the roll that ends the row.
    local: Quand une rangée de coque est perdue, lancez un dé par système. Il est perdu sur le résultat indiqué en fin de rangée.
  - english: "A ring shows a weapon's arcs: F at the top, then FS, AS, A, AP and FP."
    local: "Un anneau montre les arcs d’une arme : F en haut, puis FS, AS, A, AP et FP."
  - english: "{} of its mass is unused"
    local: "{} de sa masse reste inutilisé"
  - english: "only two of its {} screen generators count"
    local: "seuls deux de ses {} générateurs d’écran comptent"
  - english: "it has more fighter groups than hangars: {} against {}"
    local: "il a plus de groupes de chasseurs que de hangars : {} contre {}"
  - english: a salvo launcher has no magazine to feed it
    local: un lance-salves n’a pas de soute pour l’alimenter
  - english: Cross off from the left. The first unmarked box is the current value.
    local: Cochez depuis la gauche. La première case libre est la valeur actuelle.
  - english: "a class {} beam would weigh the same with {} arcs"
    local: "un rayon de classe {} pèserait autant avec {} arcs"
  - english: a weapon's arcs should lie side by side
    local: les arcs d’une arme devraient être contigus
  - english: standard
    local: standard
  - english: interceptor
    local: interception
  - english: attack
    local: assaut
  - english: torpedo
    local: torpille
  - english: half
    local: à moitié
  - english: Main drive
    local: Moteur principal
  - english: FTL drive
    local: Moteur FTL
  - english: Screen generator
    local: Générateur d’écran
  - english: Fire control
    local: Conduite de tir
  - english: Area-defence fire control
    local: Conduite de tir de zone
  - english: Pulse torpedo
    local: Torpille à impulsion
  - english: Submunition pack
    local: Sous-munitions
  - english: Salvo rack
    local: Râtelier à salve
  - english: Salvo launcher
    local: Lance-salves
  - english: Magazine
    local: Soute
  - english: Hold
    local: Cale
  - english: A drive's first hit halves its thrust.
    local: La première touche divise par deux la poussée d’un moteur.
  - english: A group with none left cannot attack.
    local: Un groupe épuisé ne peut pas attaquer.
  - english: ADS
    local: ADS
  - english: Antimatter
    local: Antimatière
  - english: Armour 2
    local: Blindage 2
  - english: Armour 3
    local: Blindage 3
  - english: Armour 4
    local: Blindage 4
  - english: Armour 5
    local: Blindage 5
  - english: Armour 6
    local: Blindage 6
  - english: Artillery
    local: Artillerie
  - english: Assault shuttles
    local: Navettes d’assaut
  - english: Beam dice
    local: Dés de rayon
  - english: Beta arcs
    local: Arcs bêta
  - english: "Boarding {}"
    local: "Abordage {}"
  - english: Bridge
    local: Passerelle
  - english: Cloaking device
    local: Occulteur
  - english: Cloaking field
    local: Champ d’occultation
  - english: Core systems (optional)
    local: Systèmes vitaux (en option)
  - english: Small craft
    local: Petits appareils
  - english: Layered armour
    local: Blindage à couches
  - english: Regenerating armour
    local: Blindage régénérant
  - english: Piercing damage
    local: Dégâts perforants
  - english: "Costed in CPV ({} in plain points)"
    local: "Coût en CPV ({} en points simples)"
  - english: "Mass {}, Thrust {}"
    local: "Masse {}, Poussée {}"
  - english: Core systems
    local: Systèmes vitaux
  - english: Core
    local: Système vital
  - english: Decoy
    local: Leurre
  - english: Defences and sensors
    local: Défenses et capteurs
  - english: "ECM {}"
    local: "CME {}"
  - english: ECM
    local: CME
  - english: EMP
    local: IEM
  - english: Each fires once.
    local: Chacune ne tire qu’une fois.
  - english: Endurance
    local: Endurance
  - english: Fighter rack
    local: Berceau de chasseurs
  - english: Flaw
    local: Défaut
  - english: Fusion
    local: Fusion
  - english: Gatling
    local: Gatling
  - english: Grapeshot
    local: Mitraille
  - english: Graser fighters
    local: Chasseurs à graser
  - english: Graser
    local: Graser
  - english: Gravitic
    local: Gravitique
  - english: Gunboat rack
    local: Berceau de canonnières
  - english: Gunboats
    local: Canonnières
  - english: Heavy graser
    local: Graser lourd
  - english: Holofield
    local: Holochamp
  - english: K-gun
    local: Canon K
  - english: K-guns
    local: Canons K
  - english: Kinetic penetrator packs
    local: Packs de pénétrateurs
  - english: Launch tube
    local: Tube de lancement
  - english: Launchers
    local: Lanceurs
  - english: Life support
    local: Survie
  - english: Light attack fighters
    local: Chasseurs d’attaque légers
  - english: Light fighters
    local: Chasseurs légers
  - english: Light interceptors
    local: Intercepteurs légers
  - english: MKP fighters
    local: Chasseurs MKP
  - english: MKP
    local: MKP
  - english: Marines
    local: Fusiliers
  - english: "Mass {}, CPV {}"
    local: "Masse {}, CPV {}"
  - english: Meson
    local: Méson
  - english: Minelayer
    local: Mouilleur de mines
  - english: Minesweeper
    local: Dragueur
  - english: Missile fighters
    local: Chasseurs lance-missiles
  - english: Missiles and rockets
    local: Missiles et roquettes
  - english: Multi-role fighters
    local: Chasseurs polyvalents
  - english: Needle
    local: Aiguille
  - english: Nova cannon
    local: Canon nova
  - english: Orders
    local: Ordres
  - english: Other systems
    local: Autres systèmes
  - english: Particle
    local: Particules
  - english: Parties
    local: Équipes
  - english: Partly streamlined
    local: En partie caréné
  - english: Phaser
    local: Phaseur
  - english: Plasma bolt
    local: Boule de plasma
  - english: Plasma bolts
    local: Boules de plasma
  - english: Plasma bomb
    local: Bombe à plasma
  - english: Plasma fighters
    local: Chasseurs à plasma
  - english: Plasma
    local: Plasma
  - english: Power
    local: Réacteur
  - english: Protected flaw
    local: Défaut protégé
  - english: Pulser
    local: Pulseur
  - english: Pulsers
    local: Pulseurs
  - english: Reflex field
    local: Champ réflexe
  - english: Repair party
    local: Équipe de réparation
  - english: Repairs
    local: Réparations
  - english: Rocket
    local: Roquette
  - english: Rockets
    local: Roquettes
  - english: Scattergun
    local: Tromblon
  - english: Scatterguns
    local: Tromblons
  - english: Scatterpack
    local: Pack à dispersion
  - english: Sensors
    local: Capteurs
  - english: Setting
    local: Réglage
  - english: Shroud
    local: Voile
  - english: Singularity
    local: Singularité
  - english: Spinal beam
    local: Rayon axial
  - english: Spinal plasma
    local: Plasma axial
  - english: Stealth field
    local: Champ furtif
  - english: "Stealth hull {}"
    local: "Coque furtive {}"
  - english: Streamlined
    local: Caréné
  - english: Submunition packs
    local: Packs de sous-munitions
  - english: Submunition
    local: Sous-munition
  - english: Suicide charge
    local: Charge de sabordage
  - english: "Tenders {}"
    local: "Annexes {}"
  - english: The ship is a hulk after a die of turns.
    local: Le vaisseau est une épave après un dé de tours.
  - english: Transporter
    local: Téléporteur
  - english: Turret
    local: Tourelle
  - english: "Turret, facing {}"
    local: "Tourelle, vers {}"
  - english: Wave gun
    local: Canon à ondes
  - english: ace
    local: as
  - english: advanced
    local: avancé
  - english: area
    local: de zone
  - english: capital ship
    local: vaisseau de ligne
  - english: catapult
    local: catapulte
  - english: extended
    local: portée étendue
  - english: flare
    local: torche
  - english: heavy
    local: lourds
  - english: high-intensity
    local: haute intensité
  - english: long
    local: long
  - english: medium
    local: moyen
  - english: robot
    local: robots
  - english: screened
    local: à écran
  - english: short
    local: court
  - english: "tows {}"
    local: "remorque {}"
  - english: turkey
    local: novices
  - english: two-stage
    local: à deux étages
  - english: "Fighter group ({})"
    local: "Groupe de chasseurs ({})"
  - english: Gunboat squadron
    local: Escadrille de canonnières
  - english: Gunboat
    local: Canonnière
  - english: "there is no gunboat squadron {}"
    local: "il n’y a pas d’escadrille de canonnières {}"
  - english: Vapour shroud
    local: Voile de vapeur
  - english: Area defence system
    local: Système de défense de zone
  - english: Heavy missile
    local: Missile lourd
  - english: Mass of weapons
    local: Masse des armes
  - english: a ship's mass should be from 5 to 300
    local: la masse d’un vaisseau devrait aller de 5 à 300
  - english: "a mass of {} should have {} hull boxes"
    local: "une masse de {} devrait avoir {} cases de coque"
  - english: light interceptor
    local: intercepteur léger
  - english: light attack
    local: attaque légère
  - english: assault
    local: assaut
  - english: missile
    local: missile
  - english: multi-role
    local: polyvalent
  - english: graser
    local: graser
  - english: plasma
    local: plasma
  - english: beam
    local: rayon
  - english: needle
    local: aiguille
  - english: submunition
    local: sous-munition
  - english: rocket
    local: roquette
  - english: gatling
    local: gatling
  - english: scatterpack
    local: pack à dispersion
  - english: plasma bomb
    local: bombe à plasma
  - english: Antimatter missile
    local: Missile à antimatière
  - english: Rocket pod
    local: Panier de roquettes
  - english: Boarding-torpedo launcher
    local: Lance-torpilles d’abordage
  - english: Boarding-torpedo magazine
    local: Soute à torpilles d’abordage
  - english: Orbital artillery
    local: Artillerie orbitale
  - english: Kinetic penetrator pack
    local: Pack de pénétrateurs
  - english: Plasma bolt launcher
    local: Lanceur de plasma
  - english: EMP projector
    local: Projecteur IEM
  - english: Gravitic gun
    local: Canon gravitique
  - english: Plasma cannon
    local: Canon à plasma
  - english: Needle beam
    local: Rayon aiguille
  - english: Gatling battery
    local: Batterie gatling
  - english: Twin particle array
    local: Canon à particules jumelé
  - english: Meson projector
    local: Projecteur de mésons
  - english: Fusion array
    local: Batterie à fusion
  - english: "no weapon is in turret {}"
    local: "aucune arme n’est dans la tourelle {}"
  - english: Spinal singularity
    local: Singularité axiale
  - english: "there is no turret {}"
    local: "il n’y a pas de tourelle {}"
  - english: A hangar that fails loses the fighters inside, and recovers none.
    local: Un hangar hors service perd les chasseurs qu’il contient et n’en récupère plus.
  - english: A heavy missile and a rocket pod each fire once. Point defence kills a heavy missile on 5+.
    local: Un missile lourd et un panier de roquettes ne tirent qu’une fois. La défense rapprochée abat un missile lourd sur 5+.
  - english: A hit does the gun's class in piercing damage. Double that if a second die is the class or less, but never on a 6. A short gun's range goes in steps of 4, and a long gun's in steps of 9.
    local: Une touche inflige la classe en dégâts perforants. Doublez-les si un second dé ne dépasse pas la classe, jamais sur un 6. Un canon court compte par paliers de 4, un long par paliers de 9.
  - english: A launcher spends one load a turn from its own magazine. A rack fires once.
    local: Un lanceur dépense une charge par tour de sa propre soute. Un râtelier ne tire qu’une fois.
  - english: A turn of combat, a second move or an evasion takes 1 endurance. A graser or plasma shot takes 2.
    local: Un tour de combat, un second mouvement ou une esquive coûte 1 d’endurance. Un tir de graser ou de plasma en coûte 2.
  - english: At the turn's end, roll for each lost box marked R. It is back on 5+, and gone for good on a 1.
    local: En fin de tour, lancez un dé par case R perdue. Elle revient sur 5+, et disparaît pour de bon sur 1.
  - english: Each 6 from point defence takes one class off the bolt.
    local: Chaque 6 de la défense rapprochée ôte une classe au projectile.
  - english: Each star that is left is a party. Roll once for each system.
    local: Chaque étoile restante est une équipe. Un seul jet par système.
  - english: Each system rolls one beam die for its kills. A class 1 beam kills one on 5+. Both roll sixes again.
    local: Chaque système lance un dé de rayon pour ses victoires. Un rayon de classe 1 en abat un sur 5+. Tous deux relancent les 6.
  - english: If several rows go at once, roll for the last, and add 1 for each of the others. Sensors add 1, and core systems take 1 off.
    local: Si plusieurs rangées tombent à la fois, lancez pour la dernière et ajoutez 1 par autre rangée. Les capteurs ajoutent 1, les systèmes vitaux ôtent 1.
  - english: It explodes on 5+ at each turn's end, after repairs, unless it is dumped. Then the ship drifts.
    local: Il explose sur 5+ à chaque fin de tour, après les réparations, sauf s’il est largué. Le vaisseau dérive alors.
  - english: It fires every other turn, to range 30, and strikes all within 6.
    local: Il tire un tour sur deux, jusqu’à 30, et frappe tout à 6 ou moins.
  - english: One shot, to range 12. One beam die gives the hits, and each does 4 piercing damage.
    local: Un seul tir, jusqu’à 12. Un dé de rayon donne les touches, et chacune inflige 4 dégâts perforants.
  - english: One shot. It kills a die of fighters or missiles, or half as many heavy fighters, rounded up. Against a ship or a bolt it rolls one beam die.
    local: Un seul tir. Il abat un dé de chasseurs ou de missiles, ou moitié moins de chasseurs lourds, arrondi au-dessus. Contre un vaisseau ou un projectile, il lance un dé de rayon.
  - english: One shot. It kills a die of fighters or missiles, or half as many heavy fighters, rounded up. Against a ship or a bolt within 6 it rolls one beam die, and sixes again.
    local: Un seul tir. Il abat un dé de chasseurs ou de missiles, ou moitié moins de chasseurs lourds, arrondi au-dessus. Contre un vaisseau ou un projectile à 6 ou moins, il lance un dé de rayon et relance les 6.
  - english: One shot. Roll sixes again. Standard screens do not count.
    local: Un seul tir. Relancez les 6. Les écrans ordinaires ne comptent pas.
  - english: Out of control for a die of turns, or for good on a 6. It holds its course and speed, and cannot fire or launch.
    local: Hors de contrôle pour un dé de tours, ou pour de bon sur un 6. Il garde cap et vitesse, et ne peut ni tirer ni lancer.
  - english: Piercing damage takes one box of each layer, and the rest goes to the hull.
    local: Les dégâts perforants ôtent une case par couche, et le reste va à la coque.
  - english: Place the marker within 24, or 36 if extended. It attacks the nearest enemy within 6.
    local: Placez le marqueur à 24 ou moins, 36 en portée étendue. Il attaque l’ennemi le plus proche à 6 ou moins.
  - english: Roll a die for the missiles, and take off those shot down. Each does a die of semi-piercing damage.
    local: Lancez un dé pour les missiles, et ôtez ceux qui sont abattus. Chacun inflige un dé de dégâts semi-perforants.
  - english: Roll a die of damage for each class, and take 1 off each for every level of screen.
    local: Lancez un dé de dégâts par classe, et ôtez 1 à chacun par niveau d’écran.
  - english: S1+2 turns one point to starboard and adds 2 to the speed. Starboard adds to the course, and port takes from it.
    local: S1+2 vire d’un point sur tribord et ajoute 2 à la vitesse. Tribord (S) augmente le cap, bâbord (P) le diminue.
  - english: Semi-piercing damage takes half, rounded up, from the outer layer, and the rest from the next or the hull.
    local: Les dégâts semi-perforants ôtent la moitié, arrondie au-dessus, à la couche externe, et le reste à la suivante ou à la coque.
  - english: Set it before the battle. Roll sixes again. It can give one die of point defence instead.
    local: Réglez-le avant la bataille. Relancez les 6. Il peut donner à la place un dé de défense rapprochée.
  - english: The outermost layer goes first. Each beam die that is rolled again strikes one layer deeper.
    local: La couche externe part la première. Chaque dé de rayon relancé frappe une couche plus bas.
  - english: Turns and changes of speed share the thrust. Half of it, rounded down, may turn, or all with an advanced drive.
    local: Virages et changements de vitesse se partagent la poussée. La moitié, arrondie au-dessous, peut virer, ou tout avec un moteur avancé.
  - english: each gunboat squadron that is not FTL needs a rack to itself
    local: chaque escadrille de canonnières sans FTL doit avoir son berceau
  - english: a gunboat squadron should have from 1 to 6 gunboats
    local: une escadrille devrait compter de 1 à 6 canonnières
  - english: a flawed design should have a mass of 60 or more
    local: un modèle défectueux devrait avoir une masse de 60 ou plus
  - english: a boarding-torpedo launcher has no magazine to feed it
    local: un lance-torpilles d’abordage n’a pas de soute
  - english: it has more repair parties or marines than its crew and holds have room for
    local: il a plus d’équipes de réparation ou de fusiliers que son équipage et ses soutes n’en logent
  - english: "it has more turrets than its mass allows, which is {}"
    local: "il a plus de tourelles que sa masse n’en permet, soit {}"
  - english: "it has more plasma bolt launchers than its mass allows, which is {}"
    local: "il a plus de lanceurs de plasma que sa masse n’en permet, soit {}"
  - english: "its spinal mounts weigh more than its mass allows, which is {}"
    local: "ses armes axiales pèsent plus que sa masse ne le permet, soit {}"
  # A battle in play, and more advice
  - english: "At this turn's end, cross off {}."
    local: "À la fin de ce tour, rayez : {}."
  - english: "{}, until the end of turn {}."
    local: "{}, jusqu’à la fin du tour {}."
  - english: "Ready on turn {}."
    local: "Prêt au tour {}."
  - english: "This turn {} launched and {} landed."
    local: "Ce tour-ci : {} au décollage et {} à l’appontage."
  - english: "a squadron's beams should be shorter than a ship's, and the navy's longest is {}″"
    local: "les rayons d’une escadrille devraient porter moins loin que ceux d’un vaisseau, et le plus long de la marine porte à {}″"
  - english: "with no damage {} is out before the game starts, so it is listed as lost"
    local: "même sans dégâts, {} est hors service avant la partie, et figure donc parmi les pertes"
