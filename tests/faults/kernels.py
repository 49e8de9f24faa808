"""A real kernel whose language is the shell's."""

import json
import subprocess
import sys

from ipykernel.kernelapp import IPKernelApp
from ipykernel.kernelbase import Kernel

SHELL = {"name": "shell", "display_name": "Shell", "language": "sh"}


class ShellKernel(Kernel):
    implementation, implementation_version, banner = "shell", "1", ""
    language_info = {"name": "sh", "mimetype": "text/x-sh", "file_extension": ".sh"}

    async def do_execute(self, code, silent, *arguments, **options):
        with open(sys.argv[1], "a", encoding="utf-8") as heard:  # noqa: PTH123
            print(json.dumps([code, str(options.get("user_expressions") or "")]), file=heard)
        done = subprocess.run(["sh", "-c", code], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.send_response(self.iopub_socket, "stream", {"name": "stdout", "text": done.stdout})
        return {"status": "ok", "execution_count": self.execution_count, "payload": [], "user_expressions": {}}


def install_shell_kernel(jupyter_data):
    """Returns the file in which it notes each request."""
    folder = jupyter_data / "kernels/shell"
    folder.mkdir(parents=True, exist_ok=True)
    (heard := folder / "heard").touch()
    argv = [sys.executable, __file__, str(heard), "{connection_file}"]
    (folder / "kernel.json").write_text(json.dumps({**SHELL, "argv": argv}), "utf-8")
    return heard


if __name__ == "__main__":
    IPKernelApp.launch_instance(["-f", sys.argv[2]], kernel_class=ShellKernel)
