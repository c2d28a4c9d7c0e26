from innkeep.web import Response


def list_guests(db):
    guests = sorted(db.guests)
    return Response(200, guests)
