{{/* It leaves the metrics port out, so that no Ingress can be pointed at it. */}}
{{- define "valvur.clusterService" -}}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "valvur.name" .root }}
  labels: {{- include "valvur.labels" .root | nindent 4 }}
spec:
  selector: {{- include "valvur.selector" .root | nindent 4 }}
  ports:
    - { name: http, port: 8080, targetPort: http }
{{- end }}

{{/* A peer of a network policy. Takes (list root label value), where the label is "name" or "component". */}}
{{- define "valvur.peer" -}}
- podSelector:
    matchLabels:
      app.kubernetes.io/part-of: {{ (first .).Values.global.namePrefix }}
      app.kubernetes.io/{{ index . 1 }}: {{ index . 2 }}
{{- end }}

{{/* A service may call anywhere, since its servers and providers can be anywhere. A frontend may not. */}}
{{- define "valvur.networkPolicy" -}}
{{- $root := .root -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "valvur.name" $root }}
  labels: {{- include "valvur.labels" $root | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "valvur.selector" $root | nindent 6 }}
  policyTypes: [Ingress{{ if not .isService }}, Egress{{ end }}]
  ingress:
    - ports: [{ port: 8080 }]
      {{- if not .public }}
      from:
        {{- include "valvur.peer" (ternary (list $root "component" "service") (list $root "name" "edge") (not (empty .calledByAll))) | nindent 8 }}
        {{- include "valvur.peer" (list $root "component" "test") | nindent 8 }}
      {{- end }}
    {{- if and .isService $root.Values.global.networkPolicies.metricsFrom }}
    - ports: [{ port: 9090 }]
      from: {{ toJson $root.Values.global.networkPolicies.metricsFrom }}
    {{- end }}
  {{- with .calls }}
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    - ports: [{ port: 8080 }]
      to: {{- include "valvur.peer" (list $root "name" .) | nindent 8 }}
  {{- end }}
{{- end }}

{{- define "valvur.podMonitor" -}}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ include "valvur.name" . }}
  labels:
    {{- include "valvur.labels" . | nindent 4 }}
    {{- with .Values.global.podMonitors.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels: {{- include "valvur.selector" . | nindent 6 }}
  podMetricsEndpoints:
    - port: metrics
      honorLabels: true
{{- end }}
