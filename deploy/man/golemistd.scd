golemistd(6)

# NAME

golemistd - the server of Golemist Arena

@HELP@

# SIGNALS

*SIGTERM*, *SIGINT*
	Tell the players, and stop. Their battles go on after the next start.

*SIGHUP*
	Read the certificate and the mod again.

# FILES

_~/.config/golemist/golemistd.ini_
	Settings. The packaged service reads _/etc/golemist/golemistd.ini_.

_DIR/golemist.db_
	All that is kept, where _DIR_ is the data folder. The packaged service's is
	_/var/lib/golemist_. While the server runs, copy it only with *golemistd backup*.

# EXIT STATUS

0 on success, 1 on failure, and 2 on wrong usage.

# SEE ALSO

*golemist*(6), *golemist-bot*(6), and _hosting.md_ in _/usr/share/doc/golemist/docs_.
