# What the cards, the board and the rulebook's figures share. The colours of zones, groups and tokens are in game.yaml.
values:
  navy: "#1B2440"
  muted: "#566079"
  panel: "#F1F3F8"
  hairline: "#C5CAD8"
  gold: "#F7BE1E"
  green: "#157046"
  rust: "#A4430F"
  aqua: "#9FDDE0"
  # A layout that reads this saves ink in its own way. The others are turned into outlines.
  low: "{{ ink == 'low' }}"
  # Yellow is too pale for letters and icons on white, so they take ochre.
  darker: {"#F7BE1E": "#7A5600"}
  dice: [dice-one, dice-two, dice-three, dice-four, dice-five, dice-six]
  backs:
    events: {name: Event, icon: bullhorn, color: "{{ rust }}"}
    improvements: {name: Improvement, icon: arrow-trend-up, color: "{{ navy }}"}
    roles: {name: Role, icon: people-group, color: "{{ game.color }}"}

styles:
  heading: {bold: true, stretch: 0.9, line_height: 1.08, valign: middle}
  label: {bold: true, caps: true, tracking: 0.08, line_height: 1.1, valign: middle}

parts:
  # with: mark, which has an icon and a colour
  disc:
    - {shape: circle, fill: "{{ mark.color }}"}
    - {icon: "{{ mark.icon }}", inset: 22%, color: "{{ mark.color | contrast }}"}
  pale_disc:
    - {shape: circle, fill: "{{ mark.color | tint(0.16) }}"}
    - {icon: "{{ mark.icon }}", inset: 22%, color: "{{ darker[mark.color] | default(mark.color) }}"}
  # with: number, hue
  numbered:
    - {shape: circle, fill: "{{ hue }}"}
    - text: "{{ number }}"
      style: heading
      align: center
      size: "{{ frame.height * 0.5 }}"
      line_height: 1
      color: "{{ hue | contrast }}"
  # with: hue. It points along the line of writing.
  arrow:
    - {shape: polygon, points: [[8%, 0], [100%, 50%], [8%, 100%]], radius: 0.3, fill: "{{ hue }}"}
