# What the rulebook's figures share.
include: [layouts/theme.yaml]

parts:
  piece: # with: which, and perhaps turned
    with: {turned: front}
    elements:
      - {shape: rect, box: [0.25, 0.3, 100%, 100%], radius: 0.4, fill: "#1B244029"}
      - {face: "{{ which }}", side: "{{ turned }}"}
