# The roles' powers, in the words of their cards.
size: 178x62mm
include: [figures/parts.yaml]
mirror: true
elements:
  - columns: 1
    gap: 1
    grid:
      - for: role in decks.roles.cards
        fill: "{{ role.derived.token.color | tint(0.1) }}"
        radius: 2
        group:
          - {face: "{{ role.derived.token.id }}", center: [6.5, 50%], width: 8}
          - {text: "{{ role.name }}", box: [13, 0.5, 38, 100% - 1], size: "{{ 10.5 * zoom }}pt", bold: true, stretch: 0.94, line_height: 1.1, valign: middle}
          - {text: "{{ role.text }}", box: [53, 0.5, 122, 100% - 1], size: "{{ 9.5 * zoom }}pt", line_height: 1.15, valign: middle}
