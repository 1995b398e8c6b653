{{- if not .Values.global.database.host }}
{{- $name := printf "%s-postgres" .Values.global.namePrefix }}
{{- $selector := include "valvur.selectorOf" (list . "postgres") }}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- include "valvur.labels" . | nindent 4 }}
spec:
  serviceName: {{ $name }}
  replicas: 1
  selector:
    matchLabels: {{- $selector | nindent 6 }}
  template:
    metadata:
      labels: {{- $selector | nindent 8 }}
    spec:
      # The image's own user.
      {{- include "valvur.podBasics" (list . 70) | nindent 6 }}
      terminationGracePeriodSeconds: 120
      containers:
        - name: postgres
          image: {{ .Values.postgres.image | quote }}
          args:
            - postgres
            {{- range $setting, $value := .Values.postgres.settings }}
            - -c
            - {{ printf "%s=%v" $setting $value | quote }}
            {{- end }}
          {{- include "valvur.containerSecurity" . | nindent 10 }}
          ports:
            - { name: postgres, containerPort: 5432 }
          env:
            {{- include "valvur.secretEnv" (list . "POSTGRES_PASSWORD" "POSTGRES_PASSWORD") | nindent 12 }}
            - { name: POSTGRES_DB, value: {{ .Values.global.database.name | quote }} }
            - { name: PGDATA, value: /var/lib/postgresql/data/cluster }
            - { name: NO_TS_TUNE, value: "true" }
          # Recovery after a crash can take long.
          startupProbe:
            exec: { command: [pg_isready, --host=127.0.0.1] }
            periodSeconds: 2
            failureThreshold: 900
          readinessProbe:
            exec: { command: [pg_isready, --host=127.0.0.1] }
            timeoutSeconds: 5
          livenessProbe:
            tcpSocket: { port: postgres }
            periodSeconds: 30
            failureThreshold: 6
          resources: {{- toYaml .Values.postgres.resources | nindent 12 }}
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql/data }
            - { name: run, mountPath: /var/run/postgresql }
            - { name: tmp, mountPath: /tmp }
            - { name: shm, mountPath: /dev/shm }
      volumes:
        - { name: run, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
        - { name: shm, emptyDir: { medium: Memory, sizeLimit: 256Mi } }
  volumeClaimTemplates: {{- include "valvur.dataClaim" .Values.postgres.persistence | nindent 4 }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "valvur.labels" . | nindent 4 }}
spec:
  selector: {{- $selector | nindent 4 }}
  ports:
    - { name: postgres, port: {{ .Values.global.database.port }}, targetPort: postgres }
{{- if .Values.global.networkPolicies.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ $name }}
  labels: {{- include "valvur.labels" . | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- $selector | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 5432 }]
      from:
        {{- range list "identity" "devices" "telemetry" "alerts" "notifications" "billing" "content" "provision" }}
        {{- include "valvur.peer" (list $ "name" .) | nindent 8 }}
        {{- end }}
{{- end }}
{{- end }}
