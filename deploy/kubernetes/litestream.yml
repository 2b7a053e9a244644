# Each arena's copy lies under its pod's name. The variables come from the secret `litestream`.
dbs:
  - path: /data/arena/golemist.db
    replica:
      url: ${REPLICA_URL}/${POD_NAME}
      sync-interval: 1s
