{{- include "valvur.service" (dict "root" .) }}
