# One step of a worked example: the card, roll or item that it is about, beside the squares as the engine left them.
size: 52x34mm
include: [figures/parts.yaml]
mirror: true

values:
  stretches:
    gate: [develop, commit, merge, test_gate, deploy_to_test]
    test_roll: [function_test, integration_test]
    replaced_square: [build, unit_test, merge]
    protection: [backlog, commit, function_test]
    lost_income: [backlog, production]
  squares: "{{ stretches[example] }}"
  # A long stretch takes the whole width, with a line for each square.
  long: "{{ squares | length > 3 }}"
  about: "{{ shown | first }}"

styles:
  name: {style: heading, size: 7.5pt, min_size: 6pt, stretch: 0.94, line_height: 1}

parts:
  stop: # with: square
    - {shape: rect, radius: 1.4, fill: white, stroke: "{{ square.color }}", stroke_width: 0.4}
    - box: [0.9, 0.9, 4, 4]
      group:
        - {shape: circle, fill: "{{ square.color }}"}
        - {text: "{{ square.number }}", style: name, size: 7pt, align: center, color: "{{ square.color | contrast }}"}
    - {text: "{{ square.name }}", style: name, box: [5.6, 0.4, "100% - {{ 11.5 if long else 6 }}", 5]}
    - box: "{{ [0.6, 0.7, '100% - 1.6', 4.4] if long else [0.9, 5.2, '100% - 1.8', 4.4] }}"
      cell: [4.4, 4.4]
      gap: 0.5
      justify: "{{ 'end' if long else 'center' }}"
      grid:
        - {for: "which in after.items[square.id] | default([])", face: "{{ which }}"}
  replaced_stop: # with: square
    - {shape: rect, radius: 1.4, fill: "{{ hairline | tint(0.5) }}", stroke: "{{ muted }}", dash: [1, 0.7]}
    - {icon: "{{ square.replaced_by.icon }}", center: [3.2, 50%], width: 3.6, color: "{{ muted }}"}
    - {text: "{{ square.replaced_by.name }}", style: name, box: [5.6, 0.4, 100% - 6, 100% - 0.8], color: "{{ muted }}"}

elements:
  - if: not long
    box: [0, 0, 22.5, 100%]
    group:
      - if: about.deck.name in decks
        use: piece
        with: {which: "{{ about }}"}
        width: 22
        height: 31.1
      - if: about.deck.name not in decks and not after.roll
        use: piece
        with: {which: "{{ about }}"}
        width: 11
        height: 11
      - if: about.deck.name not in decks and after.roll
        width: 13
        height: 13
        rotate: "{{ 9 if step is even else -9 }}"
        group:
          - {shape: circle, inset: 1, fill: white}
          - {icon: "{{ dice[after.roll - 1] | default('dice') }}"}
  - box: "{{ [3, 0.3, 46, 33.4] if long else [24.5, 0.3, 27.2, 33.4] }}"
    columns: 1
    cell: [100%, "{{ 5.8 if long else 10.4 }}"]
    gap: 1.1
    valign: middle
    grid:
      - for: key in squares
        let:
          square: "{{ facts.squares[key] }}"
          replaced: "{{ square.replaced_by and square.replaced_by.id in after.played }}"
        group:
          - {if: replaced, use: replaced_stop}
          - {if: not replaced, use: stop}
