import os


def has_notes(path):
    return os.path.exists(path)
