"""The report: one HTML page from the sections that the experiments give. `page` is the way in."""
