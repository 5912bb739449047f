# A battle for two teams of two. Try:
#   fleetsheet compare FILE           how even it is
#   fleetsheet pack FILE --split      a PDF for each player, and one for the host
battle: Siege of Ceres
briefing: |
  The raiders arrive from the sunward edge on turn 1. The alliance sets up within 24″ of the far edge.
  The battle ends after turn 6.

print:
  counters: true  # a counter with its code for every ship

sides:
  - name: Alliance
    color: navy
    budget: 14000
    objective: Keep Spare Room alive for six turns.
    fleets: [lantern.yaml, starter.yaml]

  - name: Raiders
    color: darkred
    budget: 14000
    objective: Destroy Seen From Afar, and lose no more than half of your points.
    fleets: [ember.yaml, corsairs.yaml]
