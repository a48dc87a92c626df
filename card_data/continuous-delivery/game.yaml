# An unofficial edition of Continuous Delivery - The Game, by Albert Rigo, from an idea shared with Christian Pendleton.
# The board, the gate and die rules and the income chart are our reconstruction. People have not playtested them.
format: 1
title: Continuous Delivery
language: en
players: 3-5
color: "#0B6E7A"

engine: pipeline
rules:
  rounds: 14
  moves: 10
  events: 14
  display: 4
  die: {sides: 6, pass: 4}
  start: {backlog: 5, develop: 5}
  markers: 2
  trackers: {deadline: 14, income: 70}

  chart:
    extra_width: 2 # A band is as wide as the number of roles, plus this.
    win: regular
    bands:
      stuck: {name: Stuck in the pipeline}
      occasional: {name: Occasional releases}
      regular: {name: Regular releases}
      frequent: {name: Frequent releases}
      continuous: {name: Continuous delivery}

  zones:
    development: {name: Development, icon: code, color: "#BC2A2A"}
    test: {name: Test, icon: flask, color: "#F7BE1E"}
    operations: {name: Operations, icon: server, color: "#157046"}

  squares:
    backlog: {name: Backlog, icon: inbox, color: "#6B3FB5"}
    develop: {name: Develop, zone: development, icon: laptop-code}
    commit: {name: Commit, zone: development, icon: code-commit}
    build: {name: Build, zone: development, icon: hammer}
    unit_test: {name: Unit Test, zone: development, kind: test, icon: vial}
    merge: {name: Merge, zone: development, icon: code-merge}
    test_gate: {name: Toll Gate, kind: gate, icon: road-barrier, color: "#1B2440"}
    deploy_to_test: {name: Deploy To Test Environment, zone: test, icon: truck-ramp-box}
    function_test: {name: Function Test, zone: test, kind: test, icon: list-check}
    integration_test: {name: Integration Test, zone: test, kind: test, icon: puzzle-piece}
    regression_test: {name: Regression Test, zone: test, kind: test, icon: clock-rotate-left}
    acceptance_test: {name: Acceptance Test, zone: test, kind: test, icon: thumbs-up}
    operations_gate: {name: Toll Gate, kind: gate, icon: road-barrier, color: "#1B2440"}
    plan_release: {name: Plan Release, zone: operations, icon: calendar-days}
    approve: {name: Approve, zone: operations, icon: stamp}
    configure: {name: Configure Environment, zone: operations, icon: sliders}
    deployment: {name: Deployment, zone: operations, icon: rocket}
    verify: {name: Verify, zone: operations, icon: magnifying-glass}
    production_gate: {name: Toll Gate, kind: gate, icon: road-barrier, color: "#1B2440"}
    production: {name: In Production, icon: flag-checkered, color: "#157046"}

  groups:
    backlog: {name: Backlog, icon: inbox, color: "#6B3FB5"}
    development: {name: Development, icon: code, color: "#BC2A2A"}
    test: {name: Test, icon: flask, color: "#F7BE1E"}
    architectural: {name: Architectural, icon: sitemap, color: "#1B2440"}
    time: {name: Time Token, icon: coins, color: "#1C5FC0"}
    general: {name: General, icon: circle-info, color: "#566079"}

decks:
  events:
    title: Event cards
    cards: events.yaml
    size: poker
    front: layouts/event.yaml
    back: layouts/back.yaml
    expect:
      total: 28
      by:
        group: {backlog: 7, development: 3, test: 5, architectural: 4, time: 7, general: 2}
  improvements:
    title: Improvement cards
    cards: improvements.yaml
    size: 44.5x63.5mm
    front: layouts/improvement.yaml
    back: layouts/back.yaml
    expect:
      total: 15
      by:
        type: {development: 3, test: 3, operations: 4}
  roles:
    title: Role cards
    cards: roles.yaml
    size: poker
    front: layouts/role.yaml
    back: layouts/back.yaml
    expect:
      total: 5
      by:
        token: {red: 1, yellow: 1, green: 1, blue: 2}

