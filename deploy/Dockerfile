# The server alone. From the top of the checkout:
#   docker build -t golemist -f deploy/Dockerfile .
#   docker run -d --name arena -p 4653:4653 -v arena:/data --read-only golemist
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS tools
WORKDIR /source
COPY deploy/setup.sh deploy/
RUN bash -ec 'source deploy/setup.sh; install_packages "${server_packages[@]}"'

FROM tools AS build
COPY . .
RUN cmake -S . -B /build -DGOLEMIST_CLIENT=OFF && deploy/image-program.sh /build golemistd

FROM tools AS build-client
RUN bash -ec 'source deploy/setup.sh; install_packages "${game_packages[@]}"'
COPY . .
RUN cmake -S . -B /build -DGOLEMIST_PAGE=OFF && deploy/image-program.sh /build golemist

# OpenSSH and the game, for `ssh play@host`. Only `--target ssh` builds it, as compose.yaml does.
FROM ${BASE} AS ssh
COPY --from=build-client /build/packages /tmp/packages
# The package's own host keys would be the same in every copy of the image.
RUN apt-get update -qq \
    && xargs apt-get install -y -qq --no-install-recommends openssh-server ncurses-term </tmp/packages \
    && rm -rf /var/lib/apt/lists/* /tmp/packages /etc/ssh/ssh_host_* \
    && useradd --uid 4654 --home-dir /var/lib/golemist-ssh/home --shell /bin/sh --password '*' play \
    && install -d -m 0700 -o play -g play /var/lib/golemist-ssh/home \
    && install -d -m 1777 /var/lib/golemist-ssh/arena \
    && install -d -m 0700 /keys
COPY --from=build-client /build/bin/golemist /usr/local/bin/
COPY deploy/ssh /etc/golemist/ssh
EXPOSE 22
ENTRYPOINT ["/etc/golemist/ssh/start.sh"]

FROM ${BASE}
COPY --from=build /build/packages /tmp/packages
# Anyone may create files in /data, so that the container runs under any user id.
RUN apt-get update -qq \
    && xargs apt-get install -y -qq --no-install-recommends </tmp/packages \
    && rm -rf /var/lib/apt/lists/* /tmp/packages \
    && install -d -m 1777 -o 4653 -g 4653 /data \
    && install -d -m 1777 /var/lib/golemist-ssh/arena
COPY --from=build /build/bin/golemistd /usr/local/bin/

USER 4653:4653
ENV GOLEMIST_DATA=/data
VOLUME /data
EXPOSE 4653
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["golemistd", "admin", "status"]
ENTRYPOINT ["golemistd"]
