{{- $mqtt := .Values.global.mqtt }}
{{- $settings := dict
  "MQTT_PUBLIC_HOST" (required "Set global.mqtt.publicHost" $mqtt.publicHost)
  "MQTT_PUBLIC_PORT" $mqtt.publicPort
  "MQTT_PUBLIC_TLS" $mqtt.tls
  "NATS_PUBLIC_URL" .Values.global.nats.publicUrl
}}
{{- $secrets := dict
  "NATS_CALLOUT_PASSWORD" "NATS_PASSWORD_CALLOUT"
  "NATS_CONNECTIONS_PASSWORD" "NATS_PASSWORD_CONNECTIONS"
  "NATS_CALLOUT_SEED" "NATS_CALLOUT_SEED"
}}
{{- include "valvur.service" (dict "root" . "settings" $settings "secrets" $secrets) }}
