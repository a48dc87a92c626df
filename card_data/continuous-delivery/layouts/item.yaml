# A sheet of paper with a letter, which tells the colours apart in grey.
include: [layouts/theme.yaml]

elements:
  - {if: not low, shape: rect, fill: "{{ color }}"}
  - box: [2.4, 1.9, 9.2, 10.2]
    group:
      - shape: polygon
        points: [[0, 0], [6.2, 0], [9.2, 3], [9.2, 10.2], [0, 10.2]]
        radius: 0.6
        fill: white
        stroke: "{{ color if low else 'none' }}"
        stroke_width: 1.1
      - {shape: polygon, points: [[6.2, 0], [9.2, 3], [6.2, 3]], fill: "{{ color | tint(0.45) }}"}
      - {text: "{{ name }}", style: heading, box: [0, 2.2, 100%, 7.6], size: 19pt, line_height: 1, max_lines: 1, align: center}
