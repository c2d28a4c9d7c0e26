def get_hive(db, number):
    return db.hives[number]
