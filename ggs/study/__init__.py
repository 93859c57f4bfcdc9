"""Comparing conditions, auditing postings, and the pages that show both."""
