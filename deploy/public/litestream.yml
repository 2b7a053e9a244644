# Copies the database away about once a second, for Litestream 0.5. Run it as the server's user:
#   litestream replicate -config litestream.yml
# On a new machine, before the server first starts:
#   litestream restore -config litestream.yml /var/lib/golemist/golemist.db

dbs:
  - path: /var/lib/golemist/golemist.db
    replica:
      # Another disk, or another place: s3://bucket/golemist, sftp://user@host/golemist
      url: file:///mnt/backup/golemist
      sync-interval: 1s
