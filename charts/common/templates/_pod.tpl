{{/* What every pod of ours has. Takes (list root uid). */}}
{{- define "valvur.podBasics" -}}
automountServiceAccountToken: false
enableServiceLinks: false
{{- with (first .).Values.global.imagePullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . }}
  {{- end }}
{{- end }}
securityContext:
  runAsNonRoot: true
  runAsUser: {{ index . 1 }}
  runAsGroup: {{ index . 1 }}
  fsGroup: {{ index . 1 }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile:
    type: RuntimeDefault
{{- end }}

{{- define "valvur.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
{{- end }}

{{/* One variable from the keys' Secret. Takes (list root variable key). */}}
{{- define "valvur.secretEnv" -}}
{{- $values := (first .).Values -}}
- name: {{ index . 1 }}
  valueFrom:
    secretKeyRef:
      name: {{ $values.existingSecret | default $values.global.existingSecret }}
      key: {{ index . 2 }}
{{- end }}

{{/* Kubernetes fills in $(DATABASE_PASSWORD), which must be set before. Takes (list root user). */}}
{{- define "valvur.databaseUrl" -}}
{{- $global := (first .).Values.global }}
{{- $database := $global.database }}
{{- $host := $database.host | default (printf "%s-postgres" $global.namePrefix) -}}
postgres://{{ index . 1 }}:$(DATABASE_PASSWORD)@{{ $host }}:{{ $database.port }}/{{ $database.name }}{{ with $database.sslMode }}?sslmode={{ . }}{{ end }}
{{- end }}

{{/* YAML reads a large number as a float, which would be written with an exponent; JSON writes it out. */}}
{{- define "valvur.settingsEnv" -}}
{{- range $name, $value := . }}
{{- $text := ternary $value (toJson $value) (kindIs "string" $value) }}
{{- if and $text (ne $text "null") }}
- name: {{ $name }}
  value: {{ $text | replace "$(" "$$(" | quote }}
{{- end }}
{{- end }}
{{- end }}

{{- define "valvur.caVolume" -}}
{{- with .Values.global.caSecret -}}
- name: ca
  secret:
    secretName: {{ . }}
    items: [{ key: ca.crt, path: ca.crt }]
{{- end }}
{{- end }}

{{- define "valvur.caMount" -}}
{{- if .Values.global.caSecret -}}
- { name: ca, mountPath: /etc/valvur/ca, readOnly: true }
{{- end }}
{{- end }}

{{- define "valvur.caEnv" -}}
{{- if .Values.global.caSecret -}}
- { name: NODE_EXTRA_CA_CERTS, value: /etc/valvur/ca/ca.crt }
{{- end }}
{{- end }}
