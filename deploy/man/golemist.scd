golemist(6)

# NAME

golemist - a multiplayer tactics RPG for the terminal

@HELP@

# KEYS

The bottom line always shows the keys for the moment, and *?* explains the screen. The arrows,
*hjkl* and the mouse all move.

# ENVIRONMENT

*NO_COLOR*
	Draw without colours.

*LANG*, *LC_ALL*
	Without a UTF-8 locale, the game draws in ASCII.

# FILES

_~/.local/share/golemist_
	Solo progress, logins, exports and saved replays.

# EXIT STATUS

0 on success, 1 on failure, and 2 on wrong usage.

# SEE ALSO

*golemistd*(6), *golemist-bot*(6), and _playing.md_ in _/usr/share/doc/golemist/docs_.
