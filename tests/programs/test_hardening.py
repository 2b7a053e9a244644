"""The programs are built with the usual defences against memory faults."""

import json
import re
import subprocess

import pytest

from harness.programs import ROOT, program


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("name", ["golemistd", "golemist", "golemist-bot"])
def test_a_program_has_pie_full_relro_a_stack_protector_and_no_executable_stack(name):
    elf = output("readelf", "--wide", "--segments", "--dynamic", "--dyn-syms", program(name))
    assert re.search(r"\(FLAGS_1\).* NOW .*PIE", elf)
    assert "GNU_RELRO" in elf and "__stack_chk_fail" in elf
    assert re.search(r"GNU_STACK .* RW +0", elf)


def test_a_default_build_fortifies_every_file(tmp_path):
    output("cmake", "-S", ROOT, "-B", tmp_path)
    commands = json.loads((tmp_path / "compile_commands.json").read_text())
    assert len(commands) > 100
    for command in commands:
        flags = set(command["command"].split())
        assert {"-O2", "-D_FORTIFY_SOURCE=2", "-fstack-protector-strong"} <= flags, command
