"""One module for each resource. `routing` finds the routes that they declare."""
