"""Makes imports that lead into the developer's checkout find the same files in the worktree."""
import importlib.machinery
import importlib.util
import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "folders"), encoding="utf-8") as folders:
    CHECKOUT, WORKTREE = folders.read().split("\0")
ENVIRONMENT = os.path.realpath(sys.prefix)


def within(path, folder):
    return (path + os.sep).startswith(folder + os.sep)


def moved(path):
    real = os.path.realpath(path)
    if not within(real, CHECKOUT) or within(real, WORKTREE):
        return path
    # An environment that lies in the checkout without being linked has no copy.
    if "site-packages" in real or (within(ENVIRONMENT, CHECKOUT) and within(real, ENVIRONMENT)):
        return path
    return WORKTREE + real[len(CHECKOUT):]


class Redirect:
    """Corrects the finders that editable installs add, which do not go by sys.path."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        for finder in sys.meta_path[sys.meta_path.index(cls) + 1:]:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is None:
                continue
            places = spec.submodule_search_locations
            if spec.has_location and moved(spec.origin) != spec.origin:
                if not os.path.exists(moved(spec.origin)):
                    raise ModuleNotFoundError("No module named %r in the worktree" % name, name=name)
                return importlib.util.spec_from_file_location(name, moved(spec.origin))
            if places and any(moved(place) != place for place in places):
                spec.submodule_search_locations = [moved(place) for place in places]
            return spec
        return None


sys.path[:] = [moved(entry) for entry in sys.path if os.path.abspath(entry) != HERE]
sys.meta_path.insert(0, Redirect)

# This module has taken the place of any that the environment has under the same name.
own = importlib.machinery.PathFinder.find_spec("sitecustomize")
if own is not None:
    own.loader.exec_module(importlib.util.module_from_spec(own))
