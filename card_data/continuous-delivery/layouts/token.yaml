# The rules go by a token's colour, so it keeps a ring of it with low ink.
include: [layouts/theme.yaml]

elements:
  - {if: not low, shape: rect, fill: "{{ color }}"}
  - {shape: circle, inset: 1, stroke: "{{ color if low else color | contrast }}", stroke_width: "{{ 0.9 if low else 0.4 }}"}
  - {icon: "{{ icon }}", inset: 26%, color: "{{ darker[color] | default(color) if low else color | contrast }}"}
