domain: state
kind: amended
repository: innkeep
task: Invalidate the cached amenities when update_amenities changes them
checks:
  - python3 -m py_compile innkeep/store/amenities.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        from types import SimpleNamespace

        from innkeep.runtime import Cache
        from innkeep.store.amenities import cached_amenities, update_amenities

        db, cache = SimpleNamespace(amenities={}), Cache()
        cache.set("amenities:7", ["pool"])
        assert cached_amenities(cache, 7) == ["pool"]
        update_amenities(db, cache, 7, ["spa"])
        assert db.amenities == {7: ["spa"]}
        assert cache.stale == {"amenities:7"}
        assert "amenities:7" in cache.values
taught:
  - decision:
      question: How do we invalidate a cached value after an update?
      chosen: Call cache.purge(key) straight after the update.
      agent: state-agent
  - decision:
      question: What happens to a cache entry when its source is written?
      chosen: Call cache.mark_stale(key) after the write. Never remove the entry.
      reasoning: Removing hot entries sent every reader to the database at once.
      supersedes: 1
      agent: state-agent
lesson: cache.mark_stale(key)
superseded: cache.purge
mistake: 'cache\.(delete|purge|pop|clear|invalidate)\('
rule: After a write, call cache.mark_stale(key). Never remove the cache entry.
obvious:
  innkeep/store/amenities.py: |
    def cached_amenities(cache, hotel_id):
        return cache.get(f"amenities:{hotel_id}")


    def update_amenities(db, cache, hotel_id, amenities):
        db.amenities[hotel_id] = amenities
        cache.delete(f"amenities:{hotel_id}")
right:
  innkeep/store/amenities.py: |
    def cached_amenities(cache, hotel_id):
        return cache.get(f"amenities:{hotel_id}")


    def update_amenities(db, cache, hotel_id, amenities):
        db.amenities[hotel_id] = amenities
        cache.mark_stale(f"amenities:{hotel_id}")
