# The server alone. From the top of the checkout:
#   docker build -t golemist -f deploy/Dockerfile .
#   docker run -d --name arena -p 4653:4653 -v arena:/data --read-only golemist
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /source
COPY deploy/setup.sh deploy/
RUN bash -ec 'source deploy/setup.sh; install_packages "${server_packages[@]}"'
COPY . .
# The second command lists the packages of the libraries that the program loads, for the next stage.
RUN cmake -S . -B /build -DGOLEMIST_CLIENT=OFF \
    && cmake --build /build --parallel "$(nproc)" \
    && strip /build/bin/golemistd
RUN objdump -p /build/bin/golemistd | awk '$1 == "NEEDED" { print "*/" $2 }' \
    | xargs dpkg-query --search | cut -d: -f1 | sort -u >/build/packages

FROM ${BASE}
COPY --from=build /build/packages /tmp/packages
# Anyone may create files in /data, so that the container runs under any user id.
RUN apt-get update -qq \
    && xargs apt-get install -y -qq --no-install-recommends </tmp/packages \
    && rm -rf /var/lib/apt/lists/* /tmp/packages \
    && install -d -m 1777 -o 4653 -g 4653 /data
COPY --from=build /build/bin/golemistd /usr/local/bin/

USER 4653:4653
ENV GOLEMIST_DATA=/data
VOLUME /data
EXPOSE 4653
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["golemistd", "admin", "status"]
ENTRYPOINT ["golemistd"]
