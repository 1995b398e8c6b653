{{/* Named after the prefix and not the release, so that the charts find each other as separate releases too. */}}
{{- define "valvur.name" -}}
{{ .Values.global.namePrefix }}-{{ .Chart.Name }}
{{- end }}

{{/* Takes (list root name). */}}
{{- define "valvur.selectorOf" -}}
app.kubernetes.io/name: {{ index . 1 }}
app.kubernetes.io/part-of: {{ (first .).Values.global.namePrefix }}
{{- end }}

{{- define "valvur.selector" -}}
{{ include "valvur.selectorOf" (list . .Chart.Name) }}
{{- end }}

{{- define "valvur.labels" -}}
{{ include "valvur.selector" . }}
app.kubernetes.io/instance: {{ .Release.Name }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* Takes (list root image). */}}
{{- define "valvur.image" -}}
{{- $root := first . }}
{{- $image := index . 1 }}
{{- with $root.Values.global.imageRegistry }}{{ . }}/{{ end }}{{ $image.repository }}:{{ $image.tag | default $root.Chart.AppVersion }}
{{- end }}
