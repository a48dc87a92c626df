# The player aid's cards. Their words are the cards' own.
size: 178x104mm
include: [figures/parts.yaml]
mirror: true
elements:
  - columns: 2
    gap: [3, 2]
    justify: center
    cell: [87.5, 24.5]
    grid:
      - for: which in ['epic_draw', 'story_reverse', 'bug_skip', 'new_issue', 'new_issue_draw', 'assignee', 'swap_hand']
        fill: "{{ panel }}"
        radius: 2.5
        group:
          - {use: card, with: {which: "{{ which }}"}, box: [2.2, 1.75, 15, 21]}
          - box: [20.5, 1.5, 65, 21.5]
            gap: 0.6
            justify: center
            stack:
              - {text: "{{ cards[which].name }}", size: 11pt, bold: true, stretch: 0.94, color: "{{ color }}"}
              - {text: "{{ cards[which].text }}", size: 9.5pt}
