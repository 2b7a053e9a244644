"""A screen is shown whole or not at all."""

from harness.terminal import BEGIN_FRAME, DOWN, END_FRAME, Terminal, golemist, player_environment


def test_all_that_is_drawn_is_inside_a_frame(home):
    with golemist(home) as ada:
        ada.wait_for("Play solo")
        ada.send(DOWN)
        ada.wait_for("▸ Host for friends")
        before, *frames = ada.output.split(BEGIN_FRAME)
        assert len(frames) >= 2 and b"Play solo" not in before
        assert all(frame.endswith(END_FRAME) for frame in frames[:-1])


def test_the_harness_holds_back_half_a_frame(home):
    script = r"printf 'old\033[?2026h half'; read go; printf ' whole\033[?2026l'; read go"
    with Terminal(["sh", "-c", script], player_environment(home)) as shell:
        shell.wait_until(lambda _: b"half" in shell.output)
        assert shell.text().strip() == "old"
        shell.send("\n")
        shell.wait_for("half", "whole")
