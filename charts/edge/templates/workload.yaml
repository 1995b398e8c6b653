{{- $prefix := .Values.global.namePrefix }}
{{- $remotes := dict "marketing" (printf "http://%s-marketing:8080/files" $prefix) }}
{{- range list "dashboard" "screens" "admin" }}
{{- $_ := set $remotes . (printf "http://%s-%s:8080" $prefix .) }}
{{- end }}
{{- $settings := dict
  "SERVICE_URL" (printf "http://%s-{service}:8080" $prefix)
  "SHELL_FILES" (printf "http://%s-shell:8080" $prefix)
  "REMOTES" $remotes
  "RENDERERS" (dict "marketing" (printf "http://%s-marketing:8080" $prefix))
  "TRUSTED_PROXIES" .Values.ingress.trustedProxies
}}
{{- include "valvur.statelessService" (dict "root" . "settings" $settings "public" true) }}
