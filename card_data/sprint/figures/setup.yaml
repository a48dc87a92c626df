size: 86x56mm
include: [figures/parts.yaml]
styles:
  label: {size: "{{ 8 * zoom }}pt", bold: true, align: center, line_height: 1.1}
elements:
  - {shape: rect, style: table, inset: 0.2}
  # Three hands: the left and right ones lie sideways.
  - for: seat in [[9.5, 22, 90], [76.5, 22, -90], [43, 46.5, 0]]
    center: ["{{ seat[0] }}", "{{ seat[1] }}"]
    width: 36
    height: 16
    rotate: "{{ seat[2] }}"
    group:
      - for: index in range(rules.hand)
        let: {along: "{{ (index + 0.5) / rules.hand - 0.5 }}"}
        use: card
        with: {which: epic_5, turned: back}
        center: ["{{ 18 + along * 24 }}", "{{ 7.4 + along * along * 6 }}"]
        width: 9.3
        height: 13
        rotate: "{{ along * 30 }}"
  - for: depth in [1, 0.5, 0]
    use: card
    with: {which: epic_5, turned: back}
    box: ["{{ 24 + depth }}", "{{ 5 + depth }}", 16, 22.4]
  - {use: card, with: {which: story_5}, box: [46, 5, 16, 22.4]}
  - {text: Draw pile, style: label, box: [21, 29.5, 22, 7.5]}
  - {text: Resolved pile, style: label, box: [43, 29.5, 22, 7.5]}
  - for: spot in [[64, 48], [24, 5.5], [62, 5.5], [9.5, 44]]
    use: marker
    with: {number: "{{ loop.index }}"}
    center: ["{{ spot[0] }}", "{{ spot[1] }}"]
    width: 6
  - {icon: rotate-right, center: [17, 47], width: 5, color: "{{ color }}"}
