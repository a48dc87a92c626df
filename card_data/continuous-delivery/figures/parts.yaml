# What the rulebook's figures share.
include: [layouts/theme.yaml]

values:
  # On a booklet's narrow page a figure is scaled down, so its type starts larger by as much.
  zoom: "{{ max(1, 0.85 * trim.width / line_width) }}"

parts:
  piece: # with: which, and perhaps turned
    with: {turned: front}
    elements:
      - {if: not low, shape: rect, box: [0.25, 0.3, 100%, 100%], radius: 0.4, fill: "#1B244029"}
      - {face: "{{ which }}", side: "{{ turned }}"}
