"""Golden cases: the real loop and real tools, held to what the rules say."""
