# The table at the start. On the board, lengths are the board's own.
size: 86x78mm
mirror: true
include: [figures/parts.yaml]
values:
  drawn: [a, b, d, b, e, c, a, e, c, d]
elements:
  - box: [0, 0, 86, 63.6]
    view: [530, 392]
    group:
      - {board: true, stroke: "{{ hairline }}", stroke_width: 1.5}
      - {use: piece, with: {which: nothing, turned: back}, box: [9, 202, 63.5, 88.9]}
      - {use: piece, with: {which: iac, turned: back}, box: [83, 203, 44.5, 63.5]}
      - box: [20, 85, 96, 90]
        cell: [22, 22]
        gap: 5
        columns: 3
        justify: center
        grid:
          - {for: index in range(rules.start.backlog), face: "{{ drawn[index % 10] }}"}
      - box: [141, 42, 53, 48]
        cell: [16, 16]
        gap: 1
        columns: 3
        justify: center
        grid:
          - {for: index in range(rules.start.develop), face: "{{ drawn[(index + 5) % 10] }}"}
      - {face: b, box: [266, 303, 18, 18]}
      - {face: d, box: [7, 341, 18, 18]}
  - box: [3, 65.5, 37, 12.3]
    gap: 1
    grid:
      - for: index in range(rules.display)
        face: "{{ decks.improvements.cards[index * 3 % decks.improvements.designs] }}"
  - box: [46, 65.5, 40, 12.3]
    grid:
      - for: role in ['development', 'test', 'operations']
        group:
          - {face: "{{ role }}", box: [0, 0, 8.8, 12.3]}
          - for: index in range(cards[role].starts_with)
            face: "{{ cards[role].derived.token.id }}"
            box: [9.2, "{{ 9.5 - index * 3.2 }}", 2.8, 2.8]
  - for: spot in [[44.5, 66], [3, 33], [3, 66], [20.5, 20], [40, 50]]
    center: ["{{ spot[0] }}", "{{ spot[1] }}"]
    width: 5.6
    group:
      - {shape: circle, fill: "{{ color }}", stroke: white, stroke_width: 0.4}
      - {text: "{{ loop.index }}", size: 9pt, bold: true, color: white, align: center, valign: middle}
