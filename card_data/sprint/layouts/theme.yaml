# What the cards and the rulebook's figures share. The suits' colours and icons are in game.yaml.
values:
  navy: "#1B2440"
  slate: "#2F3A63"
  muted: "#566079"
  panel: "#F1F3F8"
  gold: "#F7BE1E"
  low: "{{ ink == 'low' }}"

styles:
  heading: {bold: true, stretch: 0.9, line_height: 1.08, align: center, valign: middle}
