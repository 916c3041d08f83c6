# One database node. Its name, addresses, folders and passwords come from the environment: see docs/cluster.md.
scope: pitboss

bootstrap:
  # Read once, by the first node. After that, change these with `patronictl edit-config`.
  dcs:
    # A silent primary is replaced after `ttl` seconds. Keep loop_wait + 2 * retry_timeout within it.
    ttl: 20
    loop_wait: 1
    retry_timeout: 9
    # Only a standby that has every confirmed commit is promoted, and with no standby nothing is confirmed.
    synchronous_mode: true
    synchronous_mode_strict: true
    # A primary that has crashed is replaced at once. Started again, it would show commits that no standby has.
    primary_start_timeout: 0
    postgresql:
      use_pg_rewind: true
      parameters:
        # Commits wait this long for a silent standby, before the other one takes its place.
        wal_sender_timeout: 10s
        wal_receiver_timeout: 10s
        wal_retrieve_retry_interval: 1s
        # Enough for a former primary to rejoin, and a bound on what a node that stays away may hold back.
        wal_keep_size: 1GB
        max_slot_wal_keep_size: 8GB
        # A commit that retires a shoe carries its seed.
        log_parameter_max_length: 0
  initdb:
    - encoding: UTF8
    - locale: C
    - data-checksums
  post_bootstrap: sh -c 'psql --no-psqlrc --file "$CLUSTER_FILES/create-database.sql" "$0"'

postgresql:
  authentication:
    superuser:
      username: postgres
    replication:
      username: replicator
  parameters:
    unix_socket_directories: ''
  pg_hba:
    - host all all all scram-sha-256
    - host replication replicator all scram-sha-256
  basebackup:
    checkpoint: fast

restapi:
  authentication:
    username: patroni

# A former primary that wakes can confirm nothing, since its standby has left it. So no watchdog has to reset it.
watchdog:
  mode: 'off'
