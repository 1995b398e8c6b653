{{- $settings := dict "API_URL" (printf "http://%s-edge:8080" .Values.global.namePrefix) }}
{{- include "valvur.frontend" (dict "root" . "settings" $settings "calls" "edge") }}
