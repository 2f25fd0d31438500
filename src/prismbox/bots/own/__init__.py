"""People's own bots, named as `module:Class`. Each thinks in a process of its own: its booth."""

# For one decision.
BOT_SECONDS = 5.0
MAX_BOT_SECONDS = 3600
