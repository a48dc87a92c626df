size: 178x62mm
include: [figures/parts.yaml]
mirror: true
values:
  zones: "{{ facts.zones | values }}"
styles:
  fact: {size: "{{ 9 * zoom }}pt", bold: true, color: white, valign: middle}
elements:
  - radius: 5
    clip: true
    fill: "{{ navy }}"
    group:
      - shape: path
        path: M101 -2 V3 a10 10 0 0 0 10 10 H158 a9.25 9.25 0 0 1 0 18.5 H124 a9.25 9.25 0 0 0 0 18.5 H180
        fill: none
        stroke: "#36436E"
        stroke_width: 9
  - for: spot in [[126, 13], [152, 31.5], [138, 50]]
    let: {zone: "{{ zones[loop.index0] }}"}
    center: ["{{ spot[0] }}", "{{ spot[1] }}"]
    width: 15.4
    group:
      - {shape: circle, fill: "{{ navy }}"}
      - {use: disc, with: {mark: "{{ zone }}"}, inset: 1.1}
  - for: spot in [['b', 143, 13], ['c', 127, 31.5], ['e', 161, 50], ['e', 171, 50]]
    face: "{{ spot[0] }}"
    center: ["{{ spot[1] }}", "{{ spot[2] }}"]
    width: 9
  - for: spot in [[112, 13, 1], [157, 13, 1], [138, 31.5, -1], [124, 50, 1], [151, 50, 1]]
    shape: polygon
    points: [["{{ 1.4 - 1.3 * spot[2] }}", 0], ["{{ 1.4 + 1.4 * spot[2] }}", 1.4], ["{{ 1.4 - 1.3 * spot[2] }}", 2.8]]
    center: ["{{ spot[0] }}", "{{ spot[1] }}"]
    width: 2.8
    fill: white
  - text: "{{ title }}"
    box: [7, 4.6, 86, 32]
    size: 40pt
    min_size: 22pt
    bold: true
    stretch: 0.92
    line_height: 1.08
    color: white
    valign: middle
  - text: A game by Albert Rigo, from an idea shared with Christian Pendleton. Unofficial edition.
    box: [7.4, 39, 94, 10]
    size: "{{ 8.5 * zoom }}pt"
    line_height: 1.2
    color: "#9FDDE0"
  - box: [7.4, 50, 102, 7]
    direction: across
    gap: 1.8
    stack:
      - {icon: users, width: 5, color: "{{ gold }}"}
      - {text: '{{ players.min }}–{{ players.max | plural(one="# player", other="# players") }}', style: fact}
      - {group: [], width: 2}
      - {icon: clock, width: 4.2, color: "{{ gold }}"}
      - {text: "{{ data.minutes.min }}–{{ data.minutes.max }} min", style: fact}
      - {group: [], width: 2}
      - {icon: handshake, width: 5, color: "{{ gold }}"}
      - {text: Co-op, style: fact}
