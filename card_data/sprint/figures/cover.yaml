size: 178x62mm
include: [figures/parts.yaml]
mirror: true
elements:
  - radius: 5
    clip: true
    fill: "{{ navy }}"
    group:
      - for: width in [112, 88, 64]
        shape: circle
        center: [133, 46]
        width: "{{ width }}"
        fill: "{{ color | fade(0.36) }}"
  - group:
      - for: which in ['epic_8', 'story_13', 'new_issue_draw', 'task_reverse', 'bug_3']
        let: {angle: "{{ (loop.index - 3) * 11 }}"}
        use: card
        with: {which: "{{ which }}"}
        center: ["{{ 40 + 98 * sin(angle) }}", "{{ 127 - 98 * cos(angle) }}"]
        width: 29
        height: 40.6
        rotate: "{{ angle }}"
    box: [93, 0, 80, 62]
    mirror: false
  - {text: "{{ title }}", box: [8, 8, 80, 21], size: 50pt, min_size: 24pt, bold: true, stretch: 0.92, line_height: 1.1, color: white, valign: middle}
  - {text: A card game by Easy Agile. Unofficial edition., box: [8.5, 31, 76, 10], size: 9pt, color: white}
  - text: '{{ players.min }}–{{ players.max | plural(one="# player", other="# players") }}'
    style: fact
    box: [15, 47, 31, 8]
  - {icon: users, box: [8.5, 48.5, 5, 5], color: "{{ gold }}"}
  - {text: "Ages {{ data.age }} and up", style: fact, box: [54, 47, 34, 8]}
  - {icon: child-reaching, box: [48, 48.8, 5, 4.4], color: "{{ gold }}"}
styles:
  fact: {size: 9.5pt, bold: true, color: white, valign: middle}
