golemist-bot(6)

# NAME

golemist-bot - a headless player for Golemist Arena

@HELP@

# EXIT STATUS

0 on success, 1 on failure, and 2 on wrong usage.

# SEE ALSO

*golemist*(6), *golemistd*(6), and _bots.md_ in _/usr/share/doc/golemist/docs_.
