"""Spaces around a password are forgiven, and a stored password that has them still works."""

import ctypes
import ctypes.util


def test_spaces_around_a_password_do_not_count(server):
    server.player("ada", password="open sesame ")
    for typed in "open sesame", "open sesame ", " open sesame\u00a0":
        assert server.connect().login(name="ada", password=typed)["name"] == "ada"
    assert server.connect().refusal("account.login", name="ada", password="opensesame")


def test_a_stored_password_with_spaces_works_as_it_was_set(server):
    password, stored = b" open sesame ", ctypes.create_string_buffer(128)
    sodium, number = ctypes.CDLL(ctypes.util.find_library("sodium")), ctypes.c_ulonglong
    assert sodium.sodium_init() >= 0
    cost = number(1), ctypes.c_size_t(8192)
    assert sodium.crypto_pwhash_str(stored, password, number(len(password)), *cost) == 0
    server.player("ada")
    server.stop()
    server.query("UPDATE accounts SET password_hash = ?", stored.value.decode())
    assert server.start().connect().login(name="ada", password=password.decode())["name"] == "ada"
