# An unofficial edition of Sprint, a game by Easy Agile, with our own art and wording.
format: 1
title: Sprint
language: en
players: 2-10
color: "#6B3FB5"

engine: shedding
rules:
  hand: 7
  options:
    stack_plus2: false

decks:
  main:
    cards: cards.yaml
    size: poker
    front: layouts/front.yaml
    back: layouts/back.yaml
    expect:
      total: 114
      by:
        suit: {Epic: 25, Story: 25, Bug: 25, Task: 25}
        class: {number: 76, action: 24, feature: 14}
        rank: {0: 4, 1: 8, 2: 8, 3: 8, 5: 8, 8: 8, 13: 8, 21: 8, 34: 8, 55: 8}
        id: {new_issue: 4, new_issue_draw: 4, assignee: 4, swap_hand: 2}

data:
  age: 7
  suits:
    Epic: {icon: crown, color: "#6B3FB5"}
    Story: {icon: book-open, color: "#157046"}
    Bug: {icon: bug, color: "#BC2A2A"}
    Task: {icon: wrench, color: "#1C5FC0"}

rulebook: rules.md
examples: examples.yaml

acknowledge:
  - code: no-effect
    subject: Retrospective Reverse
    reason: With two players it still changes the suit, and the rulebook says that the opponent plays next.

# The lengths are those of a separate implementation, give or take four standard errors.
balance:
  - {measure: turns, players: 2, min: 46.7, max: 53.1, games: 2000}
  - {measure: turns, players: 4, min: 51.6, max: 56.4, games: 2000}
  - {measure: turns, players: 10, min: 86.3, max: 91.7, games: 2000}
  - {measure: seat_advantage, players: [2, 4, 10], max: 0.05, games: 2000, reason: Going first must not decide the game.}
