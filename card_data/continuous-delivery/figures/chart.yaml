size: 178x39mm
include: [figures/parts.yaml]
mirror: true
styles:
  text: {size: "{{ 9 * zoom }}pt", align: center, valign: middle, radius: 1.6}
elements:
  - box: [24, 0, 154, 11]
    gap: 0.7
    grid:
      - for: band in facts.chart.bands
        text: "{{ band.name }}"
        bold: true
        line_height: 1.12
        padding: [0.4, 2]
        fill: "{{ green if band.wins else '#E4E7F0' }}"
        color: "{{ 'white' if band.wins else navy }}"
  - box: [0, 11.7, 178, 20.4]
    columns: 1
    gap: 0.7
    grid:
      - for: row in facts.chart.rows
        group:
          - {text: '{{ row.roles | plural(one="# role", other="# roles") }}', box: [0, 0, 23, 100%], bold: true, align: start}
          - box: [24, 0, 154, 100%]
            gap: 0.7
            grid:
              - for: band in row.cells
                fill: "{{ green | tint(0.12) if band.wins else 'none' }}"
                radius: 1.6
                group:
                  - {if: band.high is not none, text: "{{ band.low }}–{{ band.high }}"}
                  - {if: band.high is none, text: "{{ band.low }} or more"}
  - text: "Find your income: **{{ facts.chart.win }}** or better is a win."
    box: [24, 33.5, 154, 5.5]
    color: "{{ green }}"
