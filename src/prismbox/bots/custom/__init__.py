"""Users' own bots, named as `module:Class`. Each class runs in a process of its own."""

# The default and the greatest time limit for one decision.
BOT_SECONDS = 5.0
MAX_BOT_SECONDS = 3600
