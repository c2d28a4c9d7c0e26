_inspections = []


def record(inspection):
    _inspections.append(inspection)
