- id: wrong_acceptance
  name: Wrong acceptance tests
  group: backlog
  icon: clipboard-question
  effect: {move: {items: half, from: pipeline, to: backlog}}
  text: >-
    **Half** of the items in the **pipeline**, rounded down, go to **{{ derived.to.name }}.**

- id: not_in_production
  name: Does not work in production
  group: backlog
  icon: fire
  effect: {move: {items: all, from: [test, production], to: backlog}}
  text: >-
    Every item in **{{ derived.from.0.name }}** and **{{ derived.from.1.name }}** goes to **{{ derived.to.name }}.**

- id: new_customer
  name: New customer
  group: backlog
  icon: user-plus
  effect: {move: {items: half, from: pipeline, to: backlog}}
  text: >-
    **Half** of the items in the **pipeline**, rounded down, go to **{{ derived.to.name }}.**

- id: new_requirements
  name: New requirements
  group: backlog
  icon: clipboard-list
  effect: {add: {items: 5, to: backlog}}
  text: >-
    Draw **{{ effect.add.items | plural(one="# item", other="# items") }}** from the bag into
    **{{ derived.to.name }}.**

- id: missing_requirements
  name: Missing requirements
  group: backlog
  icon: file-circle-question
  effect: {add: {items: 2, to: backlog}}
  text: >-
    Draw **{{ effect.add.items | plural(one="# item", other="# items") }}** from the bag into
    **{{ derived.to.name }}.**

- id: didnt_think
  name: Didn't think of that!
  group: backlog
  icon: lightbulb
  effect: {add: {items: 1, to: backlog}}
  text: >-
    Draw **{{ effect.add.items | plural(one="# item", other="# items") }}** from the bag into
    **{{ derived.to.name }}.**

- id: new_hardware
  name: New hardware
  group: backlog
  icon: microchip
  effect: {add: {items: 4, to: backlog}}
  text: >-
    Draw **{{ effect.add.items | plural(one="# item", other="# items") }}** from the bag into
    **{{ derived.to.name }}.**

- id: unclear_requirements
  name: Unclear requirements
  group: development
  icon: smog
  effect: {move: {items: all, from: development, back: 1}}
  text: >-
    Every item in **{{ derived.from.0.name }}** goes
    **{{ effect.move.back | plural(one="# square", other="# squares") }} back.**

- id: no_daily
  name: No daily
  group: development
  icon: calendar-xmark
  effect: {move: {items: 2, from: development, to: backlog}}
  text: >-
    Send **{{ effect.move.items | plural(one="# item", other="# items") }}** from **{{ derived.from.0.name }}** back
    to **{{ derived.to.name }}.**

- id: no_refinement
  name: No backlog refinement
  group: development
  icon: filter-circle-xmark
  effect: {move: {items: all, from: development, to: backlog}}
  text: Every item in **{{ derived.from.0.name }}** goes to **{{ derived.to.name }}.**

- id: no_criteria
  name: No acceptance criteria
  group: test
  icon: file-circle-xmark
  effect: {move: {items: all, from: test, to: backlog}}
  text: Every item in **{{ derived.from.0.name }}** goes to **{{ derived.to.name }}.**

- id: framework
  name: Framework problems
  group: test
  icon: puzzle-piece
  effect: {move: {items: all, from: test, back: 1}}
  text: >-
    Every item in **{{ derived.from.0.name }}** goes
    **{{ effect.move.back | plural(one="# square", other="# squares") }} back.**

- id: old_tests
  name: Old test cases
  group: test
  icon: box-archive
  effect:
    - move: {items: all, from: unit_test, back: 1}
    - move: {items: half, from: test, back: 1}
  text: >-
    Every item on **{{ derived.from.0.name }}** goes
    **{{ effect.0.move.back | plural(one="# square", other="# squares") }} back.** **Half** of those in
    **{{ derived.from.1.name }}**, rounded down, go
    **{{ effect.1.move.back | plural(one="# square", other="# squares") }} back.**

- id: conflict
  name: Conflict in the test environment
  group: test
  icon: burst
  effect: {move: {items: all, from: test, before: test}}
  text: Every item in **{{ derived.from.0.name }}** goes to the **square just before {{ derived.to.name }}.**

- id: lack_of_time
  name: Lack of time!
  group: test
  icon: stopwatch
  effect: {move: {items: 3, from: test, to: development}}
  text: >-
    Send **{{ effect.move.items | plural(one="# item", other="# items") }}** from **{{ derived.from.0.name }}** back
    to **{{ derived.to.name }}.**

- id: slow_build
  name: Time to build increases
  group: architectural
  icon: hourglass-end
  effect: {move: {items: all, from: operations, back: 1}}
  text: >-
    Every item in **{{ derived.from.0.name }}** goes
    **{{ effect.move.back | plural(one="# square", other="# squares") }} back.**

- id: api_upgrade
  name: API upgrade
  group: architectural
  icon: plug
  effect: {move: {items: all, from: pipeline, back: 1}}
  text: >-
    Every item in the **pipeline** goes **{{ effect.move.back | plural(one="# square", other="# squares") }} back.**

- id: database_update
  name: Database update
  group: architectural
  icon: database
  effect: {add: {items: 3, to: backlog}}
  text: >-
    Draw **{{ effect.add.items | plural(one="# item", other="# items") }}** from the bag into
    **{{ derived.to.name }}.**

- id: api_broken
  name: The API does not work
  group: architectural
  icon: plug-circle-xmark
  effect: {move: {items: all, from: development, to: backlog}}
  text: Every item in **{{ derived.from.0.name }}** goes to **{{ derived.to.name }}.**

- id: flexible_testing
  name: Flexible testing
  group: time
  icon: shuffle
  effect: {grant: yellow}
  text: Put a **{{ derived.tokens.0.name }} token** from the supply on an improvement of your choice.

- id: asap
  name: I want it ASAP!
  group: time
  icon: person-running
  effect: {take_back: all, refresh: true}
  text: >-
    **Take back all invested tokens,** then refresh the display.

- id: high_performance
  name: High performance in operations
  group: time
  icon: gauge-high
  effect: {grant: green}
  text: Put a **{{ derived.tokens.0.name }} token** from the supply on an improvement of your choice.

- id: pilot
  name: Pilot project
  group: time
  icon: paper-plane
  effect: {ban: {roles: all, powers: true}}
  text: Next round **nobody invests or uses a power.**

- id: critical_bug
  name: Critical bug
  group: time
  icon: bug
  effect: {take_back: [red, yellow], ban: {roles: [development, test]}}
  text: >-
    Take back invested **{{ derived.tokens.0.name }}** and **{{ derived.tokens.1.name }}** tokens. Next round
    **{{ derived.roles.0.name }}** and **{{ derived.roles.1.name }}** do not invest.

- id: hero
  name: Hero
  group: time
  icon: mask
  effect: {grant: red}
  text: Put a **{{ derived.tokens.0.name }} token** from the supply on an improvement of your choice.

- id: reorganization
  name: Re-organization
  group: time
  icon: comment-slash
  effect: {silence: 2}
  text: >-
    For **{{ effect.silence | plural(one="# round", other="# rounds") }}**, do not talk about what to invest in.

- id: nothing
  name: Nothing happens
  group: general
  icon: mug-hot
  text: A quiet day. **Carry on.**

- id: descoping
  name: Descoping
  group: general
  icon: scissors
  effect: {remove: 2}
  text: >-
    **Remove {{ effect.remove | plural(one="# item", other="# items") }}** of your choice from the game.
