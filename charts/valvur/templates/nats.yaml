{{- define "valvur.natsConfig" -}}
{{- $tls := "tls { cert_file: /etc/tls/tls.crt, key_file: /etc/tls/tls.key, timeout: 10 }" -}}
server_name: valvur
port: 4222
http_port: 8222
max_payload: 8MB
lame_duck_duration: 30s
jetstream { store_dir: /data, sync_interval: {{ .Values.nats.syncInterval | quote }} }
mqtt {
  port: 1883
  {{ if .Values.nats.tlsSecret }}{{ $tls }}{{ end }}
}
{{ if .Values.global.nats.tlsName }}{{ $tls }}{{ end }}
include accounts.conf
{{- end }}

{{- if not .Values.global.nats.url }}
{{- $name := printf "%s-nats" .Values.global.namePrefix }}
{{- $selector := include "valvur.selectorOf" (list . "nats") }}
{{- $config := include "valvur.natsConfig" . }}
{{- $accounts := .Files.Get "files/accounts.conf" }}
{{- $isNativeOpen := not (empty .Values.global.nats.publicUrl) }}
{{- if ne (int .Values.global.nats.streamReplicas) 1 }}
{{- fail "The bundled NATS is one server. For replicated streams, set global.nats.url to a cluster" }}
{{- end }}
{{- if and (or .Values.global.mqtt.tls .Values.global.nats.tlsName) (not .Values.nats.tlsSecret) }}
{{- fail "TLS on the bundled NATS needs nats.tlsSecret" }}
{{- end }}
{{- if and .Values.nats.tlsSecret (not .Values.global.mqtt.tls) }}
{{- fail "nats.tlsSecret makes MQTT TLS only, so set global.mqtt.tls too" }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}
  labels: {{- include "valvur.labels" . | nindent 4 }}
data:
  nats.conf: | {{- $config | nindent 4 }}
---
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
      annotations:
        checksum/config: {{ print $config $accounts | sha256sum }}
    spec:
      {{- include "valvur.podBasics" (list . 1000) | nindent 6 }}
      containers:
        - name: nats
          image: {{ .Values.nats.image | quote }}
          args: [--config, /etc/nats/nats.conf]
          {{- include "valvur.containerSecurity" . | nindent 10 }}
          ports:
            - { name: nats, containerPort: 4222 }
            - { name: mqtt, containerPort: 1883 }
            - { name: monitor, containerPort: 8222 }
          env:
            {{- range regexFindAll "NATS_(PASSWORD|CALLOUT)_[A-Z]+" $accounts -1 | uniq }}
            {{- include "valvur.secretEnv" (list $ . .) | nindent 12 }}
            {{- end }}
          startupProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: { path: "/healthz?js-server-only=true", port: monitor }
          livenessProbe:
            httpGet: { path: "/healthz?js-enabled-only=true", port: monitor }
            timeoutSeconds: 5
            failureThreshold: 6
          resources: {{- toYaml .Values.nats.resources | nindent 12 }}
          volumeMounts:
            - { name: config, mountPath: /etc/nats, readOnly: true }
            - { name: data, mountPath: /data }
            {{- if .Values.nats.tlsSecret }}
            - { name: tls, mountPath: /etc/tls, readOnly: true }
            {{- end }}
      volumes:
        - name: config
          projected:
            sources:
              - configMap: { name: {{ $name }} }
              - configMap: { name: {{ $name }}-accounts }
        {{- with .Values.nats.tlsSecret }}
        - { name: tls, secret: { secretName: {{ . }} } }
        {{- end }}
  volumeClaimTemplates: {{- include "valvur.dataClaim" .Values.nats.persistence | nindent 4 }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "valvur.labels" . | nindent 4 }}
spec:
  selector: {{- $selector | nindent 4 }}
  ports:
    - { name: nats, port: 4222, targetPort: nats }
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Values.global.namePrefix }}-gateways
  labels: {{- include "valvur.labels" . | nindent 4 }}
  {{- with .Values.nats.gateways.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.nats.gateways.serviceType }}
  selector: {{- $selector | nindent 4 }}
  ports:
    - { name: mqtt, port: {{ .Values.global.mqtt.publicPort }}, targetPort: mqtt }
    {{- if $isNativeOpen }}
    - { name: nats, port: 4222, targetPort: nats }
    {{- end }}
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
    - ports: [{ port: 1883 }]
    - ports: [{ port: 4222 }]
      {{- if not $isNativeOpen }}
      from: {{- include "valvur.peer" (list . "component" "service") | nindent 8 }}
      {{- end }}
{{- end }}
{{- end }}
