# docker compose -f deploy/compose.yaml up -d
# docker compose -f deploy/compose.yaml exec arena golemistd admin link
name: golemist

services:
  arena:
    image: golemist
    pull_policy: build
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    ports:
      - "4653:4653"
    volumes:
      - arena:/data
    environment:
      # Each comes from your shell, or from deploy/.env. `golemistd --help` explains them.
      - GOLEMIST_SERVER_NAME
      - GOLEMIST_MOTD
      - GOLEMIST_PUBLIC_ADDRESS
      - GOLEMIST_PUBLIC_URL
      - GOLEMIST_PUBLIC
      - GOLEMIST_JOIN_PASSWORD
      - GOLEMIST_JOIN_PASSWORD_FILE
      - GOLEMIST_INVITE_ONLY
      - GOLEMIST_ALLOW_IMPORTS
      - GOLEMIST_AGEING
      - GOLEMIST_CONTENT
      - GOLEMIST_HTTP
      - GOLEMIST_TLS_CERTIFICATE
      - GOLEMIST_TLS_KEY
      - GOLEMIST_ALLOW_PLAIN
      - GOLEMIST_TRUST
      - GOLEMIST_PROXY
      - GOLEMIST_WEB_PROXY
      - GOLEMIST_MAX_PLAYERS
      - GOLEMIST_MAX_CONNECTIONS
      - GOLEMIST_MAX_CONNECTIONS_PER_ADDRESS
      - GOLEMIST_MAX_REQUESTS_PER_SECOND
      - GOLEMIST_MAX_GUESSES_PER_MINUTE
      - GOLEMIST_MAX_ACCOUNTS_PER_HOUR
      - GOLEMIST_MAX_OUTPUT_KIB
      - GOLEMIST_MAX_UNSAVED_KIB
      - GOLEMIST_MAX_REPLAY_KIB
      - GOLEMIST_LOGIN_TIMEOUT
      - GOLEMIST_LOG_FORMAT
      - GOLEMIST_LOG_LEVEL
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536

# Without IPv6 of its own, the container would see every IPv6 player as its gateway.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd46:53::/64

volumes:
  arena:
