{{- define "valvur.deployment" -}}
{{- $root := .root }}
{{- $values := $root.Values -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "valvur.name" $root }}
  labels: {{- include "valvur.labels" $root | nindent 4 }}
spec:
  {{- if not $values.autoscaling.enabled }}
  replicas: {{ $values.replicas }}
  {{- end }}
  {{- if .recreate }}
  strategy:
    type: Recreate
  {{- else }}
  # A new pod migrates before it is ready, and no old one goes until then.
  strategy:
    type: RollingUpdate
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  {{- end }}
  selector:
    matchLabels: {{- include "valvur.selector" $root | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "valvur.selector" $root | nindent 8 }}
        app.kubernetes.io/component: {{ if .isService }}service{{ else }}frontend{{ end }}
      {{- with $values.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "valvur.podBasics" (list $root 1000) | nindent 6 }}
      # Five seconds for endpoints to forget the pod, and twenty for its connections and the work in hand.
      terminationGracePeriodSeconds: 30
      {{- range $field := list "serviceAccountName" "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
      {{- with index $values $field }}
      {{ $field }}: {{ toJson . }}
      {{- end }}
      {{- end }}
      topologySpreadConstraints:
        {{- range $values.spreadOver }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "valvur.selector" $root | nindent 14 }}
        {{- end }}
      containers:
        - name: {{ $root.Chart.Name }}
          image: {{ include "valvur.image" (list $root $values.image) | quote }}
          imagePullPolicy: {{ $values.image.pullPolicy }}
          {{- include "valvur.containerSecurity" . | nindent 10 }}
          ports:
            - { name: http, containerPort: 8080 }
            {{- if .isService }}
            - { name: metrics, containerPort: 9090 }
            {{- end }}
          env:
            - { name: NODE_OPTIONS, value: {{ $values.nodeOptions | quote }} }
            {{- include "valvur.caEnv" $root | nindent 12 }}
            {{- range $variable, $key := .secrets }}
            {{- include "valvur.secretEnv" (list $root $variable $key) | nindent 12 }}
            {{- end }}
            {{- if .hasDatabase }}
            - name: DATABASE_URL
              value: {{ include "valvur.databaseUrl" (list $root (printf "%s_%s" $values.global.database.name $root.Chart.Name)) | quote }}
            {{- end }}
            {{- $settings := deepCopy (.settings | default dict) }}
            {{- if .isService }}
            {{- $_ := set $settings "DRAIN_SECONDS" "5" }}
            {{- end }}
            {{- range $name, $value := $values.settings }}
            {{- $_ := set $settings $name $value }}
            {{- end }}
            {{- include "valvur.settingsEnv" $settings | indent 12 }}
          {{- with $values.settingsSecrets }}
          envFrom:
            {{- range . }}
            - secretRef: { name: {{ . }} }
            {{- end }}
          {{- end }}
          # It listens once it has reached its servers and migrated, which may take ten minutes.
          startupProbe:
            tcpSocket: { port: http }
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 4
            failureThreshold: 3
          # Asks nothing of NATS or PostgreSQL: a restart would not bring them back.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            preStop:
              exec: { command: [sleep, "5"] }
          resources: {{- toYaml $values.resources | nindent 12 }}
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            {{- include "valvur.caMount" $root | nindent 12 }}
            {{- if .claim }}
            - { name: data, mountPath: /data }
            {{- end }}
      volumes:
        - { name: tmp, emptyDir: { sizeLimit: 1Gi } }
        {{- include "valvur.caVolume" $root | nindent 8 }}
        {{- with .claim }}
        - { name: data, persistentVolumeClaim: { claimName: {{ . }} } }
        {{- end }}
{{- end }}
