# Every front. Nothing mirrors: a hand is fanned the same way in any language.
include: [layouts/theme.yaml]

values:
  hue: "{{ data.suits[suit].color if suit else navy }}"
  # With low ink the field is paper, and what stands on it takes the suit's colour.
  on_field: "{{ hue if low else 'white' }}"
  rim: "{{ hue if low else 'none' }}"
  penalty: "{{ effect.draw | default(none) }}"
  # The coloured field, with a notch for each index.
  field: >-
    M20 3 H57.5 a3 3 0 0 1 3 3 V60.9 a3 3 0 0 1 -3 3 H49.5 a3 3 0 0 0 -3 3 V82.9 a3 3 0 0 1 -3 3
    H6 a3 3 0 0 1 -3 -3 V28 a3 3 0 0 1 3 -3 H14 a3 3 0 0 0 3 -3 V6 a3 3 0 0 1 3 -3 Z

styles:
  index: {style: heading, box: [0, 0, 100%, 10.5], size: 27pt, min_size: 14pt, line_height: 1, max_lines: 1, color: "{{ hue }}"}
  label: {box: [19, 5, 38.2, 6], size: 8.5pt, bold: true, caps: true, tracking: 0.09, align: right, valign: middle, color: "{{ on_field }}"}

parts:
  index:
    - {if: rank is not none, text: "{{ rank }}", style: index}
    - {if: penalty, text: "+{{ penalty }}", style: index}
    - {if: rank is none and not penalty, icon: "{{ icon }}", box: [2.2, 1.4, 9, 7.8], color: "{{ hue }}"}
    - {if: suit, icon: "{{ data.suits[suit].icon }}", box: [2.9, 12, 7.6, 6.8], color: "{{ hue }}"}
    - if: not suit
      box: [3.4, 12.2, 6.6, 6.6]
      rotate: 45
      columns: 2
      gap: 0.5
      grid:
        - for: each in data.suits | values
          shape: rect
          radius: 0.6
          fill: "{{ each.color }}"

  number:
    - {icon: "{{ data.suits[suit].icon }}", box: [48.2, 12.8, 9, 8], color: "{{ on_field }}"}
    - text: "{{ rank }}"
      style: heading
      box: [5, 23, 53.5, 40]
      size: 104pt
      min_size: 40pt
      line_height: 1
      max_lines: 1
      stretch: 0.92
      color: "{{ hue | tint(0.14) if low else 'white' }}"
      outline: "{{ rim }}"
      outline_width: 0.7
    # A dot for each story point, so that the scale can be seen to widen.
    - let:
        rows: "{{ max(1, (rank / 2.3) ** 0.5) | round }}"
        across: "{{ max(1, rank / rows) | round(0, 'ceil') }}"
        pitch: "{{ min(4.6, 35 / across) }}"
      box: [7.5, 65, 35.5, 16.8]
      columns: "{{ across }}"
      cell: ["{{ pitch }}", "{{ pitch }}"]
      valign: bottom
      grid:
        - {for: point in range(rank), shape: circle, inset: "{{ '24%' if low else '16%' }}", fill: "{{ on_field }}"}

  # A feature goes on any suit, so it shows them all.
  all_suits:
    - columns: 2
      gap: 1.1
      grid:
        - for: each in data.suits | values
          rotate: "{{ -5 if loop.index in [1, 4] else 5 }}"
          fill: "{{ 'white' if low else each.color }}"
          stroke: "{{ each.color if low else 'white' }}"
          stroke_width: 0.6
          radius: 2.2
          group:
            - {if: effect.name_suit, icon: "{{ each.icon }}", inset: 22%, color: "{{ each.color if low else 'white' }}"}

  emblem:
    - {if: not suit, use: all_suits, inset: 1}
    - if: not effect.name_suit
      inset: "{{ 0 if suit else 4.6 }}"
      group:
        - {shape: circle, fill: white, stroke: "{{ rim }}", stroke_width: 0.6}
        - {if: not penalty, icon: "{{ icon }}", inset: 20%, color: "{{ hue }}"}
    - if: penalty and suit
      group:
        - {shape: rect, center: [12, 14], width: 13, height: 18, radius: 1.8, rotate: -14, fill: "{{ hue | tint(0.3) }}"}
        - text: "+{{ penalty }}"
          style: heading
          center: [16, 14.7]
          width: 13.6
          height: 19
          rotate: 7
          radius: 1.8
          fill: "{{ 'white' if low else hue }}"
          stroke: "{{ hue if low else 'white' }}"
          stroke_width: 0.6
          size: 24pt
          max_lines: 1
          color: "{{ on_field }}"
    - if: penalty and not suit
      width: 11
      height: 11
      group:
        - {shape: circle, fill: "{{ 'white' if low else gold }}", stroke: "{{ navy }}", stroke_width: 0.7}
        - {text: "+{{ penalty }}", style: heading, size: 17pt, line_height: 1, max_lines: 1, color: "{{ navy }}"}

  special:
    - {use: emblem, center: [31.75, 36], width: 29}
    - {text: "{{ name }}", style: heading, box: [5.5, 52, 52.5, 11], size: 14.5pt, min_size: 9pt, line_height: 1.02, color: "{{ on_field }}"}
    - text: "{{ text }}"
      box: [5.5, 64.4, 38.5, 19]
      padding: [0.5, 1.6]
      radius: 2
      fill: white
      stroke: "{{ rim }}"
      size: 9.5pt
      line_height: 1.18
      valign: middle

elements:
  - {if: low, shape: path, path: "{{ field }}", stroke: "{{ hue }}", stroke_width: 0.6}
  - if: not low
    clip: "{{ field }}"
    group:
      - {shape: rect, inset: 2, fill: "{{ hue | mix(navy, 0.62) }}"}
      - for: step in range(3)
        shape: rect
        box: ["{{ 3 + 4.6 * step }}", "{{ 3 + 4.6 * step }}", 130, 160]
        radius: "{{ 54 - 5 * step }}"
        fill: "{{ (hue if suit else slate) | mix(navy, 0.76 + 0.12 * step) }}"
  - {use: index, box: [2.8, 3, 13.4, 21]}
  - {use: index, box: [47.3, 64.9, 13.4, 21], rotate: 180}
  - {if: suit, text: "{{ suit }}", style: label}
  - {if: not suit, text: Feature, style: label}
  - {if: rank is not none, use: number}
  - {if: rank is none, use: special}
