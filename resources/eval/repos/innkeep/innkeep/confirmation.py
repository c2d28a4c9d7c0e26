def confirm(app, booking):
    booking["status"] = "confirmed"
    app.db.save(booking)
    app.mailer.send(booking)
    return booking
