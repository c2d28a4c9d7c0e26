from innkeep.web import Response


def rates_v1(db):
    headers = {"Cache-Control": "max-age=60"}
    return Response(200, db.rates, headers)
