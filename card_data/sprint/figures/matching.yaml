# What may go on one card, and what may not.
size: 178x48mm
include: [figures/parts.yaml]
mirror: true
values:
  plays:
    - {id: story_13, fits: true, why: Same suit}
    - {id: bug_5, fits: true, why: Same number}
    - {id: new_issue, fits: true, why: Feature card}
    - {id: task_8, fits: false, why: No match}
styles:
  label: {size: "{{ 9 * zoom }}pt", bold: true, align: center, line_height: 1.1, valign: middle}
elements:
  - {shape: rect, style: table, inset: 0.2}
  - {use: card, with: {which: epic_5}, box: [12, 5, 23, 32.2], rotate: -7}
  - {use: card, with: {which: story_5}, box: [13, 5, 23, 32.2]}
  - {text: Top card, style: label, box: [5, 38.5, 38, 8]}
  - {shape: polygon, points: [[0, 50%], [100%, 0], [100%, 100%]], box: [44, 18.5, 4, 5], fill: "{{ muted }}"}
  - box: [52, 0, 122, 48]
    grid:
      - for: play in plays
        let: {verdict: "{{ '#157046' if play.fits else '#BC2A2A' }}"}
        mirror: false  # A card keeps its index at the top left, and the badge would hide it there.
        group:
          - {use: card, with: {which: "{{ play.id }}"}, box: [3.75, 5, 23, 32.2]}
          - {shape: circle, center: [26, 6], width: 6.4, fill: "{{ verdict }}", stroke: white, stroke_width: 0.5}
          - {icon: "{{ 'check' if play.fits else 'xmark' }}", center: [26, 6], width: 3.4, color: white}
          - {text: "{{ play.why }}", style: label, box: [0, 38.5, 100%, 8], color: "{{ verdict }}"}
