elements:
  - {shape: rect, fill: "{{ color }}"}
  - {shape: circle, inset: 1, stroke: "{{ color | contrast }}", stroke_width: 0.4}
  - {icon: "{{ icon }}", inset: 26%, color: "{{ color | contrast }}"}
