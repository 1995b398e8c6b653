{{- define "valvur.provisionPod" -}}
metadata:
  labels:
    {{- include "valvur.selectorOf" (list . "provision") | nindent 4 }}
spec:
  restartPolicy: OnFailure
  {{- include "valvur.podBasics" (list . 1000) | nindent 2 }}
  containers:
    - name: provision
      image: {{ include "valvur.image" (list . .Values.provision.image) | quote }}
      args: [provision]
      {{- include "valvur.containerSecurity" . | nindent 6 }}
      env:
        {{- include "valvur.caEnv" . | nindent 8 }}
        {{- include "valvur.secretEnv" (list . "DATABASE_PASSWORD" "POSTGRES_PASSWORD") | nindent 8 }}
        - name: DATABASE_URL
          value: {{ include "valvur.databaseUrl" (list . .Values.provision.user) | quote }}
        {{- range list "IDENTITY" "DEVICES" "TELEMETRY" "ALERTS" "NOTIFICATIONS" "BILLING" "CONTENT" }}
        {{- $key := printf "DATABASE_PASSWORD_%s" . }}
        {{- include "valvur.secretEnv" (list $ $key $key) | nindent 8 }}
        {{- end }}
      resources:
        requests: { cpu: 50m, memory: 96Mi }
        limits: { memory: 256Mi }
      volumeMounts: {{- include "valvur.caMount" . | nindent 8 }}
  volumes: {{- include "valvur.caVolume" . | nindent 4 }}
{{- end }}

{{- if .Values.provision.enabled }}
{{- $pod := include "valvur.provisionPod" . }}
# No hook: one before the install would find no bundled database, and one after it would wait for services that wait for it.
# A Job cannot be changed, so it is named after its content.
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Values.global.namePrefix }}-provision-{{ sha256sum $pod | trunc 8 }}
  labels: {{- include "valvur.labels" . | nindent 4 }}
spec:
  backoffLimit: 20
  template: {{- $pod | nindent 4 }}
{{- end }}
