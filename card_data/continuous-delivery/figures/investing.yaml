# The steps of the example "investing": a card is offered, paid, and laid on the square that it replaces.
# The lengths inside the view are those of the real pieces.
size: 52x34mm
include: [figures/parts.yaml, layouts/squares.yaml]
mirror: true

values:
  offered: "{{ shown | first }}"
  paid: "{{ shown[1:] }}"
  played: "{{ offered.id in after.played }}"

elements:
  - view: [104, 68]
    group:
      - if: not played
        box: [29.75, 2, 44.5, 63.5]
        group:
          - {use: piece, with: {which: "{{ offered }}"}}
          - for: which in paid
            use: piece
            center: ["{{ 22.25 + 13 * (loop.index0 - (loop.length - 1) / 2) }}", 52.6]
            width: 11
            rotate: "{{ 7 if loop.index is even else -6 }}"
      - if: played
        group:
          - {use: square, with: {square: "{{ offered.derived.square }}"}, view: [53, 72], box: [10, 1, 48.5, 66]}
          - {use: piece, with: {which: "{{ offered }}"}, box: [24, 6, 41, 58.5], rotate: 5}
          - box: [75, 8, 25, 52]
            cell: [11, 11]
            gap: 2.5
            justify: center
            valign: middle
            grid:
              - {for: which in paid, use: piece}
