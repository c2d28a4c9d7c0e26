class Cache:
    def __init__(self):
        self.values = {}
        self.stale = set()

    def get(self, key):
        return self.values.get(key)

    def set(self, key, value):
        self.values[key] = value
        self.stale.discard(key)

    def delete(self, key):
        self.values.pop(key, None)

    def mark_stale(self, key):
        self.stale.add(key)


class App:
    def __init__(self, db, mailer):
        self.db = db
        self.mailer = mailer
        self.pending = []

    def later(self, func, *args):
        self.pending.append((func, args))
