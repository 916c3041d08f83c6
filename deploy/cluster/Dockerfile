# Debian's PostgreSQL, Patroni, etcd and HAProxy, with the files of this folder. docker-compose.yml picks the program.
FROM debian:12-slim
ARG DEBIAN_FRONTEND=noninteractive
RUN apt-get update \
  && apt-get install -y --no-install-recommends postgresql-15 patroni python3-etcd etcd-server haproxy curl \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o postgres -g postgres /data
COPY patroni.yml create-database.sql haproxy.cfg /etc/pitboss/
ENV CLUSTER_FILES=/etc/pitboss PATRONICTL_CONFIG_FILE=/etc/pitboss/patroni.yml
USER postgres
WORKDIR /data
