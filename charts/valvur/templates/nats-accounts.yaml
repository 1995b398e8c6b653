# For the bundled server, or for your own to include. It holds no secret.
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Values.global.namePrefix }}-nats-accounts
  labels: {{- include "valvur.labels" . | nindent 4 }}
data:
  accounts.conf: | {{- .Files.Get "files/accounts.conf" | nindent 4 }}
