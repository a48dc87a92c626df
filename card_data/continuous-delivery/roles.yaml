# A game for three roles uses the first three.
- id: development
  name: Development
  icon: code
  token: red
  starts_with: 2
  effect: {jump: development}
  text: >-
    An item in {{ derived.zone.name }} **jumps ahead** to a square that holds an item of its colour,
    but never past a gate.

- id: test
  name: Test
  icon: flask
  token: yellow
  starts_with: 2
  effect: {advance: {zone: test, squares: 1}}
  text: >-
    Pick a square in {{ derived.zone.name }}. All items on it
    **advance {{ effect.advance.squares | plural(one="# square", other="# squares") }}**, with no roll.

- id: operations
  name: Operations
  icon: server
  token: green
  starts_with: 2
  effect: {release: operations}
  text: Pick a colour. All of its items in {{ derived.zone.name }} **go straight to {{ derived.to.name }}.**

- id: expert
  name: Continuous Delivery Expert
  icon: star
  token: blue
  starts_with: 2
  gains: any
  effect: {boost: 5}
  text: >-
    Give an item **{{ effect.boost | plural(one="# extra move", other="# extra moves") }}.**
    Rolls and gates still apply.

- id: extra
  name: Extra Resource
  icon: star
  token: blue
  starts_with: 2
  gains: any
  effect: {boost: 5}
  text: >-
    Give an item **{{ effect.boost | plural(one="# extra move", other="# extra moves") }}.**
    Rolls and gates still apply.
