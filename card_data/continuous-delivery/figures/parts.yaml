# What the rulebook's figures share.
values:
  navy: "#1B2440"
  muted: "#566079"
  panel: "#F1F3F8"
  hairline: "#C5CAD8"
  gold: "#F7BE1E"
  green: "#157046"

parts:
  piece: # with: which, and perhaps turned
    with: {turned: front}
    elements:
      - {shape: rect, box: [0.25, 0.3, 100%, 100%], radius: 0.4, fill: "#1B244029"}
      - {face: "{{ which }}", side: "{{ turned }}"}
  disc: # with: symbol, hue
    - {shape: circle, fill: "{{ hue }}"}
    - {icon: "{{ symbol }}", inset: 22%, color: "{{ readable(hue) }}"}
