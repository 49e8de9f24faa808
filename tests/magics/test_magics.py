import pytest
from jupyter_client.manager import start_new_kernel

from tests.studying import STOPS_SHORT, SUM_TO, write_lessons


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a cell in a real kernel, from a front end that sends no cell ids."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    write_lessons(tmp_path / "codaro" / "curricula")
    manager, client = start_new_kernel(cwd=str(tmp_path))

    def run(source):
        seen = []
        client.execute_interactive(source, output_hook=lambda message: seen.append(message["content"]), timeout=120)
        return "".join(c.get("text") or c.get("evalue") or c.get("data", {}).get("text/plain", "") for c in seen)

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_the_magics_check_what_the_kernel_has_run_and_keep_the_same_record(run):
    run(STOPS_SHORT)
    assert run("%load_ext codaro_jupyter") == ""
    assert "Which lesson" in run("%check")
    said = run("%check adding")
    assert "✗ First" in said
    assert "range(n) counts from 1 to n" in said
    assert "the source that this kernel has run" in said
    assert "Where does a range stop?" in run("%hint")
    assert "first, second, third" in run("%check adding fourth")

    assert "%check repair/range-one-to-n" in said
    assert "cleared up" in run(SUM_TO + "\n%check repair/range-one-to-n")
    assert "✓ First" in run("%check")
    run("def sum_to(n):\n    return helper(n)")
    run("def helper(n):\n    return n * (n + 1) // 2")
    assert "✓ Second" in run("%check second")
    run("def sum_to(n)\n    return 6")
    assert "✗ Third" in run("%check")

    run("print(7)")
    assert "✓ Shown" in run("%check rates")
    assert "Practising" in run("%progress")
