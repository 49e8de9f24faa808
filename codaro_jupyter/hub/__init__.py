"""The class service, which JupyterHub starts and watches."""
