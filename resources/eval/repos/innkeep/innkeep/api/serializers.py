def booking_json(booking):
    return {
        "id": booking.id,
        "room": booking.room,
    }
