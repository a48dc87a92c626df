# The squares come from the engine, and snake along three rows.
# The board prints as four tiles that meet at x = 265 and y = 196, so no word or square lies there.
include: [layouts/squares.yaml]
mirror: true

values:
  per_row: "{{ (facts.pipeline.last / 3) | round(0, 'ceil') }}"
  pitch: "{{ 390 / per_row }}"
  wide: "{{ pitch - 12 }}"
  # The middle of the first and of the last column.
  near: "{{ 141 + wide / 2 }}"
  far: "{{ 519 - wide / 2 }}"
  pipe: "{{ [[120, 56], [far, 56], [far, 154], [near, 154], [near, 252], [far, 252], [far, 305]] }}"

styles:
  caption: {size: 9.5pt, line_height: 1.15, valign: middle, color: "{{ muted }}"}
  cell: {radius: 2, stroke_width: 0.3}
  count: {size: 11.5pt, line_height: 1, align: center, valign: middle}

parts:
  # The stretch of a zone that lies in one row. with: zone, row, left, right (columns)
  zone_band:
    - {shape: rect, box: ["{{ 137 + left * pitch }}", "{{ 5 + 98 * row }}", "{{ (right - left) * pitch + wide + 8 }}", 91], radius: 6, fill: "{{ zone.color | tint(0.09 if not darker[zone.color] else 0.15) }}"}
    - let:
        # The words keep clear of the pipe that comes down from the row above.
        start: "{{ 141 + pitch * (left + (1 if row == 2 and left == 0 else 0)) }}"
        end: "{{ 141 + wide + pitch * (right - (1 if row == 1 and right == per_row - 1 else 0)) }}"
        middle: "{{ max(271, start + pitch) }}"
        deep: "{{ darker[zone.color] | default(zone.color) }}"
      box: [0, "{{ 6.5 + 98 * row }}", 100%, 12]
      group:
        - {use: disc, with: {mark: "{{ zone }}"}, center: ["{{ start + 4.5 }}", 50%], width: 9}
        - {text: "{{ zone.name }}", style: heading, box: ["{{ start + 11.5 }}", 0, "{{ middle - start - 19 }}", 100%], size: 21pt, max_lines: 1, color: "{{ deep }}"}
        - if: zone.role and end - middle > 100
          box: ["{{ middle }}", 0, "{{ end - middle }}", 100%]
          group:
            - {icon: bolt, center: [2, 50%], width: 4.4, color: "{{ deep }}"}
            - {text: "**Power:** {{ zone.role.text }}", box: [6, 0, 100% - 6, 100%], size: 10pt, line_height: 1.2, valign: middle}

  # with: look, name, rule
  deck_place:
    - {shape: rect, radius: 4, stroke: "{{ look.color }}", stroke_width: 0.6, dash: [2.4, 1.5]}
    - inset: 2.5
      justify: center
      gap: 2
      stack:
        - {use: pale_disc, with: {mark: "{{ look }}"}, width: 24, height: 24}
        - {text: "{{ name }}", style: heading, size: 14pt, min_size: 9pt, align: center, color: "{{ look.color }}"}
        - {text: "{{ rule }}", style: caption, align: center}

  # with: name, rule
  track_name:
    - direction: across
      gap: 3
      stack:
        - {text: "{{ name }}", style: heading, size: 14pt}
        - {text: "{{ rule }}", style: caption, grow: 1, least: 0}

  round:
    - gap: 0.5
      grid:
        - for: phase in data.phases
          group:
            - shape: polygon
              box: [0, 0, 100% + 2, 10]
              points: [[0, 0], [100% - 3.4, 0], [100%, 50%], [100% - 3.4, 100%], [0, 100%], ["{{ 0 if loop.first else 3.4 }}", 50%]]
              fill: "{{ color | tint(0.15) }}"
            - {text: "{{ loop.index }}", style: heading, box: [4, 0, 4, 10], size: 12pt, color: "{{ color }}"}
            - {text: "{{ phase.name }}", style: heading, box: [8, 0, 100% - 16, 10], size: 12pt, line_height: 1, color: "{{ color }}"}
            - {icon: "{{ phase.icon }}", center: [100% - 4.6, 5], width: 4.8, flip: "{{ rtl and 'right' in phase.icon }}", color: "{{ color }}"}
            - {text: "{{ phase.text }}", box: [1.5, 11.2, 100% - 4, 100% - 11], size: 9pt, line_height: 1.16}

  deadline:
    - {text: Start, style: [heading, cell], box: [0, 0, 14.6, 14.6], padding: 0.6, stroke: "{{ navy }}", size: 9.5pt, align: center}
    - box: [15, 0, 104.6, 29.6]
      columns: "{{ (rules.trackers.deadline / 2) | round(0, 'ceil') }}"
      gap: 0.4
      grid:
        - for: round in range(1, rules.trackers.deadline + 1)
          let: {heat: "{{ 1 if round == rules.rounds else 0.13 if round > rules.rounds - 4 else 0 }}"}
          text: "{{ round }}"
          style: [cell, count]
          bold: true
          fill: "{{ '#BC2A2A' | tint(heat) }}"
          stroke: "{{ '#BC2A2A' if heat else navy }}"
          color: "{{ 'white' if heat == 1 else navy }}"

  income:
    - for: amount in range(rules.trackers.income + 1)
      let:
        column: "{{ amount % 25 }}"
        wins: "{{ facts.chart.rows | where('win', amount) }}"
        fifth: "{{ amount is divisibleby(5) }}"
      # The cells part at the seam.
      box: ["{{ column * 15 + (4 if column > 16 else 0) }}", "{{ amount // 25 * 15 }}", 14.6, 14.6]
      style: cell
      fill: "{{ gold if wins else gold | tint(0.2) if fifth else 'white' }}"
      stroke: "{{ darker[gold] if wins else muted | tint(0.7) }}"
      group:
        - {if: not wins, text: "{{ amount }}", style: count, bold: "{{ fifth }}"}
        - if: wins
          group:
            - {text: "{{ amount }}", style: count, box: [0.8, 1, 7, 6.4], bold: true}
            - {icon: trophy, center: [10.6, 4.2], width: 4.2}
            - text: '{{ wins[0].roles | plural(one="# role", other="# roles") }}'
              style: heading
              box: [0.4, 7.6, 100% - 0.8, 6.2]
              size: 8pt
              line_height: 1
              align: center

