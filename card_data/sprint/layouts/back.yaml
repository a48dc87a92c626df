include: [layouts/theme.yaml]

values:
  suits: "{{ data.suits | values }}"
  quarters: ["M0 0h1A1 1 0 0 1 0 1z", "M1 0v1A1 1 0 0 1 0 0z", "M1 1h-1A1 1 0 0 1 1 0z", "M0 1v-1A1 1 0 0 1 1 1z"]

parts:
  # Each tile is a quarter circle: [its turn, its suit]. One without a suit stays dark.
  tiles:
    - columns: 4
      grid:
        - for: tile in [[0, 0], [3, 1], [2, 2], [1, 3], [1, none], [2, none], [3, 0], [0, 1]]
          let: {hue: "{{ slate if tile[1] is none else suits[tile[1] % (suits | length)].color }}"}
          shape: path
          view: [1, 1]
          path: "{{ quarters[tile[0]] }}"
          fill: "{{ hue | tint(0.14) if low else hue }}"

elements:
  - inset: 3
    radius: 3
    clip: true
    fill: "{{ 'white' if low else navy }}"
    stroke: "{{ navy if low else 'none' }}"
    stroke_width: 0.5
    group:
      - {use: tiles, box: [0, 0, 100%, 27]}
      - {use: tiles, box: [0, 100% - 27, 100%, 27], rotate: 180}
      - text: "{{ title }}"
        style: heading
        box: [3, 29, 100% - 6, 18]
        size: 43pt
        min_size: 16pt
        max_lines: 1
        color: "{{ navy if low else 'white' }}"
      - box: [0, 48.6, 100%, 4.2]
        cell: [4.6, 4.2]
        gap: 2.6
        justify: center
        grid:
          - {for: each in suits, icon: "{{ each.icon }}", color: "{{ each.color if low else 'white' }}"}
