# Printed in the rulebook, and played by `cardproof check`. Seats count from 1.
stack_plus2:
  title: Stacking Story Points
  players: 4
  options: {stack_plus2: true}
  position:
    top: epic_5
    hands: {1: [epic_draw, bug_1], 2: [story_draw, bug_2], 3: [task_draw, bug_3], 4: [task_8]}
  steps:
    - play: play epic_draw
      caption: "**Seat 1** starts a penalty of {{ after.penalty | plural(one=\"# card\", other=\"# cards\") }}."
      expect: {penalty: 2}
    - play: play story_draw
      caption: "**Seat 2** stacks on it, which makes {{ after.penalty }}."
    - play: play task_draw
      caption: "**Seat 3** stacks too, which makes {{ after.penalty }}."
    - forbid: play task_8
      play: draw
      show: [task_8]
      caption: >-
        **Seat 4** cannot stack, and draws {{ before.penalty | plural(one="# card", other="# cards") }}.
  expect: {drew: {4: 6}, hands: {4: 7}, seat: 1}
  outcome: A card of the right suit is no escape while a penalty is pending.

stack_plus3:
  title: Stacking New Issues
  players: 4
  position:
    top: epic_5
    hands: {1: [new_issue_draw, bug_1], 2: [new_issue_draw, bug_2], 3: [new_issue_draw, bug_3], 4: [task_draw]}
  steps:
    - play: [play new_issue_draw, name Epic]
      caption: "**Seat 1** names {{ after.suit }}. The penalty is {{ after.penalty }}."
      expect: {penalty: 3}
    - play: [play new_issue_draw, name Story]
      caption: "**Seat 2** names {{ after.suit }}. The penalty is {{ after.penalty }}."
    - play: [play new_issue_draw, name Task]
      caption: "**Seat 3** names {{ after.suit }}. The penalty is {{ after.penalty }}."
    - forbid: play task_draw
      play: draw
      show: [task_draw]
      caption: >-
        **Seat 4** cannot stack, and draws {{ before.penalty | plural(one="# card", other="# cards") }}.
  expect: {drew: {4: 9}, hands: {4: 10}, suit: Task, seat: 1}
  outcome: "The suit that was named last stands: {{ after.suit }}."

swap_hand:
  title: Swapping hands
  players: 4
  position:
    top: epic_5
    hands:
      1: [swap_hand, bug_1, bug_2, story_3, story_8, task_13, task_21]
      2: [bug_34, task_55]
      3: [epic_1, story_2]
  steps:
    - show: [swap_hand, bug_1, bug_2, story_3, story_8, task_13, task_21]
      caption: >-
        **Seat 1** holds {{ before.hands.1 | plural(one="# card", other="# cards") }},
        and seat 3 only {{ before.hands.3 }}.
    - play: [play swap_hand, swap 3]
      caption: "**Seat 1** swaps with seat 3. Now seat 1 holds {{ after.hands.1 }}, and seat 3 holds {{ after.hands.3 }}."
      expect: {hands: {1: 2, 3: 6}, seat: 2, free_play: true}
    - play: play bug_34
      caption: "**Seat 2** is next in order and has a free play: any card will do."
  expect: {hands: {1: 2, 2: 1, 3: 6}, suit: Bug, seat: 3, free_play: false}
  outcome: "The free play sets the suit as usual: {{ after.suit }}."
