import logging

log = logging.getLogger(__name__)


def release_expired_holds(db):
    count = db.delete_expired_holds()
    return count
