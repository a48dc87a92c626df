# What the rulebook's figures share.
include: [layouts/theme.yaml]

parts:
  card: # with: which, and perhaps turned
    with: {turned: front}
    elements:
      - {shape: rect, box: [0.3, 0.4, 100%, 100%], radius: 0.6, fill: "#1B244029"}
      - {face: "{{ which }}", side: "{{ turned }}"}
  marker: # with: number
    - {shape: circle, fill: "{{ color }}", stroke: white, stroke_width: 0.4}
    - {text: "{{ number }}", size: 9.5pt, bold: true, color: white, align: center, valign: middle}