elements:
  - {text: "{{ title }}", style: heading, box: [8, 5, 96, 33], size: 41pt, min_size: 20pt, line_height: 1.06}
  - for: step in range(3)
    use: arrow
    with: {hue: "{{ color | tint(0.3 + 0.35 * step) }}"}
    center: ["{{ 111 + 7.5 * step }}", 30]
    width: 5.4

  - for: zone in facts.zones | values
    group:
      - for: row in range((zone.first - 1) // per_row, (zone.last - 1) // per_row + 1)
        let:
          first: "{{ max(zone.first - 1 - row * per_row, 0) }}"
          last: "{{ min(zone.last - 1 - row * per_row, per_row - 1) }}"
          left: "{{ first if row is even else per_row - 1 - last }}"
          right: "{{ last if row is even else per_row - 1 - first }}"
        use: zone_band

  - {shape: line, points: "{{ pipe }}", stroke: "{{ navy }}", stroke_width: 15}
  - {shape: line, points: "{{ pipe }}", stroke: "{{ aqua | tint(0.65) }}", stroke_width: 13.2}
  - for: gap in range(3 * per_row)
    if: gap % per_row or not gap
    use: arrow
    with: {hue: "{{ navy }}"}
    center: ["{{ 135 + gap % per_row * pitch }}", "{{ 56 + gap // per_row * 98 }}"]
    width: 4.8
    rotate: "{{ 180 if gap // per_row == 1 else 0 }}"
  - for: spot in [[far, 100], [far, 110], [near, 201], [near, 210], [far, 293]]
    use: arrow
    with: {hue: "{{ navy }}"}
    center: ["{{ spot[0] }}", "{{ spot[1] }}"]
    width: 4.8
    rotate: 90

  - use: yard
    box: [8, 41, 121, 150.5]
    with: {square: "{{ facts.path | first }}", rule: New and returned work waits here. 1 move to leave.}
  - box: [141, 20, 378, 268]
    columns: "{{ per_row }}"
    cell: ["{{ wide }}", 72]
    gap: [12, 26]
    snake: true
    grid:
      - {for: "number in range(facts.pipeline.first, facts.pipeline.last + 1)", let: {square: "{{ facts.path[number] }}"}, use: square}
  - use: yard
    box: [396, 298, 127, 88.7]
    with: {square: "{{ facts.path | last }}", rule: "Each round, a colour with all its items here earns 1."}

  - use: deck_place
    box: [8, 201, 66, 91.5]
    with:
      look: "{{ backs.events }}"
      name: "{{ decks.events.title }}"
      rule: '{{ rules.events | plural(one="# card", other="# cards") }}, face down'
  - use: deck_place
    box: [81, 201, 48, 67]
    with: {look: "{{ backs.improvements }}", name: "{{ decks.improvements.title }}", rule: Face down}
  - text: >-
      Lay **{{ rules.display | plural(one="# card", other="# cards") }} face up** beside the board: the display.
      A dashed label names the card that replaces its square.
    style: caption
    box: [81, 270, 51, 23]
    size: 8.5pt

  - {text: Each round, style: heading, box: [8, 296, 200, 7.5], size: 14pt}
  - {use: round, box: [8, 304.5, 252, 28.5]}
  - use: track_name
    box: [267, 296, 124, 7.5]
    with: {name: "{{ data.phases.5.name }}", rule: "The game ends after round {{ rules.rounds }}."}
  - {use: deadline, box: [267, 304.5, 120, 30]}
  - use: track_name
    box: [8, 333.5, 254, 7.5]
    with: {name: "{{ data.phases.4.name }}", rule: It never goes down. Reach the trophy for your number of roles to win.}
  - {use: income, box: [8, 342, 379, 45]}
  - text: Unofficial edition of the game by Albert Rigo. The board's layout is ours.
    style: caption
    box: [329.5, 373, 58, 13.5]
    size: 8pt
