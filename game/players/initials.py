"""Initials that must not go on a board in public view."""

import re

# Letters that are read as one another.
_ALIKE = str.maketrans("CQVYZ", "KKUIS")
# In those letters: obscenities, slurs and hate signs, in the game's languages.
_RUDE = re.compile(
    r"F[UKX][KX]|FKU|FU|[FP]KN|PHK|UKF|FFS|WTF|STF|GTF|"
    r"A[SR]S|AHO|K[UN]T|KUM|KU[LN]|KO[KN]|KOX|DI[KX]|DKS|TIT|TWT|S[EU]X|SUK|SHT|JIS|PIS|WNK|"
    r"UAG|BJ|HOE|XXX|POO|"
    r"FAG|FGT|NI?G[RAG]?|JAP|KIK|IID|WOP|GAI|KKK|SS|NSD|NAS|HH|KIS|"
    r"[FH]DP|NTM|PTN|PD|PUT|MRD|BIT|SOB|FIK|FKT|HUR"
)
# Ordinary initials that those readings would catch.
_PLAIN = re.compile(r"[CQ]{2}[CKQ]|N[GY]G?|NAS|CYS|CIS|ARZ|ZZ|ZS|SZ|GAI|FV")


def is_rude(initials: str) -> bool:
    return bool(_RUDE.fullmatch(initials.translate(_ALIKE))) and not _PLAIN.fullmatch(initials)
