# docker compose -f deploy/compose.yaml up -d
# docker compose -f deploy/compose.yaml exec arena golemistd admin status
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
      # Every setting of `golemistd --help` can go here. An empty one counts as not set.
      GOLEMIST_SERVER_NAME: ${GOLEMIST_SERVER_NAME:-}
      GOLEMIST_JOIN_PASSWORD: ${GOLEMIST_JOIN_PASSWORD:-}
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536

volumes:
  arena:
