# Valvur on one server: see docs/deploying.md. Keys and addresses come from `.env` beside this file,
# and a service's optional settings from `<service>.env`.
name: valvur

x-program: &program
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  stop_grace_period: 30s
  logging: &logging
    driver: local

x-service: &service
  <<: *program
  depends_on:
    nats: { condition: service_started }
    provision: { condition: service_completed_successfully }

x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:?The address that users type}
  JWKS_URL: http://identity:8080/auth/v1/.well-known/jwks.json
  NATS_URL: nats://nats:4222
  REPLICA_NAME: compose
  NODE_OPTIONS: --max-semi-space-size=8

services:
  edge:
    <<: *service
    image: valvur/edge:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/service.Dockerfile, args: { NAME: edge } }
    env_file: [{ path: edge.env, required: false }]
    environment:
      <<: *settings
      NATS_PASSWORD: ${NATS_PASSWORD_EDGE:?}
      SERVICE_URL: http://{service}:8080
      SHELL_FILES: http://shell:8080
      REMOTES: >-
        {"marketing": "http://marketing:8080/files", "dashboard": "http://dashboard:8080",
        "screens": "http://screens:8080", "admin": "http://admin:8080"}
      RENDERERS: '{"marketing": "http://marketing:8080"}'
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-uniquelocal}
    # For the proxy that ends TLS. If browsers come here directly, set TRUSTED_PROXIES to `loopback`.
    ports: ['${WEB_ADDRESS:-127.0.0.1:8080}:8080']

  identity:
    <<: *service
    image: valvur/identity:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/service.Dockerfile, args: { NAME: identity } }
    env_file: [{ path: identity.env, required: false }]
    environment:
      <<: *settings
      NATS_PASSWORD: ${NATS_PASSWORD_IDENTITY:?}
      DATABASE_URL: postgres://valvur_identity:${DATABASE_PASSWORD_IDENTITY:?}@postgres:5432/valvur
      SECRET_KEY: ${SECRET_KEY_IDENTITY:?}
      OPERATOR_KEY: ${OPERATOR_KEY:?}

  devices:
    <<: *service
    image: valvur/devices:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/service.Dockerfile, args: { NAME: devices } }
    env_file: [{ path: devices.env, required: false }]
    environment:
      <<: *settings
      NATS_PASSWORD: ${NATS_PASSWORD_DEVICES:?}
      DATABASE_URL: postgres://valvur_devices:${DATABASE_PASSWORD_DEVICES:?}@postgres:5432/valvur
      SECRET_KEY: ${SECRET_KEY_DEVICES:?}
      NATS_CALLOUT_PASSWORD: ${NATS_PASSWORD_CALLOUT:?}
      NATS_CONNECTIONS_PASSWORD: ${NATS_PASSWORD_CONNECTIONS:?}
      NATS_CALLOUT_SEED: ${NATS_CALLOUT_SEED:?}
      MQTT_PUBLIC_HOST: ${MQTT_PUBLIC_HOST:?The name that gateways connect to}
      MQTT_PUBLIC_PORT: ${MQTT_PUBLIC_PORT:-1883}
      MQTT_PUBLIC_TLS: ${MQTT_PUBLIC_TLS:-false}

  telemetry:
    <<: *service
    image: valvur/telemetry:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/service.Dockerfile, args: { NAME: telemetry } }
    env_file: [{ path: telemetry.env, required: false }]
    environment:
      <<: *settings
      NATS_PASSWORD: ${NATS_PASSWORD_TELEMETRY:?}
      DATABASE_URL: postgres://valvur_telemetry:${DATABASE_PASSWORD_TELEMETRY:?}@postgres:5432/valvur
      SECRET_KEY: ${SECRET_KEY_TELEMETRY:?}
      NODE_OPTIONS: --max-semi-space-size=32

  alerts:
    <<: *service
    image: valvur/alerts:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/service.Dockerfile, args: { NAME: alerts } }
    env_file: [{ path: alerts.env, required: false }]
    environment:
      <<: *settings
      NATS_PASSWORD: ${NATS_PASSWORD_ALERTS:?}
      DATABASE_URL: postgres://valvur_alerts:${DATABASE_PASSWORD_ALERTS:?}@postgres:5432/valvur
      SECRET_KEY: ${SECRET_KEY_ALERTS:?}

  notifications:
    <<: *service
    image: valvur/notifications:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/service.Dockerfile, args: { NAME: notifications } }
    env_file: [{ path: notifications.env, required: false }]
    environment:
      <<: *settings
      NATS_PASSWORD: ${NATS_PASSWORD_NOTIFICATIONS:?}
      DATABASE_URL: postgres://valvur_notifications:${DATABASE_PASSWORD_NOTIFICATIONS:?}@postgres:5432/valvur
      SECRET_KEY: ${SECRET_KEY_NOTIFICATIONS:?}

  billing:
    <<: *service
    image: valvur/billing:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/service.Dockerfile, args: { NAME: billing } }
    env_file: [{ path: billing.env, required: false }]
    environment:
      <<: *settings
      NATS_PASSWORD: ${NATS_PASSWORD_BILLING:?}
      DATABASE_URL: postgres://valvur_billing:${DATABASE_PASSWORD_BILLING:?}@postgres:5432/valvur
      SECRET_KEY: ${SECRET_KEY_BILLING:?}

  content:
    <<: *service
    image: valvur/content:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/service.Dockerfile, args: { NAME: content } }
    env_file: [{ path: content.env, required: false }]
    environment:
      <<: *settings
      NATS_PASSWORD: ${NATS_PASSWORD_CONTENT:?}
      DATABASE_URL: postgres://valvur_content:${DATABASE_PASSWORD_CONTENT:?}@postgres:5432/valvur
      SECRET_KEY: ${SECRET_KEY_CONTENT:?}
      STORAGE_DIR: /data/files
    volumes: [files:/data]

  marketing:
    <<: *program
    image: valvur/marketing:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/marketing.Dockerfile }
    environment:
      API_URL: http://edge:8080

  shell:
    <<: *program
    image: valvur/shell:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/frontend.Dockerfile, args: { NAME: shell } }

  dashboard:
    <<: *program
    image: valvur/dashboard:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/frontend.Dockerfile, args: { NAME: dashboard } }

  screens:
    <<: *program
    image: valvur/screens:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/frontend.Dockerfile, args: { NAME: screens } }

  admin:
    <<: *program
    image: valvur/admin:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/frontend.Dockerfile, args: { NAME: admin } }

  # Runs to its end at each start. It is also the way to the other commands: `docker compose run provision --help`.
  provision:
    <<: *program
    restart: 'no'
    image: valvur/cli:${VALVUR_VERSION:-0.1.0}
    build: { context: ../.., dockerfile: deploy/images/cli.Dockerfile }
    command: [provision]
    depends_on:
      postgres: { condition: service_healthy }
    volumes: [files:/data]
    environment:
      DATABASE_URL: postgres://postgres:${POSTGRES_PASSWORD:?}@postgres:5432/valvur
      STORAGE_DIR: /data/files
      NATS_PASSWORD_OPERATOR: ${NATS_PASSWORD_OPERATOR:?}
      DATABASE_PASSWORD_IDENTITY: ${DATABASE_PASSWORD_IDENTITY:?}
      DATABASE_PASSWORD_DEVICES: ${DATABASE_PASSWORD_DEVICES:?}
      DATABASE_PASSWORD_TELEMETRY: ${DATABASE_PASSWORD_TELEMETRY:?}
      DATABASE_PASSWORD_ALERTS: ${DATABASE_PASSWORD_ALERTS:?}
      DATABASE_PASSWORD_NOTIFICATIONS: ${DATABASE_PASSWORD_NOTIFICATIONS:?}
      DATABASE_PASSWORD_BILLING: ${DATABASE_PASSWORD_BILLING:?}
      DATABASE_PASSWORD_CONTENT: ${DATABASE_PASSWORD_CONTENT:?}

  nats:
    image: nats:2.10.27-alpine
    restart: unless-stopped
    logging: *logging
    command: [--config, /etc/nats/single.conf]
    ports: ['${MQTT_ADDRESS:-1883}:1883']
    volumes: ['../nats:/etc/nats:ro', nats:/data]
    ulimits: { nofile: 65536 }
    environment:
      NATS_CALLOUT_ISSUER: ${NATS_CALLOUT_ISSUER:?}
      NATS_PASSWORD_IDENTITY: ${NATS_PASSWORD_IDENTITY:?}
      NATS_PASSWORD_DEVICES: ${NATS_PASSWORD_DEVICES:?}
      NATS_PASSWORD_TELEMETRY: ${NATS_PASSWORD_TELEMETRY:?}
      NATS_PASSWORD_ALERTS: ${NATS_PASSWORD_ALERTS:?}
      NATS_PASSWORD_NOTIFICATIONS: ${NATS_PASSWORD_NOTIFICATIONS:?}
      NATS_PASSWORD_BILLING: ${NATS_PASSWORD_BILLING:?}
      NATS_PASSWORD_CONTENT: ${NATS_PASSWORD_CONTENT:?}
      NATS_PASSWORD_EDGE: ${NATS_PASSWORD_EDGE:?}
      NATS_PASSWORD_OPERATOR: ${NATS_PASSWORD_OPERATOR:?}
      NATS_PASSWORD_SYSTEM: ${NATS_PASSWORD_SYSTEM:?}
      NATS_PASSWORD_CALLOUT: ${NATS_PASSWORD_CALLOUT:?}
      NATS_PASSWORD_CONNECTIONS: ${NATS_PASSWORD_CONNECTIONS:?}

  postgres:
    image: timescale/timescaledb:2.19.3-pg17
    restart: unless-stopped
    logging: *logging
    command:
      [postgres, -c, max_connections=300, -c, random_page_cost=1.1, -c, timescaledb.telemetry_level=off]
    shm_size: 256m
    volumes: [postgres:/var/lib/postgresql/data]
    environment:
      POSTGRES_DB: valvur
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 2s
      retries: 60

  # With `--profile keycloak`, for single sign-on. It keeps its own data in a file, which suits one server.
  keycloak:
    profiles: [keycloak]
    image: keycloak/keycloak:26.4
    restart: unless-stopped
    logging: *logging
    command: [start, --import-realm, --db=dev-file, --http-enabled=true, --proxy-headers=xforwarded]
    ports: ['${KEYCLOAK_ADDRESS:-127.0.0.1:8081}:8080']
    volumes: [keycloak:/opt/keycloak/data, '../keycloak:/opt/keycloak/data/import:ro']
    environment:
      KC_HOSTNAME: ${KEYCLOAK_URL:-http://localhost:8081}
      KC_BOOTSTRAP_ADMIN_USERNAME: admin
      KC_BOOTSTRAP_ADMIN_PASSWORD: ${KEYCLOAK_PASSWORD:?}
      VALVUR_URL: ${PUBLIC_URL:?}

volumes:
  files:
  keycloak:
  nats:
  postgres:
