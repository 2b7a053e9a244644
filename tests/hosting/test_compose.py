"""What the Compose file hands to the server."""

import re

import yaml

from harness.programs import ROOT, run

COMPOSE = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())

# The image settles the first three. The others are no use in a container, or are no settings.
LEFT_OUT = {"data", "listen", "config", "lan-announce", "internet", "idle-exit"}
LEFT_OUT |= {"manual-clock", "dice-seed", "one-secret", "help", "version"}


def test_every_setting_reaches_the_server(tmp_path):
    usage = run("golemistd", "--help", home=tmp_path).stdout
    settings = set(re.findall(r"^ +--(?:\[no-\])?([a-z-]+)", usage, re.M)) - LEFT_OUT
    variables = {"GOLEMIST_" + each.upper().replace("-", "_") for each in settings}
    assert "GOLEMIST_PUBLIC_ADDRESS" in variables
    passed = COMPOSE["services"]["arena"]["environment"]
    assert {each.partition("=")[0] for each in passed} == variables


def test_the_container_has_ipv6_so_that_it_sees_such_players_apart():
    assert COMPOSE["networks"]["default"]["enable_ipv6"] is True
