"""What contributors and reviewers do to records: start, fix and compare them."""
