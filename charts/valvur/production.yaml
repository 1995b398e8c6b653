# The production profile: your own three NATS servers and database, files in S3, and two or more of everything.
# Copy it, and replace the sample names.
global:
  publicUrl: https://valvur.example.com
  mqtt: { publicHost: mqtt.example.com, publicPort: 8883, tls: true }
  nats:
    url: tls://nats-0.nats:4222,tls://nats-1.nats:4222,tls://nats-2.nats:4222
    streamReplicas: 3
  database: { host: timescale.example.com, sslMode: verify-full }

edge:
  replicas: 2
  autoscaling: { enabled: true }
  ingress: { tlsSecret: valvur-web-tls }
identity: { replicas: 2 }
devices: { replicas: 2 }
telemetry:
  replicas: 2
  autoscaling: { enabled: true }
alerts: { replicas: 2 }
notifications:
  replicas: 2
  settings: { MAIL_FROM: Valvur <alarms@example.com> }
  # SMTP_URL, DEAD_MAN_URL and the SMS providers' keys.
  settingsSecrets: [valvur-providers]
billing: { replicas: 2 }
content:
  replicas: 2
  settings: { S3_BUCKET: valvur-files }
  # AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.
  settingsSecrets: [valvur-s3]
shell: { replicas: 2 }
marketing: { replicas: 2 }
dashboard: { replicas: 2 }
screens: { replicas: 2 }
admin: { replicas: 2 }
