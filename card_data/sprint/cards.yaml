# Epic
- {id: epic_0, name: 0, class: number, suit: Epic, rank: 0, count: 1, icon: crown}
- {id: epic_1, name: 1, class: number, suit: Epic, rank: 1, count: 2, icon: crown}
- {id: epic_2, name: 2, class: number, suit: Epic, rank: 2, count: 2, icon: crown}
- {id: epic_3, name: 3, class: number, suit: Epic, rank: 3, count: 2, icon: crown}
- {id: epic_5, name: 5, class: number, suit: Epic, rank: 5, count: 2, icon: crown}
- {id: epic_8, name: 8, class: number, suit: Epic, rank: 8, count: 2, icon: crown}
- {id: epic_13, name: 13, class: number, suit: Epic, rank: 13, count: 2, icon: crown}
- {id: epic_21, name: 21, class: number, suit: Epic, rank: 21, count: 2, icon: crown}
- {id: epic_34, name: 34, class: number, suit: Epic, rank: 34, count: 2, icon: crown}
- {id: epic_55, name: 55, class: number, suit: Epic, rank: 55, count: 2, icon: crown}

- id: epic_draw
  name: +{{ effect.draw }} Story Point
  class: action
  suit: Epic
  count: 2
  icon: clone
  effect: {draw: 2}
  stacks: stack_plus2
  text: Next player **draws {{ effect.draw | plural(one="# card", other="# cards") }}** and misses a turn.

- id: epic_reverse
  name: Retrospective Reverse
  class: action
  suit: Epic
  count: 2
  icon: arrows-rotate
  effect: {reverse: true}
  text: Play now goes **the other way.**

- id: epic_skip
  name: Blocker Skip Turn
  class: action
  suit: Epic
  count: 2
  icon: road-barrier
  effect: {skip: true}
  text: Next player **misses a turn.**

# Story
- {id: story_0, name: 0, class: number, suit: Story, rank: 0, count: 1, icon: book-open}
- {id: story_1, name: 1, class: number, suit: Story, rank: 1, count: 2, icon: book-open}
- {id: story_2, name: 2, class: number, suit: Story, rank: 2, count: 2, icon: book-open}
- {id: story_3, name: 3, class: number, suit: Story, rank: 3, count: 2, icon: book-open}
- {id: story_5, name: 5, class: number, suit: Story, rank: 5, count: 2, icon: book-open}
- {id: story_8, name: 8, class: number, suit: Story, rank: 8, count: 2, icon: book-open}
- {id: story_13, name: 13, class: number, suit: Story, rank: 13, count: 2, icon: book-open}
- {id: story_21, name: 21, class: number, suit: Story, rank: 21, count: 2, icon: book-open}
- {id: story_34, name: 34, class: number, suit: Story, rank: 34, count: 2, icon: book-open}
- {id: story_55, name: 55, class: number, suit: Story, rank: 55, count: 2, icon: book-open}

- id: story_draw
  name: +{{ effect.draw }} Story Point
  class: action
  suit: Story
  count: 2
  icon: clone
  effect: {draw: 2}
  stacks: stack_plus2
  text: Next player **draws {{ effect.draw | plural(one="# card", other="# cards") }}** and misses a turn.

- id: story_reverse
  name: Retrospective Reverse
  class: action
  suit: Story
  count: 2
  icon: arrows-rotate
  effect: {reverse: true}
  text: Play now goes **the other way.**

- id: story_skip
  name: Blocker Skip Turn
  class: action
  suit: Story
  count: 2
  icon: road-barrier
  effect: {skip: true}
  text: Next player **misses a turn.**

