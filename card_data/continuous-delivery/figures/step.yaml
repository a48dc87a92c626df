# One step of a worked example: the cards and tokens that it shows, over the squares where its items stand.
size: 52x31mm
include: [figures/parts.yaml]
values:
  stretches:
    investing: [build, unit_test, merge]
    gate: [develop, commit, merge, test_gate, deploy_to_test]
    test_roll: [function_test, integration_test]
    replaced_square: [build, unit_test, merge]
    protection: [backlog, commit, function_test]
    lost_income: [backlog, production]
  squares: "{{ stretches[example] }}"
  pictured: "{{ shown | where('deck', 'events') + shown | where('deck', 'improvements') }}"
  paid: "{{ shown | where('deck', 'time') }}"
  indent: "{{ 23.5 if pictured else 0 }}"
elements:
  - {for: which in pictured, use: piece, box: [0, 0.5, 21, 29.6]}
  - box: ["{{ indent }}", 24.5, "{{ 52 - indent }}", 5]
    cell: [5, 5]
    gap: 0.6
    justify: center
    grid:
      - {for: which in paid, use: piece}
  - box: ["{{ indent }}", 0, "{{ 52 - indent }}", "{{ 24 if paid else 31 }}"]
    cell: ["{{ min(14, (52.8 - indent) / (squares | length) - 0.8) }}", 18]
    gap: 0.8
    justify: center
    valign: middle
    grid:
      - for: key in squares
        let: {square: "{{ facts.squares[key] }}"}
        fill: white
        stroke: "{{ square.color }}"
        stroke_width: 0.45
        radius: 1.2
        group:
          - {text: "{{ square.number }}", box: [0, 0.6, 100%, 3.6], size: 7.5pt, bold: true, align: center}
          - {icon: "{{ square.icon }}", center: [50%, 6.6], width: 4, color: "{{ square.color | shade(0.85) }}"}
          - if: square.replaced_by and square.replaced_by.id in after.played
            face: "{{ square.replaced_by }}"
            inset: 0.3
            rotate: 5
          - box: [0.3, 9.4, 100% - 0.6, 8.2]
            cell: [3.8, 3.8]
            gap: 0.3
            columns: 2
            justify: center
            valign: middle
            grid:
              - {for: "which in after.items[key] | default([])", face: "{{ which }}"}
