{{- include "valvur.service" (dict "root" . "secrets" (dict "OPERATOR_KEY" "OPERATOR_KEY") "calledByAll" true) }}
