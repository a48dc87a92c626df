# The player aid's cards. Their words are the cards' own.
size: 178x104mm
include: [figures/parts.yaml]
mirror: true
values:
  plain: {name: Number card, text: It has no effect.}
elements:
  - columns: 2
    inset: 0.2
    gap: [3, 2]
    grid:
      - for: which in ['task_8', 'epic_draw', 'story_reverse', 'bug_skip', 'new_issue', 'new_issue_draw', 'assignee', 'swap_hand']
        style: table
        group:
          - {use: card, with: {which: "{{ which }}"}, box: [2.2, 1.75, 15, 21]}
          - box: [20.5, 1, 65, 22.4]
            let:
              name: "{{ cards[which].name if cards[which].text else plain.name }}"
              text: "{{ cards[which].text | default(plain.text) }}"
            gap: 0.6
            justify: center
            stack:
              - {text: "{{ name }}", size: "{{ 11.5 * zoom }}pt", bold: true, stretch: 0.94, color: "{{ color }}"}
              - {text: "{{ text }}", size: "{{ 10 * zoom }}pt", line_height: 1.2}
