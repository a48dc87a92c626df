# The parts of a round, in the words that the board has.
size: 178x48mm
include: [figures/parts.yaml]
mirror: true
elements:
  - columns: 3
    gap: 2.5
    grid:
      - for: phase in data.phases
        fill: "{{ color | tint(0.1) }}"
        radius: 2.5
        group:
          - {use: disc, with: {mark: {icon: "{{ phase.icon }}", color: "{{ color }}"}}, center: [7.5, 50%], width: 10}
          - box: [14.5, 1, 100% - 16, 100% - 2]
            justify: center
            gap: 0.5
            stack:
              - {text: "{{ loop.index }} {{ phase.name }}", size: "{{ 11.5 * zoom }}pt", bold: true, stretch: 0.94, color: "{{ color }}"}
              - {text: "{{ phase.text }}", size: "{{ 9.5 * zoom }}pt", line_height: 1.18}
