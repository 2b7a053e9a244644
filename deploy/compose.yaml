# docker compose -f deploy/compose.yaml up -d
# docker compose -f deploy/compose.yaml exec arena golemistd admin link
#
# For real HTTPS, put GOLEMIST_DOMAIN=arena.example.org in deploy/.env, and add --profile https.
# For `ssh -p 2222 play@host`, add --profile ssh. GOLEMIST_SSH_PORT chooses another port.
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
      - ssh-socket:/var/lib/golemist-ssh/arena
    networks:
      default:
        ipv6_address: fd46:53::4653
    environment:
      - GOLEMIST_PROXY_SOCKET=/var/lib/golemist-ssh/arena/socket
      # Each comes from your shell, or from deploy/.env. `golemistd --help` explains them.
      # With a domain, the first three follow from it.
      - GOLEMIST_PUBLIC_ADDRESS=${GOLEMIST_PUBLIC_ADDRESS:-${GOLEMIST_DOMAIN:-}}
      - GOLEMIST_PUBLIC_URL=${GOLEMIST_PUBLIC_URL:-${GOLEMIST_DOMAIN:+https://${GOLEMIST_DOMAIN:-}/}}
      - GOLEMIST_WEB_PROXY=${GOLEMIST_WEB_PROXY:-${GOLEMIST_DOMAIN:+fd46:53::443}}
      - GOLEMIST_SERVER_NAME
      - GOLEMIST_MOTD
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

  caddy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    depends_on: [arena]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./public/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv6_address: fd46:53::443 # the one address whose word the arena takes for a player's
    environment:
      - GOLEMIST_DOMAIN=${GOLEMIST_DOMAIN:-localhost}
      - GOLEMIST_ARENA=[fd46:53::4653]:4653
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]

  ssh:
    profiles: [ssh]
    image: golemist-ssh
    pull_policy: build
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      target: ssh
    restart: unless-stopped
    depends_on: [arena]
    ports:
      - "${GOLEMIST_SSH_PORT:-2222}:22"
    volumes:
      - ssh-socket:/var/lib/golemist-ssh/arena
      - ssh-guests:/var/lib/golemist-ssh/home
      - ssh-keys:/keys
    read_only: true
    tmpfs: [/run, /tmp]
    init: true
    security_opt: ["no-new-privileges:true"]
    pids_limit: 1000

# Without IPv6 of its own, the container would see every IPv6 player as its gateway.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd46:53::/64

volumes:
  arena:
  certificates:
  ssh-socket:
  ssh-guests:
  ssh-keys:
