# Small enough to lie on a square of the board. Each slot takes a real token.
include: [layouts/theme.yaml]
mirror: true

values:
  hue: "{{ derived.reward.color if derived.reward else navy }}"
  deep: "{{ darker[hue] | default(hue) }}"
  # The role of the card's type gains a token, and so do the roles that gain from any card.
  always: "{{ decks.roles.cards | where('gains', 'any') }}"

parts:
  gain: # with: mark
    - {text: "+1", style: heading, box: [0, 0, 4.2, 100%], size: 8pt, line_height: 1, align: end, color: "{{ darker[mark.color] | default(mark.color) }}"}
    - {use: disc, box: [100% - 4.6, 0, 4.6, 4.6]}
  slot: # with: slot, which is empty where any colour fits
    - {shape: rect, radius: 1.6, fill: "#E4E7F0"}
    - {if: not slot, shape: circle, inset: 0.8, fill: white, stroke: "{{ muted }}", stroke_width: 0.3}
    - {if: slot, shape: circle, inset: 0.9, fill: "{{ slot.color | tint(0.2) }}", stroke: "{{ slot.color }}", stroke_width: 0.7}
    - {if: slot, icon: "{{ slot.icon }}", inset: 27%, color: "{{ darker[slot.color] | default(slot.color) }}"}

elements:
  - inset: [2, 2, 2.4, 2]
    gap: 0.9
    stack:
      - height: 15
        least: 11.6
        radius: 2.2
        fill: "{{ hue }}"
        group:
          - {shape: circle, center: [6.3, 50%], width: 9.8, fill: white}
          - {icon: "{{ icon }}", center: [6.3, 50%], width: 6.4, height: 5.6, color: "{{ deep }}"}
          - text: "{{ name }}"
            style: heading
            box: [12.4, 0.5, 100% - 13.4, 100% - 1]
            size: 10.5pt
            line_height: 1.05
            color: "{{ hue | contrast }}"
      - {text: "{{ text }}", grow: 1, padding: [0, 0.9], size: "{{ 8 if derived.slots | length > 3 else 9 }}pt", line_height: 1.16, valign: middle}
      - height: 4.6
        radius: 2.3
        fill: "{{ hue | tint(0.14) }}"
        direction: across
        gap: 0.8
        stack:
          - {text: Reward, grow: 1, least: 0, padding: [0, 0, 0, 2], size: 7.5pt, bold: true, stretch: 0.94, line_height: 1, valign: middle, color: "{{ deep }}"}
          - {if: derived.reward, use: gain, with: {mark: "{{ derived.reward }}"}, width: 9.4}
          - {if: always, use: gain, with: {mark: "{{ always[0].derived.token }}"}, width: 9.4}
      - height: "{{ 25 if derived.slots | length > 3 else 17 }}"
        columns: "{{ 2 if derived.slots | length == 4 else 3 }}"
        cell: [12, 12]
        gap: 1
        justify: center
        valign: middle
        grid:
          - {for: slot in derived.slots, use: slot}
