def waiting(decks):
    """What `poll` would come to offer, without its thread and its pauses."""
    return list(decks._inbox.waiting())
