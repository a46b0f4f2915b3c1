# See docs/going-live.md. Variables come from .env, beside this file.
name: hangil

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

services:
  app:
    <<: *service
    build: .
    init: true
    # Requests under way may finish first.
    stop_grace_period: 30s
    environment:
      PORT: ${PORT:-3000}
      MONGODB_URI: mongodb://hangil:${MONGO_PASSWORD}@mongo/hangil?replicaSet=rs0&authSource=admin
      # Required, since a generated one would be printed into the container's log.
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:?set it in .env, for the first admin}
      ADMIN_EMAIL: ${ADMIN_EMAIL:-}
      APP_SECRET: ${APP_SECRET:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      # The port is open to this machine alone, so whatever comes from outside came through a proxy.
      TRUST_PROXY: ${TRUST_PROXY:-1}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      MOMO_API_URL: ${MOMO_API_URL:-}
      BACKUP_KEEP: ${BACKUP_KEEP:-}
      STARTER_LESSONS: ${STARTER_LESSONS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    ports:
      - 127.0.0.1:${PORT:-3000}:${PORT:-3000}
    volumes:
      - app-data:/data
    networks: [default, database]
    depends_on:
      mongo:
        condition: service_healthy

  mongo:
    <<: *service
    image: mongo:8.0
    hostname: mongo
    entrypoint: [bash, /hangil/start.sh]
    stop_grace_period: 60s
    environment:
      MONGO_INITDB_ROOT_USERNAME: hangil
      MONGO_INITDB_ROOT_PASSWORD: ${MONGO_PASSWORD:?set it in .env, to letters and digits only}
    volumes:
      - mongo-data:/data/db
      - mongo-config:/data/configdb
      - ./deploy/mongo:/hangil:ro
    networks: [database]
    healthcheck:
      # By name: while the image makes its first user, a passing server listens on loopback.
      test: [CMD, mongosh, --quiet, --norc, --host, mongo, --file, /hangil/ready.js]
      interval: 20s
      timeout: 15s
      start_period: 120s

  mailpit:
    <<: *service
    profiles: [mailpit]
    image: axllent/mailpit
    ports:
      - 127.0.0.1:8025:8025

  caddy:
    <<: *service
    profiles: [https]
    image: caddy:2
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-https://localhost}
      UPSTREAM: app:${PORT:-3000}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy-data:/data
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:2019/config/']
    depends_on:
      app:
        condition: service_healthy

networks:
  database:
    internal: true

volumes:
  app-data:
  mongo-data:
  mongo-config:
  caddy-data:
