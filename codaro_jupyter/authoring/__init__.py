"""Write lessons, bring them in from other tools, and prove them sound."""
