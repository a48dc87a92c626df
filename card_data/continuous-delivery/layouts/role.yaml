include: [layouts/theme.yaml]
mirror: true

values:
  hue: "{{ derived.token.color }}"
  deep: "{{ darker[hue] | default(hue) }}"
  depth: "{{ darker[hue] | default(navy) }}"
  # A pale colour carries dark letters, so its band is lighter.
  band: "{{ hue | tint(0.55) if darker[hue] else hue | mix(navy, 0.55) }}"

styles:
  gains: {size: 8.5pt, line_height: 1.2}

parts:
  portrait:
    view: [26, 28]
    elements:
      - {shape: circle, center: [13, 5.4], width: 10.4, fill: white}
      - {shape: rect, box: [2.6, 12.6, 20.8, 14], radius: [7, 7, 0, 0], fill: white}
      - {shape: rect, box: [4.4, 15.6, 17.2, 11], radius: [1.4, 1.4, 0, 0], fill: "{{ navy }}"}
      - {shape: rect, box: [1.6, 26, 22.8, 1.6], radius: 0.8, fill: "{{ hairline }}"}
      - {icon: "{{ icon }}", center: [13, 21], width: 7, height: 5.6, color: white}

elements:
  - inset: 3
    gap: 1.4
    stack:
      - height: 42
        least: 35
        radius: 3
        clip: true
        fill: "{{ hue }}"
        group:
          - for: ring in [[60, 0.88], [44, 0.76]]
            shape: circle
            center: [41, 18]
            width: "{{ ring[0] }}"
            fill: "{{ hue | mix(depth, ring[1]) }}"
          - {shape: rect, box: [0, 100% - 13.5, 100%, 13.5], fill: "{{ band }}"}
          - {use: portrait, box: [28, 3, 26, 100% - 15.2]}
          - {text: "{{ backs.roles.name }}", style: label, box: [3.4, 2.5, 26, 5], size: 8pt, color: "{{ hue | contrast }}"}
          - text: "{{ name }}"
            style: heading
            box: [3.4, 100% - 12, 100% - 6, 10.8]
            size: "{{ 17 if name | length < 18 else 13.5 }}pt"
            min_size: 9pt
            line_height: 1.02
            color: "{{ hue | contrast }}"
      - grow: 1
        padding: [0.6, 2.4, 0, 2.4]
        gap: 1.2
        stack:
          - {text: ":bolt: Power: pay a token", style: label, size: 7.5pt, tracking: 0.05, color: "{{ deep }}"}
          - {text: "{{ text }}", grow: 1, size: 9.5pt, line_height: 1.22}
          - {shape: line, stroke: "{{ hairline }}"}
          - {if: "gains == 'any'", text: "**Gain a token** for every improvement played.", style: gains}
          - {if: "gains != 'any'", text: "**Gain a token** for each {{ name }} improvement played.", style: gains}
      - height: 7.2
        radius: 2
        fill: "{{ hue | tint(0.14) }}"
        padding: [1, 1.6, 1, 2.4]
        direction: across
        gap: 1
        stack:
          - {text: Start with, grow: 1, least: 0, size: 8.5pt, bold: true, valign: middle, color: "{{ deep }}"}
          - {for: each in range(starts_with), use: disc, with: {mark: "{{ derived.token }}"}, width: 5.2}
