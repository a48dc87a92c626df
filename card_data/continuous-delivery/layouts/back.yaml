# The back of all three decks. It is drawn for a poker card, and scaled to the smaller one.
include: [layouts/theme.yaml]

values:
  look: "{{ backs[deck.name] }}"
  pipe: "{{ look.color | tint(0.76) }}"
  edge: "{{ 3 if trim.width > 50 else 2 }}"

elements:
  - inset: "{{ edge }}"
    radius: "{{ edge }}"
    clip: true
    fill: "{{ look.color }}"
    group:
      - view: [57.5, 82.9]
        group:
          - shape: path
            path: M-3 8.5 H43 a8 8 0 0 1 8 8 V25 a8 8 0 0 1 -8 8 H18 a7 7 0 0 0 -7 7 a7 7 0 0 1 -7 7 H-3 M-3 75 H61
            stroke: "{{ pipe }}"
            stroke_width: 5
          - for: joint in [[6.5, 8.5], [38.5, 8.5], [6.5, 75], [51, 75]]
            shape: rect
            center: ["{{ joint[0] }}", "{{ joint[1] }}"]
            width: 2
            height: 7
            radius: 0.6
            fill: "{{ pipe }}"
          - for: spot in [[16, 8.5], [22.5, 8.5], [29, 8.5], [22.25, 75], [28.75, 75], [35.25, 75]]
            use: arrow
            with: {hue: white}
            center: ["{{ spot[0] }}", "{{ spot[1] }}"]
            width: 2.5
          - {shape: circle, center: [50%, 33], width: 31, fill: "{{ look.color }}"}
          - {shape: circle, center: [50%, 33], width: 27, fill: white}
          - {icon: "{{ look.icon }}", center: [50%, 33], width: 16.5, height: 14.5, color: "{{ look.color }}"}
      - text: "{{ look.name }}"
        style: heading
        box: [4%, 60.5%, 92%, 15%]
        size: "{{ trim.width * 0.46 }}pt"
        min_size: 9pt
        max_lines: 1
        align: center
        color: white
      - {text: "{{ title }}", style: label, box: [3%, 74.5%, 94%, 10.5%], size: 7.5pt, line_height: 1, align: center, color: white}
