"""`report.html`: the findings and their charts, as one page that stands alone."""
