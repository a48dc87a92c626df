# The look of every rulebook. Lengths are millimetres, and type sizes points.

lengths:
  margin: 16
  narrow_margin: 11 # on paper less than 170 mm wide
  foot: 5 # from the last line to the footer's rule
  gutter: 6
  side: 53 # the column of rulings
  line: 1.8 # between paragraphs
  block: 3.6 # around a picture, a table or a box
  section: 6.5 # above a heading
  padding: 3
  radius: 2.5
  banner: 60
  tile: 22 # the height of a component's picture
  card: 44 # the height of a card that card() shows
  step: 33 # the height of the cards in an example
  thumbnail: 20 # the height of a card in the reference

colors:
  panel: "#F1F3F8"
  hairline: "#C5CAD8"
  example: "#F7BE1E"
  arrow: "#7A5600"

type:
  title: {size: 40, min_size: 14, bold: true, stretch: 0.92, line_height: 1.08}
  chapter: {size: 24, bold: true, stretch: 0.92, line_height: 1.15}
  heading: {size: 17, bold: true, stretch: 0.92, line_height: 1.2}
  subheading: {size: 11.5, bold: true, stretch: 0.94, line_height: 1.25}
  label: {size: 9.5, bold: true, stretch: 0.94, line_height: 1.22}
  lead: {size: 10.8, line_height: 1.38}
  body: {size: 9.5, line_height: 1.36}
  small: {size: 8.6, line_height: 1.32}
  fine: {size: 8, line_height: 1.26}
  badge: {size: 7.4, bold: true, line_height: 1.3}
  code: {size: 8.4, line_height: 1.35, align: left}
