"""What a golden case can have set up before it starts."""
