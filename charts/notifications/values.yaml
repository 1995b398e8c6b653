# The defaults of notifications.
# Generated from tools/deploy/src/generated.

# Off in the umbrella chart if this one is a release of its own.
enabled: true

# What to run.
image:
  # Under global.imageRegistry.
  repository: valvur/notifications
  # Empty for the chart's appVersion.
  tag: ""
  # Always, if you move tags.
  pullPolicy: IfNotPresent

# With autoscaling, the fewest.
replicas: 1

# By CPU.
autoscaling:
  # It needs a metrics server.
  enabled: false
  # Each replica of a service with a database takes up to 17 connections.
  maxReplicas: 4
  # Of the request.
  cpuPercent: 80

# How many pods a node drain may take at once.
maxUnavailable: 1

# No CPU limit: throttling would delay alarms.
resources:
  requests:
    cpu: 100m
    memory: 160Mi
  limits:
    memory: 768Mi

# Node holds three times this many MiB for new objects.
nodeOptions: --max-semi-space-size=4

# Any from docs/configuration.md. A list or a map is written as JSON.
settings: {}

# Names of Secrets whose keys are more settings.
settingsSecrets: []

# Instead of global.existingSecret, for a team that holds only this service's keys.
existingSecret: ""

# Node labels that replicas are spread over, where they can be.
spreadOver:
  - topology.kubernetes.io/zone
  - kubernetes.io/hostname

# For a cloud's workload identity. Valvur never calls Kubernetes.
serviceAccountName: ""

# This and the next four go to the pod as they are.
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
podAnnotations: {}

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

# Unused.
common: {}
