{{/*
The three kinds of deployable. Each takes a dict with "root", and with any of:
  settings      variables of its own, which the user's `settings` override
  secrets       variable to key of the keys' Secret
  claim         a volume to mount at /data
  recreate      the old pod must go before the new one comes
  public        anyone may call it; otherwise only edge may
  calledByAll   every service may call it
  calls         for a frontend, the one deployable that it may call
*/}}

{{- define "valvur.frontend" -}}
{{- include "valvur.workload" . }}
{{- end }}

{{- define "valvur.statelessService" -}}
{{- $global := .root.Values.global }}
{{- $shared := dict
  "PUBLIC_URL" (required "Set global.publicUrl" $global.publicUrl)
  "JWKS_URL" (printf "http://%s-identity:8080/auth/v1/.well-known/jwks.json" $global.namePrefix)
  "NATS_URL" ($global.nats.url | default (printf "nats://%s-nats:4222" $global.namePrefix))
  "NATS_TLS_NAME" $global.nats.tlsName
  "OTEL_EXPORTER_OTLP_ENDPOINT" $global.tracing.endpoint
  "OTEL_TRACES_SAMPLER_ARG" $global.tracing.share
}}
{{- $secrets := dict "NATS_PASSWORD" (printf "NATS_PASSWORD_%s" (upper .root.Chart.Name)) }}
{{- $_ := set . "settings" (mergeOverwrite $shared (.settings | default dict)) }}
{{- $_ = set . "secrets" (merge $secrets (.secrets | default dict)) }}
{{- include "valvur.workload" (set . "isService" true) }}
{{- end }}

{{- define "valvur.service" -}}
{{- $name := upper .root.Chart.Name }}
{{- $secrets := dict "SECRET_KEY" (printf "SECRET_KEY_%s" $name) "DATABASE_PASSWORD" (printf "DATABASE_PASSWORD_%s" $name) }}
{{- $_ := set . "settings" (set (.settings | default dict) "STREAM_REPLICAS" .root.Values.global.nats.streamReplicas) }}
{{- $_ = set . "secrets" (merge $secrets (.secrets | default dict)) }}
{{- include "valvur.statelessService" (set . "hasDatabase" true) }}
{{- end }}

{{- define "valvur.workload" -}}
{{ include "valvur.deployment" . }}
---
{{ include "valvur.clusterService" . }}
---
{{ include "valvur.disruptionBudget" .root }}
{{- if .root.Values.autoscaling.enabled }}
---
{{ include "valvur.autoscaler" .root }}
{{- end }}
{{- if .root.Values.global.networkPolicies.enabled }}
---
{{ include "valvur.networkPolicy" . }}
{{- end }}
{{- if and .isService .root.Values.global.podMonitors.enabled }}
---
{{ include "valvur.podMonitor" .root }}
{{- end }}
---
{{ include "valvur.test" . }}
{{- end }}
