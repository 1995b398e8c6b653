# The small profile: one of everything, servers included. production.yaml is the other.
# Generated from tools/deploy/src/generated.

# The same for every chart of one installation.
global:
  # Required: the address that users type, with no path.
  publicUrl: ""
  # Begins the name of every object. The charts find each other by it.
  namePrefix: valvur
  # The Secret with what `valvur keys` printed. Each pod gets only its own keys.
  existingSecret: valvur
  # A Secret whose ca.crt is trusted too, for a private NATS, database or mail server.
  caSecret: ""
  # Where you pushed the images.
  imageRegistry: ""
  # Names of Secrets.
  imagePullSecrets: []
  # What gateways are told.
  mqtt:
    # Required: the name that they connect to.
    publicHost: ""
    # Usually 8883 with TLS.
    publicPort: 1883
    # Whether that listener is TLS.
    tls: false
  # The broker.
  nats:
    # Your own servers, with commas between them. Empty for the bundled one.
    url: ""
    # 3 on a cluster of three.
    streamReplicas: 1
    # The name on its certificate, if the address has another. It makes the bundled server's own port TLS only.
    tlsName: ""
    # Where native gateways connect, such as tls://mqtt.example.com:4222. It opens that port of the bundled server.
    publicUrl: ""
  # PostgreSQL with TimescaleDB.
  database:
    # Your own server. Empty for the bundled one.
    host: ""
    # Of the server itself, or of a pooler in session mode.
    port: 5432
    # Each service signs in as <name>_<service>.
    name: valvur
    # Empty for no TLS, require, or verify-full.
    sslMode: ""
  # Services believe edge about who is calling, so only edge may reach them.
  networkPolicies:
    # They need a network plugin that enforces them.
    enabled: true
    # The peers that may scrape port 9090.
    metricsFrom:
      - namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: monitoring
  # For the Prometheus Operator.
  podMonitors:
    # Makes one for each service.
    enabled: false
    # Whatever your Prometheus selects them by.
    labels: {}
  # OpenTelemetry.
  tracing:
    # A collector of OTLP over HTTP, such as http://collector:4318. Empty for no traces.
    endpoint: ""
    # Of traces to keep.
    share: 0.1

# A Job that gives the database TimescaleDB, and each service its role and schema.
provision:
  # Off, run `valvur provision` yourself.
  enabled: true
  # Who may do that. Their password is the key POSTGRES_PASSWORD, and must need no escaping in a URL.
  user: postgres
  # The valvur command.
  image:
    # Under global.imageRegistry.
    repository: valvur/cli
    # Empty for the chart's appVersion.
    tag: ""

# The bundled broker, one server, used unless global.nats.url is set.
nats:
  # Version 2.10 or newer.
  image: nats:2.10.27-alpine
  # A certificate for global.mqtt.publicHost. Restart the server when it is renewed.
  tlsSecret: ""
  # A power cut can lose this much of the readings that are not stored yet. `always` is far slower.
  syncInterval: 2m
  # The Service that gateways connect to.
  gateways:
    # It must pass TCP through.
    serviceType: LoadBalancer
    # For your cloud's load balancer.
    annotations: {}
  # The streams' default bounds add up to under 4 GiB.
  persistence:
    # Of the volume.
    size: 10Gi
    # Empty for the cluster's default.
    storageClass: ""
  # No CPU limit: throttling would delay alarms.
  resources:
    requests:
      cpu: 250m
      memory: 512Mi
    limits:
      memory: 2Gi

# The bundled database, one server with no standby, used unless global.database.host is set.
postgres:
  # The community edition, which compresses.
  image: timescale/timescaledb:2.19.3-pg17
  # PostgreSQL's own, as text.
  settings:
    max_connections: "300"
    shared_buffers: 512MB
    max_wal_size: 2GB
    random_page_cost: "1.1"
    timescaledb.telemetry_level: "off"
  # docs/performance.md has the bytes a reading.
  persistence:
    # Of the volume.
    size: 50Gi
    # Empty for the cluster's default.
    storageClass: ""
  # No CPU limit: throttling would delay alarms.
  resources:
    requests:
      cpu: 500m
      memory: 1Gi
    limits:
      memory: 4Gi

# See charts/identity/values.yaml.
identity:
  enabled: true

# See charts/devices/values.yaml.
devices:
  enabled: true

# See charts/telemetry/values.yaml.
telemetry:
  enabled: true

# See charts/alerts/values.yaml.
alerts:
  enabled: true

# See charts/notifications/values.yaml.
notifications:
  enabled: true

# See charts/billing/values.yaml.
billing:
  enabled: true

# See charts/content/values.yaml.
content:
  enabled: true

# See charts/edge/values.yaml.
edge:
  enabled: true

# See charts/shell/values.yaml.
shell:
  enabled: true

# See charts/marketing/values.yaml.
marketing:
  enabled: true

# See charts/dashboard/values.yaml.
dashboard:
  enabled: true

# See charts/screens/values.yaml.
screens:
  enabled: true

# See charts/admin/values.yaml.
admin:
  enabled: true

# Unused.
common: {}
