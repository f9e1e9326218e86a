"""Installed outside the checkout, the product must carry its pages, styles, scripts and plans."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import requests

CHECKOUT = Path(__file__).parent.parent
SOURCES = (
    "classroom",
    "decks",
    "docs",
    "lesson_plans",
    "static",
    "templates",
    "pyproject.toml",
    "README.md",
    ".gitignore",
)


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True, capture_output=True)


@pytest.fixture
def source(tmp_path):
    copy = tmp_path / "source"
    copy.mkdir()
    for name in SOURCES:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(
            CHECKOUT / name, copy / name
        )
    return copy


def git_url(source):
    """From this pip builds the wheel, with only the files that git keeps."""
    author = ["-c", "user.name=Test", "-c", "user.email=test@classroom.test"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


def test_an_installed_copy_serves_its_pages_styles_and_scripts(source, tmp_path):
    target = tmp_path / "installed"
    pip = (
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
    )
    run(*pip, "--target", target, git_url(source), cwd=tmp_path)
    shutil.rmtree(source / "static")
    for folder in ("static", "templates", "lesson_plans", "decks"):
        assert files_in(target / "classroom" / folder) == files_in(CHECKOUT / folder)

    home = tmp_path / "home"
    environment = os.environ | {
        "PYTHONPATH": str(target),
        "HOME": str(home),
        "XDG_DATA_HOME": str(home),
    }
    command = [
        shutil.which("classroom", path=target / "bin"),
        "serve",
        "--host",
        "127.0.0.1",
        "--port",
        "0",
    ]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            greeting = read_greeting(server)
            site = re.search(r"http://[\d.:]+", greeting)[0]
            browser = requests.Session()
            browser.trust_env = False
            assert browser.get(f"{site}/healthz").status_code == 200
            pages = browser.get(f"{site}/setup").text + browser.get(site).text
            assets = set(re.findall(r'"(/static/[^"]+)"', pages))
            assert {Path(asset).suffix for asset in assets} >= {".css", ".js"}
            assert {browser.get(site + asset).status_code for asset in assets} == {200}
        finally:
            server.terminate()
    assert str(home) in greeting


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def read_greeting(server):
    lines = []
    for line in server.stdout:
        lines.append(line)
        if line.startswith("Data is kept in"):
            break
    return "".join(lines)
