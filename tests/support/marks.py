"""What a problem points at."""

from cardproof.files import source_lines


def marked(problem):
    """The text of its file that the carets stand under."""
    place = problem.place
    return source_lines(place.file)[place.line - 1][place.column - 1 :][: place.width]
