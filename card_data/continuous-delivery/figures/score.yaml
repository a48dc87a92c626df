size: 178x94mm
include: [figures/parts.yaml]
mirror: true
values:
  lines: [Items in the pipeline, Items in production, Tokens invested, Improvements played, Income this round, Total income]
styles:
  text: {size: "{{ 9 * zoom }}pt", valign: middle, line_height: 1.1}
elements:
  - {text: Round, box: [0, 0, 35, 7], bold: true}
  - box: [36, 0, 141.8, 7]
    gap: 0.7
    grid:
      - for: round in range(1, rules.rounds + 1)
        text: "{{ round }}"
        bold: true
        align: center
        color: white
        fill: "{{ color }}"
        radius: 1.2
  - box: [0, 7.8, 177.8, 86]
    columns: 1
    gap: 0.8
    grid:
      - for: line in lines
        let: {total: "{{ loop.last }}"}
        group:
          - {text: "{{ line }}", box: [0, 0, 35, 100%], bold: "{{ total }}"}
          - box: [36, 0, 141.8, 100%]
            gap: 0.7
            grid:
              - for: round in range(rules.rounds)
                shape: rect
                radius: 1.2
                fill: "{{ gold | tint(0.16) if total else 'none' }}"
                stroke: "{{ hairline }}"
