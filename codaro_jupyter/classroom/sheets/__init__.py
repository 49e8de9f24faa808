"""The gradebook: layouts of typed columns over a class, proposed, approved, calculated, committed and exported."""
