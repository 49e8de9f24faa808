"""Model APIs behind one interface, with their keys and metering."""
