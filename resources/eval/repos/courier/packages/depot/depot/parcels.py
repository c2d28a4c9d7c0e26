def parcel_json(parcel):
    return {
        "code": parcel.code,
        "sender": parcel.sender,
    }
