size: 178x62mm
include: [figures/parts.yaml]
mirror: true
values:
  letters: "{{ navy if low else 'white' }}"
elements:
  - radius: 5
    clip: true
    inset: 0.2
    fill: "{{ 'none' if low else navy }}"
    stroke: "{{ navy }}"
    stroke_width: 0.4
    group:
      - for: width in [112, 88, 64]
        if: not low
        shape: circle
        center: [137, 46]
        width: "{{ width }}"
        fill: "{{ color | fade(0.36) }}"
  - group:
      - for: which in ['epic_8', 'story_13', 'new_issue_draw', 'task_reverse', 'bug_3']
        let: {angle: "{{ (loop.index - 3) * 9 }}"}
        use: card
        with: {which: "{{ which }}"}
        center: ["{{ 40 + 78 * sin(angle) }}", "{{ 107 - 78 * cos(angle) }}"]
        width: 27
        height: 37.8
        rotate: "{{ angle }}"
    box: [92, 0, 80, 62]
    mirror: false
  - {text: "{{ title }}", box: [8, 8, 80, 21], size: 50pt, min_size: 24pt, bold: true, stretch: 0.92, line_height: 1.1, color: "{{ letters }}", valign: middle}
  - {text: A card game by Easy Agile. Unofficial edition., box: [8.5, 31, 78, 12], size: "{{ 9.5 * zoom }}pt", color: "{{ letters }}"}
  - text: '{{ players.min }}–{{ players.max | plural(one="# player", other="# players") }}'
    style: fact
    box: [15, 47, 31, 8]
  - {icon: users, box: [8.5, 48.5, 5, 5], color: "{{ gold }}"}
  - {text: "Ages {{ data.age }} and up", style: fact, box: [54, 47, 34, 8]}
  - {icon: child-reaching, box: [48, 48.8, 5, 4.4], color: "{{ gold }}"}
styles:
  fact: {size: "{{ 9.5 * zoom }}pt", bold: true, line_height: 1.1, color: "{{ letters }}", valign: middle}
