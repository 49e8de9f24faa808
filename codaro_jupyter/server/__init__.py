"""The Jupyter server extension: routes and a websocket that parse, authorize, call and format."""
