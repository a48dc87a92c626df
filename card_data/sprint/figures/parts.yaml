# What the rulebook's figures share.
include: [layouts/theme.yaml]

values:
  # On a booklet's narrow page a figure is scaled down, so its type starts larger by as much.
  zoom: "{{ max(1, 0.85 * trim.width / line_width) }}"

styles:
  table: {radius: 2.5, fill: "{{ 'none' if low else panel }}", stroke: "{{ muted | tint(0.4) if low else 'none' }}"}

parts:
  card: # with: which, and perhaps turned
    with: {turned: front}
    elements:
      - {if: not low, shape: rect, box: [0.3, 0.4, 100%, 100%], radius: 0.6, fill: "#1B244029"}
      - {face: "{{ which }}", side: "{{ turned }}"}
  marker: # with: number
    - {shape: circle, fill: "{{ color }}", stroke: white, stroke_width: 0.4}
    - {text: "{{ number }}", size: 9.5pt, bold: true, color: white, align: center, valign: middle}
