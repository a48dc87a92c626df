format: 1
title: Orchard
players: 3-4

engine: tricks
rules:
  hand: 6
  trump: Apple

decks:
  main:
    cards: cards.yaml
    back: plain
    expect:
      total: 24
      by:
        suit: {Apple: 8, Pear: 8, Plum: 8}

rulebook: rules.md

examples:
  trumping:
    title: Trumping a basket
    position:
      hands: [[pear_8, plum_2], [basket, apple_8], [apple_2, plum_7]]
    steps:
      - play: play pear_8
        show: [pear_8]
        caption: "**Seat 1** leads the highest Pear."
      - forbid: play apple_8
        play: play basket
        show: [pear_8, basket]
        caption: "**Seat 2** holds a Pear, and must follow with it."
      - play: play apple_2
        caption: "**Seat 3** has no Pear, and plays a trump."
    expect: {points: {1: 0, 2: 0, 3: 3}, seat: 3}
    outcome: The lowest trump takes the trick, which is worth {{ after.points.3 }} with the bonus.

balance:
  - {measure: seat_advantage, max: 0.08, games: 500, reason: Leading first must not decide the game.}
