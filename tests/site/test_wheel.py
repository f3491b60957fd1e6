import os
import subprocess
import sys
import urllib.request
import venv

from builder import ROOT
from yukon_core import hosting


def test_the_wheel_plays_and_solves_in_a_clean_environment_with_no_npm(built_site, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run(
        [*pip, "wheel", "--no-build-isolation", "--no-deps", "-w", tmp_path, ROOT], check=True
    )
    venv.create(tmp_path / "env", symlinks=os.name != "nt")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    wheel = next(tmp_path.glob("*.whl"))
    # All but `yukon survey` works with no other package.
    subprocess.run([*pip, "--python", tmp_path / "env", "install", "--no-deps", wheel], check=True)
    options = {"cwd": tmp_path, "env": {"PATH": str(scripts)}, "text": True}

    solved = subprocess.check_output([scripts / "yukon", "solve", "--deal", "1"], **options)
    assert solved.lower().startswith("winnable")
    subprocess.check_output([scripts / "yukon", "site", "copy"], **options)
    assert hosting.read_site(tmp_path / "copy") == hosting.read_site(built_site)
    command = [scripts / "yukon", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
        try:
            with urllib.request.urlopen(server.stdout.readline().split()[3]) as reply:
                assert reply.read() == (built_site / "index.html").read_bytes()
        finally:
            server.terminate()