# Bug
- {id: bug_0, name: 0, class: number, suit: Bug, rank: 0, count: 1, icon: bug}
- {id: bug_1, name: 1, class: number, suit: Bug, rank: 1, count: 2, icon: bug}
- {id: bug_2, name: 2, class: number, suit: Bug, rank: 2, count: 2, icon: bug}
- {id: bug_3, name: 3, class: number, suit: Bug, rank: 3, count: 2, icon: bug}
- {id: bug_5, name: 5, class: number, suit: Bug, rank: 5, count: 2, icon: bug}
- {id: bug_8, name: 8, class: number, suit: Bug, rank: 8, count: 2, icon: bug}
- {id: bug_13, name: 13, class: number, suit: Bug, rank: 13, count: 2, icon: bug}
- {id: bug_21, name: 21, class: number, suit: Bug, rank: 21, count: 2, icon: bug}
- {id: bug_34, name: 34, class: number, suit: Bug, rank: 34, count: 2, icon: bug}
- {id: bug_55, name: 55, class: number, suit: Bug, rank: 55, count: 2, icon: bug}

- id: bug_draw
  name: +{{ effect.draw }} Story Point
  class: action
  suit: Bug
  count: 2
  icon: clone
  effect: {draw: 2}
  stacks: stack_plus2
  text: Next player **draws {{ effect.draw | plural(one="# card", other="# cards") }}** and misses a turn.

- id: bug_reverse
  name: Retrospective Reverse
  class: action
  suit: Bug
  count: 2
  icon: arrows-rotate
  effect: {reverse: true}
  text: Play now goes **the other way.**

- id: bug_skip
  name: Blocker Skip Turn
  class: action
  suit: Bug
  count: 2
  icon: road-barrier
  effect: {skip: true}
  text: Next player **misses a turn.**

# Task
- {id: task_0, name: 0, class: number, suit: Task, rank: 0, count: 1, icon: wrench}
- {id: task_1, name: 1, class: number, suit: Task, rank: 1, count: 2, icon: wrench}
- {id: task_2, name: 2, class: number, suit: Task, rank: 2, count: 2, icon: wrench}
- {id: task_3, name: 3, class: number, suit: Task, rank: 3, count: 2, icon: wrench}
- {id: task_5, name: 5, class: number, suit: Task, rank: 5, count: 2, icon: wrench}
- {id: task_8, name: 8, class: number, suit: Task, rank: 8, count: 2, icon: wrench}
- {id: task_13, name: 13, class: number, suit: Task, rank: 13, count: 2, icon: wrench}
- {id: task_21, name: 21, class: number, suit: Task, rank: 21, count: 2, icon: wrench}
- {id: task_34, name: 34, class: number, suit: Task, rank: 34, count: 2, icon: wrench}
- {id: task_55, name: 55, class: number, suit: Task, rank: 55, count: 2, icon: wrench}

- id: task_draw
  name: +{{ effect.draw }} Story Point
  class: action
  suit: Task
  count: 2
  icon: clone
  effect: {draw: 2}
  stacks: stack_plus2
  text: Next player **draws {{ effect.draw | plural(one="# card", other="# cards") }}** and misses a turn.

- id: task_reverse
  name: Retrospective Reverse
  class: action
  suit: Task
  count: 2
  icon: arrows-rotate
  effect: {reverse: true}
  text: Play now goes **the other way.**

- id: task_skip
  name: Blocker Skip Turn
  class: action
  suit: Task
  count: 2
  icon: road-barrier
  effect: {skip: true}
  text: Next player **misses a turn.**

# Features have no suit, so they go on anything.
- id: new_issue
  name: New Issue
  class: feature
  count: 4
  icon: square-plus
  effect: {name_suit: true}
  text: "**Name the suit** to be played next."

- id: new_issue_draw
  name: New Issue +{{ effect.draw }}
  class: feature
  count: 4
  icon: square-plus
  effect: {name_suit: true, draw: 3}
  stacks: true
  text: >-
    **Name the suit.** Next player **draws {{ effect.draw | plural(one="# card", other="# cards") }}**
    and misses a turn.

- id: assignee
  name: Dependencies Assignee
  class: feature
  count: 4
  icon: user-tag
  effect: {pick_next: true, free_play: true}
  text: "**Pick who goes next.** They play any card."

- id: swap_hand
  name: Dependencies Swap Hand
  class: feature
  count: 2
  icon: right-left
  effect: {swap_hands: true, free_play: true}
  text: "**Trade hands** with another player. Next player plays any card."
