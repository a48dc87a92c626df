"""What is on disk."""


def contents(folder):
    """The bytes of every file below a folder, hidden ones too, by relative name."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