tokens:
  time:
    title: Time Tokens
    size: 11x11mm
    front: layouts/token.yaml
    cards:
      - {id: red, name: red, count: 5, icon: code, color: "#BC2A2A"}
      - {id: yellow, name: yellow, count: 5, icon: flask, color: "#F7BE1E"}
      - {id: green, name: green, count: 5, icon: server, color: "#157046"}
      - {id: blue, name: blue, count: 5, icon: star, color: "#1C5FC0", returns: false}
    expect:
      total: 20
      by:
        id: {red: 5, yellow: 5, green: 5, blue: 5}
  items:
    title: Work Items
    size: 14x14mm
    front: layouts/item.yaml
    cards:
      - {id: a, name: A, count: 6, icon: file, color: "#6B3FB5"}
      - {id: b, name: B, count: 6, icon: file, color: "#F58F45"}
      - {id: c, name: C, count: 6, icon: file, color: "#F6AFD2"}
      - {id: d, name: D, count: 6, icon: file, color: "#6E4A2F"}
      - {id: e, name: E, count: 6, icon: file, color: "#9FDDE0"}
    expect:
      total: 30
      by:
        id: {a: 6, b: 6, c: 6, d: 6, e: 6}

board:
  layout: layouts/board.yaml
  size: 530x392mm

supplies:
  - {name: Dice, count: 10, icon: dice}
  - {name: Bag, count: 1, icon: bag-shopping}

data:
  minutes: {min: 30, max: 45}
  phases:
    - name: Invest
      icon: coins
      text: "Each role: place a token, refresh or use its power."
    - name: Move
      icon: angles-right
      text: Share {{ rules.moves | plural(one="# move", other="# moves") }}. A roll is a move.
    - name: Event
      icon: bullhorn
      text: Draw an event and do what it says.
    - name: Improve
      icon: arrow-trend-up
      text: Play each fully paid card, then refill.
    - name: Income
      icon: sack-dollar
      text: +1 for each colour that is all {{ rules.squares.production.name }}.
    - name: Deadline
      icon: hourglass-half
      text: Advance the marker.

rulebook: rules.md
examples: examples.yaml

# The published cards have these oddities, and we keep them.
acknowledge:
  - code: supply-too-small
    subject: red
    reason: The published game has five of each colour. We rule that a gain which the supply cannot pay is lost.
  - code: supply-too-small
    subject: yellow
    reason: The published game has five of each colour. We rule that a gain which the supply cannot pay is lost.
  - code: supply-too-small
    subject: green
    reason: The published game has five of each colour. We rule that a gain which the supply cannot pay is lost.
  - code: supply-too-small
    subject: blue
    reason: The published game has five of each colour. We rule that a gain which the supply cannot pay is lost.
  - code: dominated-card
    subject: pull_requests
    reason: As published. The bonuses add up, so the team still wants both cards.
  - code: same-effect
    subject: new_customer
    reason: As published. The two cards tell different stories about the same setback.
  - code: same-effect
    subject: api_broken
    reason: As published. Only this one can be cancelled.
  - code: same-effect
    subject: extra
    reason: As published. The fourth and the fifth player get the same power.
  - code: range-gap
    subject: not_in_production
    reason: As published. Items in Operations are spared.
  - code: removable-square
    subject: refinement
    reason: We rule that a card which names a replaced square uses the next open one.
  - code: removable-square
    subject: old_tests
    reason: We rule that a card which names a replaced square uses the next open one.
  - code: removable-square
    subject: conflict
    reason: We rule that, once the gate is replaced, items go to the last open Development square.
  - code: not-enforceable
    subject: reorganization
    reason: It binds people only. The engine records it and changes nothing.

balance:
  - measure: score
    policy: no-tokens
    min: 6.3
    max: 8.3
    games: 400
    reason: A team that changes nothing stays below the winning band on average.
  - {measure: score, policy: powers-only, beats: no-tokens, games: 400, reason: Powers help.}
  - {measure: score, policy: invest, beats: powers-only, by: 1.25, games: 400, reason: Automation pays more than heroics.}
  - {measure: score, policy: invest, beats: front, by: 2, games: 400, reason: Finishing small batches pays.}
