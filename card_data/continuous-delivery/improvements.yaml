# `type` names the role that gains a token when the card is played.
- id: iac
  name: IaC
  icon: file-code
  cost: {red: 1, green: 1, any: 3}
  type: operations
  effect: {protect: operations}
  text: Events no longer move items in **{{ derived.zone.name }}.**

- id: refinement
  name: Requirement refinement
  icon: filter
  cost: {any: 3}
  effect: {move: {items: all, from: development, to: deploy_to_test}, reshuffle: true}
  text: All items in {{ derived.from.0.name }} go to **{{ derived.to.name }}.** Shuffle this card back.

- id: container
  name: Container
  icon: box
  cost: {red: 1, green: 1, any: 3}
  type: test
  effect: {protect: test}
  text: Events no longer move items in **{{ derived.zone.name }}.**

- id: pull_requests
  name: Pull requests
  icon: code-pull-request
  cost: {red: 1, any: 2}
  effect: {test_bonus: 1}
  text: Add **+{{ effect.test_bonus }}** to every test roll.

- id: visualized
  name: Visualized pipeline
  icon: eye
  cost: {any: 2}
  effect: {peek: true, reshuffle: true}
  text: >-
    **Look at the next event.** Shuffle this card back.

- id: auto_deploy
  name: Automatic deploy
  icon: rocket
  cost: {green: 2, any: 2}
  type: operations
  effect: {replace: deployment}
  text: Lay on **{{ derived.square.number }} {{ derived.square.name }}.** Items skip that square from now on.

- id: auto_regression
  name: Automatic regression test
  icon: rotate
  cost: {yellow: 2, any: 2}
  type: test
  effect: {replace: regression_test}
  text: Lay on **{{ derived.square.number }} {{ derived.square.name }}.** Items skip that square from now on.

- id: microservices
  name: Microservices
  icon: cubes
  cost: {any: 5}
  effect: {cancel: architectural}
  text: >-
    **{{ derived.group.name }}** events no longer have any effect.

- id: devops
  name: DevOps introduced
  icon: infinity
  cost: {yellow: 1, green: 1, any: 3}
  type: test
  effect: {replace: operations_gate}
  text: Lay on **{{ derived.square.number }} {{ derived.square.name }}.** Items skip that gate from now on.

- id: cross_functional
  name: Cross-functional teams
  icon: people-group
  cost: {red: 1, yellow: 1, any: 2}
  effect: {replace: deploy_to_test}
  text: Lay on **{{ derived.square.number }} {{ derived.square.name }}.** Items skip that square from now on.

- id: auto_unit_test
  name: Automatic unit test
  icon: vial-circle-check
  cost: {red: 1, yellow: 1, any: 1}
  type: development
  effect: {replace: unit_test}
  text: Lay on **{{ derived.square.number }} {{ derived.square.name }}.** Items skip that square from now on.

- id: code_review
  name: Code review
  icon: glasses
  cost: {red: 1, any: 2}
  type: development
  effect: {test_bonus: 1}
  text: Add **+{{ effect.test_bonus }}** to every test roll.

- id: orchestration
  name: Orchestration
  icon: diagram-project
  cost: {red: 1, green: 1, any: 3}
  type: operations
  effect: {replace: configure}
  text: Lay on **{{ derived.square.number }} {{ derived.square.name }}.** Items skip that square from now on.

- id: deployment_trigger
  name: Automatic deployment trigger
  icon: bolt
  cost: {yellow: 1, green: 1, any: 3}
  type: operations
  effect: {replace: production_gate}
  text: Lay on **{{ derived.square.number }} {{ derived.square.name }}.** Items skip that gate from now on.

- id: test_trigger
  name: Automatic test trigger
  icon: bolt-lightning
  cost: {red: 1, yellow: 1, any: 3}
  type: development
  effect: {replace: test_gate}
  text: Lay on **{{ derived.square.number }} {{ derived.square.name }}.** Items skip that gate from now on.
