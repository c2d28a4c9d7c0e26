def calc(full_kg, empty_kg):
    return full_kg - empty_kg
