from innkeep.web import Response

VERSION = "3.2.0"


def health():
    return Response(200, {"status": "ok"})
