"""Spreadsheets and word lists, read however they were saved, and written safely."""
