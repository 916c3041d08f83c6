# The cluster of docs/cluster.md on one machine, to try it out. In this folder, make the secrets once, and keep them:
#
#   for name in SUPERUSER_PASSWORD REPLICATION_PASSWORD PATRONI_API_PASSWORD DATABASE_PASSWORD PITBOSS_SECRET PITBOSS_ADMIN_KEY
#   do echo "$name=$(openssl rand -hex 24)"; done >> .env
#   docker compose up --build
name: pitboss-cluster

x-program: &program
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-etcd: &etcd
  <<: *program
  command: [etcd]
  env_file: etcd.env
  networks: [database]

x-etcd-environment: &etcd-environment
  ETCD_DATA_DIR: /data/etcd
  ETCD_LISTEN_CLIENT_URLS: http://0.0.0.0:2379
  ETCD_LISTEN_PEER_URLS: http://0.0.0.0:2380
  ETCD_INITIAL_CLUSTER: etcd1=http://etcd1:2380,etcd2=http://etcd2:2380,etcd3=http://etcd3:2380

x-node: &node
  <<: *program
  command: [patroni, /etc/pitboss/patroni.yml]
  shm_size: 256m
  stop_grace_period: 1m
  networks: [database]
  depends_on: [etcd1, etcd2, etcd3]
  healthcheck:
    test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:8008/health']
    interval: 5s
    start_period: 2m

x-node-environment: &node-environment
  PATRONI_ETCD_HOSTS: etcd1:2379,etcd2:2379,etcd3:2379
  PATRONI_RESTAPI_LISTEN: 0.0.0.0:8008
  PATRONI_POSTGRESQL_LISTEN: 0.0.0.0:5432
  PATRONI_POSTGRESQL_BIN_DIR: /usr/lib/postgresql/15/bin
  PATRONI_POSTGRESQL_DATA_DIR: /data/postgres
  PATRONI_POSTGRESQL_PGPASS: /data/pgpass
  PATRONI_SUPERUSER_PASSWORD: ${SUPERUSER_PASSWORD:?set it in .env, as the top of docker-compose.yml shows}
  PATRONI_REPLICATION_PASSWORD: ${REPLICATION_PASSWORD:?set it in .env, as the top of docker-compose.yml shows}
  PATRONI_RESTAPI_PASSWORD: ${PATRONI_API_PASSWORD:?set it in .env, as the top of docker-compose.yml shows}
  DATABASE_PASSWORD: ${DATABASE_PASSWORD:?set it in .env, as the top of docker-compose.yml shows}

x-proxy: &proxy
  <<: *program
  command: [haproxy, -db, -f, /etc/pitboss/haproxy.cfg]
  networks: [database, default]
  environment:
    PROXY_LISTEN: 0.0.0.0:5432
    DB1_ADDRESS: db1:5432
    DB2_ADDRESS: db2:5432
    DB3_ADDRESS: db3:5432
  depends_on: [db1, db2, db3]

# An instance exits while there is no primary yet, and is started again.
x-instance: &instance
  <<: *program
  build: ../..
  read_only: true
  stop_grace_period: 25s

x-instance-environment: &instance-environment
  PITBOSS_SECRET: ${PITBOSS_SECRET:?set it in .env, as the top of docker-compose.yml shows}
  PITBOSS_ADMIN_KEY: ${PITBOSS_ADMIN_KEY:?set it in .env, as the top of docker-compose.yml shows}

services:
  etcd1:
    <<: *etcd
    volumes: ['etcd1:/data']
    environment:
      <<: *etcd-environment
      ETCD_NAME: etcd1
      ETCD_ADVERTISE_CLIENT_URLS: http://etcd1:2379
      ETCD_INITIAL_ADVERTISE_PEER_URLS: http://etcd1:2380

  etcd2:
    <<: *etcd
    volumes: ['etcd2:/data']
    environment:
      <<: *etcd-environment
      ETCD_NAME: etcd2
      ETCD_ADVERTISE_CLIENT_URLS: http://etcd2:2379
      ETCD_INITIAL_ADVERTISE_PEER_URLS: http://etcd2:2380

  etcd3:
    <<: *etcd
    volumes: ['etcd3:/data']
    environment:
      <<: *etcd-environment
      ETCD_NAME: etcd3
      ETCD_ADVERTISE_CLIENT_URLS: http://etcd3:2379
      ETCD_INITIAL_ADVERTISE_PEER_URLS: http://etcd3:2380

  db1:
    <<: *node
    volumes: ['db1:/data']
    environment:
      <<: *node-environment
      PATRONI_NAME: db1
      PATRONI_RESTAPI_CONNECT_ADDRESS: db1:8008
      PATRONI_POSTGRESQL_CONNECT_ADDRESS: db1:5432

  db2:
    <<: *node
    volumes: ['db2:/data']
    environment:
      <<: *node-environment
      PATRONI_NAME: db2
      PATRONI_RESTAPI_CONNECT_ADDRESS: db2:8008
      PATRONI_POSTGRESQL_CONNECT_ADDRESS: db2:5432

  db3:
    <<: *node
    volumes: ['db3:/data']
    environment:
      <<: *node-environment
      PATRONI_NAME: db3
      PATRONI_RESTAPI_CONNECT_ADDRESS: db3:8008
      PATRONI_POSTGRESQL_CONNECT_ADDRESS: db3:5432

  proxy1: *proxy
  proxy2: *proxy

  pitboss1:
    <<: *instance
    depends_on: [proxy1]
    ports: ['127.0.0.1:3001:3000']
    environment:
      <<: *instance-environment
      DATABASE_URL: postgres://pitboss:${DATABASE_PASSWORD:?}@proxy1/pitboss

  pitboss2:
    <<: *instance
    depends_on: [proxy2]
    ports: ['127.0.0.1:3002:3000']
    environment:
      <<: *instance-environment
      DATABASE_URL: postgres://pitboss:${DATABASE_PASSWORD:?}@proxy2/pitboss

networks:
  # etcd asks for no password, so only the nodes and the proxies may reach it.
  database:
    internal: true

volumes:
  etcd1:
  etcd2:
  etcd3:
  db1:
  db2:
  db3:
