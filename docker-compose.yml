# Pitboss with PostgreSQL. Make the two secrets once, and keep them:
#
#   printf 'POSTGRES_PASSWORD=%s\nPITBOSS_SECRET=%s\n' $(openssl rand -hex 24) $(openssl rand -hex 24) >> .env
#   docker compose up --build
#
# The first start prints the admin key, unless .env gives a PITBOSS_ADMIN_KEY.
name: pitboss

services:
  pitboss:
    build: .
    init: true
    restart: unless-stopped
    # An orderly stop may take 20 s, and Docker would kill it after 10.
    stop_grace_period: 25s
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    ports:
      - '127.0.0.1:${PORT:-3000}:3000'
    environment:
      DATABASE_URL: postgres://pitboss:${POSTGRES_PASSWORD:?set it in .env, as the top of docker-compose.yml shows}@postgres/pitboss
      PITBOSS_SECRET: ${PITBOSS_SECRET:?set it in .env, as the top of docker-compose.yml shows}
      PITBOSS_ADMIN_KEY:
      PITBOSS_ALLOW_PRIVATE_URLS:
      PITBOSS_CORS_ORIGINS:
      PITBOSS_PUBLIC_URL:
      PITBOSS_RATE_LIMIT:
      PITBOSS_TRUSTED_PROXIES:
      PITBOSS_KEEP_ALIVE_SECONDS:
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    # Time for its last checkpoint.
    stop_grace_period: 1m
    shm_size: 256m
    environment:
      POSTGRES_USER: pitboss
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, as the top of docker-compose.yml shows}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pitboss]
      interval: 5s
      timeout: 5s
      retries: 20

volumes:
  postgres:
