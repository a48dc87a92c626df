# Printed in the rulebook, and played by `cardproof check`.
# A position holds only what it lists. A round whose event is not listed has none.
investing:
  title: Automating the unit test
  position:
    items: {backlog: [b], unit_test: [a]}
    display: [auto_unit_test]
    moves: 1
  steps:
    - show: [auto_unit_test]
      caption: "**The display** offers a card. Its circles are the slots to fill."
    - play: [invest development auto_unit_test, invest test auto_unit_test, invest operations auto_unit_test]
      show: [auto_unit_test, red, yellow, green]
      caption: "**Invest.** Each role places a token. Green takes the white slot."
      expect: {invested: {auto_unit_test: 3}, tokens: {development: 1, test: 1, operations: 1}}
    - play: [move b backlog, event]
      show: [auto_unit_test, red, red, yellow, green]
      caption: >-
        **Improve.** The tokens go home, {{ cards.development.name }} gains an extra one, and the card covers its square.
  expect:
    played: [auto_unit_test]
    tokens: {development: 3, test: 2, operations: 2}
    items: {unit_test: [], merge: [a]}
  outcome: Investing costs time, not tokens. The team gets more back than it put in.

gate:
  title: Waiting at a gate
  position:
    phase: move
    items: {develop: [b], merge: [a]}
    moves: 2
  steps:
    - play: move a merge
      show: [a]
      caption: "**Item A** steps onto the {{ rules.squares.test_gate.name }}."
    - forbid: move a test_gate
      play: [move b develop, event]
      show: [b]
      caption: "**It must wait,** so the last move of the round goes to item B."
    - play: [done, move a test_gate]
      show: [a]
      caption: "**Next round,** item A leaves the gate for a single move."
  expect: {round: 2, items: {commit: [b], deploy_to_test: [a]}}
  outcome: Every gate costs an item the rest of a round.

test_roll:
  title: Passing a test
  position:
    phase: move
    items: {function_test: [c]}
    played: [code_review]
    rolls: [2, 3]
  steps:
    - show: [code_review]
      caption: "**{{ cards.code_review.name }}** is in play, so each roll gets +{{ before.bonus }}."
    - play: move c function_test
      show: [c]
      caption: "**A roll of {{ after.roll }}** is still too low. The move is spent, and the item stays."
      expect: {items: {function_test: [c]}}
    - play: move c function_test
      show: [c]
      caption: "**A roll of {{ after.roll }}** is enough with the bonus. The item advances."
  expect: {bonus: 1, moves_spent: 2, items: {integration_test: [c]}}
  outcome: Every try costs a move, pass or fail.

replaced_square:
  title: Skipping a replaced square
  position:
    phase: move
    items: {build: [a]}
    played: [auto_unit_test]
    events: [unclear_requirements]
    moves: 1
  steps:
    - show: [auto_unit_test]
      caption: "**The card** covers {{ rules.squares.unit_test.name }}."
    - play: move a build
      show: [a]
      caption: >-
        **A single move** takes item A from {{ rules.squares.build.name }} to {{ rules.squares.merge.name }}, with no roll.
      expect: {items: {merge: [a]}}
    - play: event
      caption: "**The event** sends it back. It skips the same square and lands on {{ rules.squares.build.name }}."
  expect: {items: {build: [a], unit_test: []}}
  outcome: A replaced square is skipped in both directions.

protection:
  title: A protected zone
  position:
    phase: event
    items: {commit: [a, b], function_test: [c, c, d, d]}
    played: [container]
    events: [new_customer]
  steps:
    - show: [container, c, c, d, d]
      caption: "**{{ cards.container.name }}** protects the items in {{ rules.zones.test.name }}."
    - play: event
      caption: "**The event** counts only the other items in the pipeline: A and B."
    - play: pick b commit
      show: [b]
      caption: "**Half of them** must go, and the team picks item B."
  expect: {round: 2, items: {backlog: [b], commit: [a], function_test: [c, c, d, d]}}
  outcome: Protected items are left out before a half is counted.

lost_income:
  title: New work stops the income
  position:
    phase: event
    items: {production: [a, a, b]}
    bag: [a, a, a, a]
    events: [nothing, didnt_think]
    moves: 1
  steps:
    - play: event
      show: [a, a, b]
      caption: "**Colours A and B** are finished, so this round earns {{ after.earned }}."
      expect: {earned: 2}
    - play: [done, event]
      caption: "**Next round,** the event brings new work of colour A into {{ rules.squares.backlog.name }}."
    - show: [b]
      caption: "**Only colour B** is still finished, so that round earns {{ after.earned }}."
  expect: {earned: 1, income: 3, items: {production: [a, a, b]}}
  outcome: Income already earned stays. Colour A pays again once its new work arrives.
