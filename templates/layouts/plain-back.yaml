# The default back: the card's back_text, or else the game's title. Lengths are millimetres.
values:
  low: "{{ ink == 'low' }}"
  hue: "{{ game.color or '#1C5FC0' }}"
  deep: "{{ hue if hue | contrast == '#FFFFFF' else hue | shade(0.5) }}"
  short: "{{ min(trim.width, trim.height) }}"
  framed: "{{ trim.shape == 'rect' and short >= 28 }}"
  words: "{{ game.title if back_text is none else back_text }}"
  wordy: "{{ words | length > 40 }}"

styles:
  words:
    bold: "{{ not wordy }}"
    stretch: "{{ 1 if wordy else 0.92 }}"
    size: "{{ short * (0.065 if wordy else 0.16) }}"
    min_size: "{{ 7 if framed else 4 }}pt"
    line_height: "{{ 1.25 if wordy else 1.1 }}"
    align: center
    valign: middle
    color: "{{ deep if low else hue | contrast }}"

parts:
  border:
    - for: n in range(count)
      shape: path
      box: ["{{ n * frame.width / count }}", 0, "{{ frame.width / count }}", 100%]
      view: [2, 1]
      path: M0 0h2A1 1 0 0 1 0 0z
      fill: "{{ 'none' if low else hue | tint(0.8) if n % 2 else hue | shade(0.78) }}"
      stroke: "{{ hue | tint(0.4) if low else 'none' }}"

elements:
  - if: framed
    inset: "{{ min(3, short * 0.047) }}"
    radius: "{{ short * 0.05 }}"
    clip: true
    fill: "{{ 'white' if low else hue }}"
    stroke: "{{ deep if low else 'none' }}"
    stroke_width: 0.5
    let: {count: "{{ 6 if trim.width > trim.height else 4 }}"}
    stack:
      - {use: border, height: "{{ frame.width / count / 2 }}", optional: true}
      - {text: "{{ words }}", style: words, padding: [2, 4], grow: 1}
      - {use: border, height: "{{ frame.width / count / 2 }}", optional: true, rotate: 180}
  - if: not framed
    group:
      - {if: not low, shape: rect, fill: "{{ hue }}"}
      - {text: "{{ words }}", style: words, inset: "{{ '8%' if trim.shape == 'rect' else '18%' }}"}
