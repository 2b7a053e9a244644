#!/bin/sh
# The container's command. Its host key is made once, and kept in a volume.
set -e
key=/keys/ssh_host_ed25519_key
[ -f $key ] || ssh-keygen -q -t ed25519 -N '' -f $key
mkdir -p /run/sshd
exec /usr/sbin/sshd -D -e -f /etc/golemist/ssh/sshd_config "$@"
