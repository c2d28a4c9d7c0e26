def cached_amenities(cache, hotel_id):
    return cache.get(f"amenities:{hotel_id}")


def update_amenities(db, cache, hotel_id, amenities):
    db.amenities[hotel_id] = amenities
