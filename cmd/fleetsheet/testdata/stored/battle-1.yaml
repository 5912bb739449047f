battle: Stored Skirmish
briefing: Both sides start at the edge.
print: {paper: a4}
sides:
  - {name: Near, color: navy, budget: 9000, objective: Hold the line., fleets: [campaign-1.yaml]}
  - {name: Far, fleets: [campaign-1.yaml]}
