{{- if .Values.settings.S3_BUCKET }}
{{- include "valvur.service" (dict "root" .) }}
{{- else }}
{{- $canBeSeveral := or .Values.autoscaling.enabled (gt (int .Values.replicas) 1) }}
{{- if and $canBeSeveral (ne .Values.persistence.accessMode "ReadWriteMany") }}
{{- fail "Several replicas of content need settings.S3_BUCKET, or persistence.accessMode ReadWriteMany" }}
{{- end }}
{{- $claim := .Values.persistence.existingClaim | default (printf "%s-files" (include "valvur.name" .)) }}
{{- $isExclusive := ne .Values.persistence.accessMode "ReadWriteMany" }}
{{- include "valvur.service" (dict "root" . "settings" (dict "STORAGE_DIR" "/data/files") "claim" $claim "recreate" $isExclusive) }}
{{- if not .Values.persistence.existingClaim }}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ $claim }}
  labels: {{- include "valvur.labels" . | nindent 4 }}
  annotations:
    helm.sh/resource-policy: keep
spec:
  accessModes: [{{ .Values.persistence.accessMode }}]
  {{- with .Values.persistence.storageClass }}
  storageClassName: {{ . }}
  {{- end }}
  resources:
    requests:
      storage: {{ .Values.persistence.size }}
{{- end }}
{{- end }}
