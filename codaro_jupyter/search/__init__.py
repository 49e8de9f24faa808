"""Find lessons and passages of the manual, and turn a goal into a plan."""
