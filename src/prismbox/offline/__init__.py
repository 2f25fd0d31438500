"""The offline edition: the table core's host in a browser, and in `site`, its build."""
