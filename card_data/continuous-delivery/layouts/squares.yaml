# The board's squares. Each part draws `square`, one entry of the engine's facts.path.
include: [layouts/theme.yaml]

styles:
  rule: {size: 9.5pt, line_height: 1.2, align: center, valign: middle}

parts:
  square_name:
    - {use: numbered, with: {number: "{{ square.number }}", hue: "{{ square.color }}"}, center: [4.5, 50%], width: 9}
    - {text: "{{ square.name }}", style: heading, box: [11, 0, 100% - 11, 100%], size: 14pt, min_size: 9pt, line_height: 1.04}

  # Names the improvement that replaces the square.
  replacement:
    - {shape: rect, radius: 2, fill: white, stroke: "{{ navy }}", stroke_width: 0.35, dash: [1.3, 0.9]}
    - {icon: "{{ backs.improvements.icon }}", center: [4.2, 50%], width: 4.2}
    - {text: "{{ square.replaced_by.name }}", style: heading, box: [7.8, 0.3, 100% - 8.8, 100% - 0.6], size: 8.5pt, stretch: 0.94, line_height: 1.02}

  plain_square:
    - {use: pale_disc, with: {mark: "{{ square }}"}, center: [50%, 32], width: 28}
    - {text: 1 move to leave, style: rule, box: [3, 48.5, 100% - 6, 9], color: "{{ muted }}"}

  test_square:
    - {use: pale_disc, with: {mark: "{{ square }}"}, center: [50%, 25], width: 18.5}
    - box: [0, 36, 100%, 23]
      fill: "{{ gold | tint(0.28) }}"
      group:
        - text: Roll {{ rules.die.pass }}+
          style: heading
          box: [3.4, 1.4, 100% - 30, 9]
          size: 14pt
          min_size: 8pt
          line_height: 1
        - if: rules.die.sides <= 6
          box: [100% - 25.8, 2.2, 22.6, 7.4]
          gap: 0.5
          grid:
            - for: pips in facts.passing
              group:
                - {shape: circle, inset: 0.6, fill: white}
                - {icon: "{{ dice[pips - 1] }}"}
        - text: Each try to leave costs a move. A natural 1 fails.
          box: [3.4, 10.8, 100% - 6.4, 11.4]
          size: 9pt
          line_height: 1.16
          valign: middle

  gate_square:
    - center: [50%, 29.5]
      width: 38
      height: 23
      view: [38, 23]
      group:
        - box: [4, 3.4, 34, 4.4]
          rotate: -11
          radius: 2.2
          clip: true
          fill: white
          stroke: "{{ square.color }}"
          stroke_width: 0.7
          group:
            - for: stripe in range(4)
              shape: polygon
              box: ["{{ 5 + 7.2 * stripe }}", 0, 6, 100%]
              points: [[2.4, 0], [6, 0], [3.6, 100%], [0, 100%]]
              fill: "{{ square.color }}"
        - {shape: rect, box: [3, 9, 4.4, 13], fill: "{{ square.color }}"}
        - {shape: rect, box: [0.5, 21, 9.4, 2], radius: 0.8, fill: "{{ square.color }}"}
        - {shape: circle, center: [5.2, 8.4], width: 5.4, fill: white, stroke: "{{ square.color }}", stroke_width: 0.8}
    - {text: "**Stop here.** The item goes no further this round.", style: rule, box: [3, 43.5, 100% - 6, 14.5]}

  square:
    - {if: "square.kind == 'gate'", shape: rect, chamfer: 6.5, radius: 1, fill: "{{ panel }}", stroke: "{{ square.color }}", stroke_width: 1.1}
    - {if: "square.kind != 'gate'", shape: rect, radius: 4, fill: white}
    - {if: "square.kind == 'gate'", use: gate_square}
    - {if: "square.kind == 'test'", use: test_square}
    - {if: "square.kind not in ['gate', 'test']", use: plain_square}
    - {if: "square.kind != 'gate'", shape: rect, radius: 4, stroke: "{{ square.color }}", stroke_width: 1}
    - {use: square_name, box: ["{{ 5 if square.kind == 'gate' else 3 }}", 3, "100% - {{ 9 if square.kind == 'gate' else 5 }}", 12]}
    - {if: square.replaced_by, use: replacement, box: [5.5, 100% - 11.6, 100% - 11, 8.8]}

  # The first and the last square, which hold many items. with: rule
  yard:
    - {shape: rect, radius: 5, fill: white, stroke: "{{ square.color }}", stroke_width: 1.4}
    - {use: numbered, with: {number: "{{ square.number }}", hue: "{{ square.color }}"}, center: [11.5, 11.5], width: 12}
    - {text: "{{ square.name }}", style: heading, box: [20, 4, 100% - 39, 15], size: 29pt, min_size: 14pt, max_lines: 1, color: "{{ square.color }}"}
    - {icon: "{{ square.icon }}", center: [100% - 11.5, 11.5], width: 10, color: "{{ square.color }}"}
    - {text: "{{ rule }}", box: [5.5, 18.5, 100% - 11, 8.5], size: 10pt, line_height: 1.15, valign: middle, color: "{{ muted }}"}
    - let:
        across: "{{ ((frame.width - 10) / 15.5) | int }}"
        down: "{{ ((frame.height - 32) / 14) | int }}"
      box: [5.5, 28, 100% - 11, 100% - 33.5]
      columns: "{{ across }}"
      gap: 1.2
      grid:
        - for: spot in range(across * down)
          shape: rect
          radius: 1.8
          fill: "{{ square.color | tint(0.13 if (spot // across + spot % across) is even else 0.05) }}"
