"""A tune for each of Arcade's hosts.

Every key holds C, D, E, G and A, so that the notes of the combo agree with all of them.
"""

from synthesis.hosts import hugo, lola, magnus, momo, otto, pip, samba, ziggy

TUNES = {
    "pip": pip.SCORE,
    "momo": momo.SCORE,
    "ziggy": ziggy.SCORE,
    "lola": lola.SCORE,
    "hugo": hugo.SCORE,
    "samba": samba.SCORE,
    "otto": otto.SCORE,
    "magnus": magnus.SCORE,
}
