- {id: apple_2, name: Apple 2, suit: Apple, rank: 2}
- {id: apple_3, name: Apple 3, suit: Apple, rank: 3}
- {id: apple_4, name: Apple 4, suit: Apple, rank: 4}
- {id: apple_5, name: Apple 5, suit: Apple, rank: 5}
- {id: apple_6, name: Apple 6, suit: Apple, rank: 6}
- {id: apple_7, name: Apple 7, suit: Apple, rank: 7}
- {id: apple_8, name: Apple 8, suit: Apple, rank: 8}
- {id: pear_2, name: Pear 2, suit: Pear, rank: 2}
- {id: pear_3, name: Pear 3, suit: Pear, rank: 3}
- {id: pear_4, name: Pear 4, suit: Pear, rank: 4}
- {id: pear_5, name: Pear 5, suit: Pear, rank: 5}
- {id: pear_6, name: Pear 6, suit: Pear, rank: 6}
- {id: pear_7, name: Pear 7, suit: Pear, rank: 7}
- {id: pear_8, name: Pear 8, suit: Pear, rank: 8}
- {id: plum_2, name: Plum 2, suit: Plum, rank: 2}
- {id: plum_3, name: Plum 3, suit: Plum, rank: 3}
- {id: plum_4, name: Plum 4, suit: Plum, rank: 4}
- {id: plum_5, name: Plum 5, suit: Plum, rank: 5}
- {id: plum_6, name: Plum 6, suit: Plum, rank: 6}
- {id: plum_7, name: Plum 7, suit: Plum, rank: 7}
- {id: plum_8, name: Plum 8, suit: Plum, rank: 8}

- id: worm
  name: Worm
  suit: Apple
  rank: 1
  effect: {trump: Plum}
  text: Plum is trump from the next trick on.

- id: basket
  name: Basket
  suit: Pear
  rank: 1
  effect: {bonus: 2}
  text: Whoever wins this trick scores two extra points.

# With no text, it gets the engine's.
- id: ladder
  name: Ladder
  suit: Plum
  rank: 1
  effect: {lead: true}
