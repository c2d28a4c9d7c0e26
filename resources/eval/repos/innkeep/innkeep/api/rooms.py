from innkeep.web import Response


def get_room(db, room_id):
    room = db.rooms.get(room_id)
    return Response(200, room)
